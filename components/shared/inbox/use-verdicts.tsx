import { useTranslations } from 'use-intl';
import { post, reload } from '@/components/client';
import { PlanDialog, useAnnounce } from '@/components/shared/plans/plan-dialog';
import { openDialog, toast, useAction } from '@/components/ui';

/** Keeps or rejects changes, or single hunks, by their ids. Both can be undone from the message that follows. */
export function useVerdicts() {
  const t = useTranslations();
  const announce = useAnnounce();
  const keep = useAction(async (ids: string[]) => {
    const { count, decisions } = await post('inbox/keep', { ids });
    const run = (): void => void post('inbox/unkeep', { decisions }).then(reload, showFailure);
    toast(t('inbox.kept', { count }), { action: { label: t('dialog.undo'), run } });
  });
  const reject = useAction(async (id: string, name: string) => {
    const result = await post('inbox/reject', { ids: [id] });
    if (result.outcome === 'applied') announce(result);
    else if (result.outcome === 'gone') toast(t('inbox.alreadyGone'));
    else
      openDialog(
        <PlanDialog
          title={t('inbox.rejectTitle', { count: 1, name })}
          confirmLabel={t('inbox.reject')}
          request={{ kind: 'reject', ids: [id] }}
        />,
      );
  });
  return { keep: keep.run, reject: reject.run, busy: keep.busy || reject.busy };
}

const showFailure = (error: Error): void => toast(error.message, { tone: 'danger' });

export type Verdicts = ReturnType<typeof useVerdicts>;
