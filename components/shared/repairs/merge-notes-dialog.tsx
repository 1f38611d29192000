import { ArrowLeftRight } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, useApi } from '@/components/client';
import { PlanDialog } from '@/components/shared/plans/plan-dialog';
import { Button, Loaded, openDialog } from '@/components/ui';

const MergePanes = dynamic(async () => (await import('@/components/shared/code/merge-panes')).MergePanes);

/** Sets two notes that say the same side by side. One keeps the merged text, and the other is archived. */
export function MergeNotesDialog({ project, keep, drop }: { project: string; keep: string; drop: string }) {
  const t = useTranslations();
  const [text, setText] = useState<string>();
  // A newer text from disk would replace what has been merged by hand. The plan reports such a change instead.
  const whileUntouched = { isPaused: () => text !== undefined };
  const kept = useApi('source', { project, path: keep }, whileUntouched);
  const dropped = useApi('source', { project, path: drop }, whileUntouched);
  const request = kept.data && {
    kind: 'mergeNotes' as const,
    project,
    keep,
    drop,
    base: kept.data.hash,
    text: text ?? kept.data.text,
  };
  return (
    <PlanDialog size="large" title={t('repair.mergeNotes', { name: baseName(keep) })} request={request}>
      <Loaded query={kept}>
        {(right) => (
          <Loaded query={dropped}>
            {(left) => (
              <MergePanes
                left={left.text}
                right={right.text}
                labels={[t('fix.dropped', { name: baseName(drop) }), t('fix.kept', { name: baseName(keep) })]}
                onChange={setText}
              />
            )}
          </Loaded>
        )}
      </Loaded>
      {dropped.data?.role === 'topic' && kept.data?.role === 'topic' && (
        <Button
          small
          icon={ArrowLeftRight}
          onClick={() => openDialog(<MergeNotesDialog project={project} keep={drop} drop={keep} />)}
        >
          {t('fix.swap')}
        </Button>
      )}
    </PlanDialog>
  );
}
