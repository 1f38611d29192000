import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button, Card, closeDialog, Dialog, Fold, useAction } from '@/components/ui';

interface Props {
  /** Of what is shown, so that nothing else is sent. There is none while it loads, or with nothing to send. */
  fingerprint?: string;
  onSend(fingerprint: string): Promise<unknown>;
  children: ReactNode;
}

/** Shows what would go to Claude, and sends it only when the user says so. */
export function ConsentDialog({ fingerprint, onSend, children }: Props) {
  const t = useTranslations();
  const send = useAction(async (shown: string) => {
    await onSend(shown);
    closeDialog();
  });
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
            disabled={!fingerprint}
            onClick={() => fingerprint && send.run(fingerprint)}
          >
            {t('ask.send')}
          </Button>
        </>
      }
    >
      {children}
    </Dialog>
  );
}

export function Prompts({ prompts }: { prompts: { key: string; summary: ReactNode; prompt: string }[] }) {
  return (
    <Card flush className="divide-y">
      {prompts.map(({ key, summary, prompt }) => (
        <Fold key={key} summary={summary}>
          <pre className="wrap-anywhere whitespace-pre-wrap px-4 py-3 font-mono text-xs leading-5">{prompt}</pre>
        </Fold>
      ))}
    </Card>
  );
}
