import dynamic from 'next/dynamic';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Loaded } from '@/components/ui';

const MergePanes = dynamic(async () => (await import('@/components/shared/code/merge-panes')).MergePanes);

/** Sets a copy beside its original, and saves what is taken over into the copy. */
export function CompareCopyDialog({ project, copy, original }: Record<'project' | 'copy' | 'original', string>) {
  const t = useTranslations();
  const [text, setText] = useState<string>();
  // A newer text from disk would replace what has been merged by hand. The plan reports such a change instead.
  const whileUntouched = { isPaused: () => text !== undefined };
  const copied = useApi('source', { project, path: copy }, whileUntouched);
  const source = useApi('source', { project, path: original }, whileUntouched);
  const request = copied.data && {
    kind: 'save' as const,
    project,
    path: copy,
    base: copied.data.hash,
    text: text ?? copied.data.text,
  };
  const labels: [string, string] = [baseName(original), t('fix.copy', { name: baseName(copy) })];
  return (
    <PlanDialog size="large" title={t('offer.compare-copy')} about={t('fix.copyAbout')} request={request}>
      <Loaded query={copied}>
        {(right) => (
          <Loaded query={source}>
            {(left) => <MergePanes left={left.text} right={right.text} labels={labels} onChange={setText} />}
          </Loaded>
        )}
      </Loaded>
    </PlanDialog>
  );
}
