import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, post, useApi } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Callout, Loaded, openDialog } from '@/components/ui';
import { ConsentDialog, Prompts } from './consent-dialog';

/** The notes at `path`; with `top`, that many of them that have no check yet, or else of the inventory. */
interface CheckChoice {
  project?: string;
  path?: string[];
  /** For each path, its project. */
  owner?: string[];
  top?: number;
}

function CheckDialog({ choice }: { choice: CheckChoice }) {
  const t = useTranslations();
  const query = useApi('check/preview', choice);
  return (
    <ConsentDialog
      fingerprint={query.data?.notes.length ? query.data.fingerprint : undefined}
      onSend={(fingerprint) => post('check', { ...choice, fingerprint })}
    >
      <Loaded query={query}>
        {({ notes, tokens }) =>
          notes.length === 0 ? (
            <Callout>{t('check.nothing')}</Callout>
          ) : (
            <>
              <Callout>{t('check.cost', { ...tokens, count: notes.length })}</Callout>
              <p className="text-muted">{t('check.limits')}</p>
              <Prompts
                prompts={notes.map(({ path, prompt }) => ({
                  key: path,
                  summary: <span className="font-mono text-xs">{baseName(path)}</span>,
                  prompt,
                }))}
              />
            </>
          )
        }
      </Loaded>
    </ConsentDialog>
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
      onClick={() => openDialog(<CheckDialog choice={choice} />)}
    >
      {children}
    </WriteButton>
  );
}
