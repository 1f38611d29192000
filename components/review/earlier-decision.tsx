import { useTranslations } from 'use-intl';
import { baseName, post, useShortcuts } from '@/components/client';
import { UndoDialog } from '@/components/shared/plans/plan-dialog';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Button, Callout, Kbd, openDialog, useAction } from '@/components/ui';
import type { QueueEntry } from './queue-entry';

/** What was decided about a file that Back has returned to, or of which a line has just been changed. */
export function EarlierDecision({ scope, entry, onKeep }: { scope?: string; entry: QueueEntry; onKeep(): void }) {
  const t = useTranslations();
  const { path, decision, plan } = entry;
  const name = baseName(path);
  const reopen = useAction(() => post('review/decide', { project: scope, path, decision: null }));
  const takeBack = () => (plan ? openDialog(<UndoDialog id={plan} />) : reopen.run());
  useShortcuts({ KeyN: onKeep });
  return (
    <Callout
      action={
        <>
          {decision && (
            <WriteButton small busy={reopen.busy} onClick={takeBack}>
              {t('review.takeBack')}
            </WriteButton>
          )}
          <Button small aria-keyshortcuts="N" onClick={onKeep}>
            {t('review.next')}
            <span aria-hidden className="flex">
              <Kbd>N</Kbd>
            </span>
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
