import dynamic from 'next/dynamic';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Loaded } from '@/components/ui';

const MergePanes = dynamic(async () => (await import('@/components/shared/code/merge-panes')).MergePanes);

/** Sets the two sides of a file's conflict markers next to each other, and saves the merged text in their place. */
export function MergeSidesDialog({ project, path }: { project: string; path: string }) {
  const t = useTranslations();
  const [text, setText] = useState<string>();
  // A newer text from disk would replace what has been merged by hand. The plan reports such a change instead.
  const sides = useApi('repairs/conflict-sides', { project, path }, { isPaused: () => text !== undefined });
  const request = sides.data && {
    kind: 'save' as const,
    project,
    path,
    base: sides.data.hash,
    text: text ?? sides.data.ours,
  };
  return (
    <PlanDialog size="large" title={t('offer.merge-sides')} request={request}>
      <Loaded query={sides}>
        {({ ours, theirs }) => (
          <MergePanes left={theirs} right={ours} labels={[t('fix.theirSide'), t('fix.ourSide')]} onChange={setText} />
        )}
      </Loaded>
    </PlanDialog>
  );
}
