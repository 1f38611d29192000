import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, post, useApi } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Callout, Card, closeDialog, Dialog, Fold, Loaded, openDialog, useAction } from '@/components/ui';

/** The notes at `path`; with `top`, that many of them that have no check yet, or else of the inventory. */
export interface CheckChoice {
  project?: string;
  path?: string[];
  /** For each path, its project. */
  owner?: string[];
  top?: number;
}

function ConsentDialog({ choice }: { choice: CheckChoice }) {
  const t = useTranslations();
  const query = useApi('check/preview', choice);
  const send = useAction(async (fingerprint: string) => {
    await post('check', { ...choice, fingerprint });
    closeDialog();
  });
  const { data } = query;
  return (
    <Dialog
      size="medium"
      title={t('ask.willSend')}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{t('ui.cancel')}</Button>
          <Button
            variant="primary"
            busy={send.busy}
            disabled={!data?.notes.length}
            onClick={() => data && send.run(data.fingerprint)}
          >
            {t('ask.send')}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {({ notes, tokens }) =>
          notes.length === 0 ? (
            <Callout>{t('check.nothing')}</Callout>
          ) : (
            <>
              <Callout>{t('check.cost', { ...tokens, count: notes.length })}</Callout>
              <p className="text-muted">{t('check.limits')}</p>
              <Card flush className="divide-y">
                {notes.map(({ path, prompt }) => (
                  <Fold key={path} summary={<span className="font-mono text-xs">{baseName(path)}</span>}>
                    <pre className="wrap-anywhere whitespace-pre-wrap px-4 py-3 font-mono text-xs leading-5">
                      {prompt}
                    </pre>
                  </Fold>
                ))}
              </Card>
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** Shows what a check would send, and starts it only from there. */
export function CheckButton({
  choice,
  small,
  children,
}: {
  choice: CheckChoice;
  small?: boolean;
  children: ReactNode;
}) {
  const running = useApi('jobs', {}).data?.check?.running;
  return (
    <WriteButton
      small={small}
      icon={ScanSearch}
      disabled={running}
      onClick={() => openDialog(<ConsentDialog choice={choice} />)}
    >
      {children}
    </WriteButton>
  );
}
