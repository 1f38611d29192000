import { useTranslations } from 'use-intl';
import { baseName, post } from '@/components/client';
import { UndoDialog } from '@/components/shared/plans/undo-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Callout, openDialog, useAction } from '@/components/ui';
import type { QueueEntry } from './active-review';

/** What was decided about a file that Back has returned to. */
export function EarlierDecision({ scope, entry, onKeep }: { scope?: string; entry: QueueEntry; onKeep(): void }) {
  const t = useTranslations();
  const { path, decision, plan } = entry;
  const name = baseName(path);
  const reopen = useAction(() => post('review/decide', { project: scope, path, decision: null }));
  const takeBack = () => (plan ? openDialog(<UndoDialog id={plan} />) : reopen.run());
  return (
    <Callout
      action={
        <>
          {decision && (
            <WriteButton small busy={reopen.busy} onClick={takeBack}>
              {t('review.takeBack')}
            </WriteButton>
          )}
          <Button small onClick={onKeep}>
            {t('review.next')}
          </Button>
        </>
      }
    >
      {decision
        ? t('review.decided', { name, decision: t(`review.decision.${decision}`) })
        : t('review.gone', { name })}
    </Callout>
  );
}
