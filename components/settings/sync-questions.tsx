import { useTranslations } from 'use-intl';
import { post } from '@/components/client';
import { WriteButton } from '@/components/shared/plans/write-button';
import { Callout, PathText, useAction } from '@/components/ui';
import { firstNames } from '@/lib/base/first-names';
import type { PendingView } from '@/lib/views/sync';

/** A folder that may have lost text by accident, with the files that the answer is about. */
export function FilesAtStake({ folder, count, names }: PendingView['emptied'][number]) {
  return (
    <>
      <PathText path={folder} />
      <p className="wrap-anywhere text-xs">{firstNames(names, names.length, count)}</p>
    </>
  );
}

/** The projects that wait until it is clear whose their memory is. With `onLetIn`, each can be told to sync anyway. */
export function PausedProjects({ paused, onLetIn }: Pick<PendingView, 'paused'> & { onLetIn?(): void }) {
  const t = useTranslations();
  const letIn = useAction(async (project: string) => {
    await post('sync/project', { project, syncs: true });
    onLetIn?.();
  });
  return paused.map(({ project, name, text }) => (
    <Callout
      key={project}
      tone="warn"
      title={t('sync.isPaused', { name })}
      action={
        onLetIn && (
          <WriteButton small busy={letIn.busy} onClick={() => letIn.run(project)}>
            {t('sync.anyway')}
          </WriteButton>
        )
      }
    >
      {text}
    </Callout>
  ));
}
