import { Download } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { download } from '@/components/client';
import { SnapshotDiff } from '@/components/shared/history/snapshot-diff';
import { BeforeAfter } from '@/components/shared/plans/plan-preview';
import { ReviewStatus } from '@/components/shared/project/review-status';
import { Badge, Button, Card, Stat, Time, useAction } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';
import type { FinishedReview } from '@/lib/review/record';

const FIGURES = ['files', 'indexLines', 'tokens', 'findings'] as const;

export function ReviewSummary({
  project,
  last,
  status,
}: {
  project: string;
  last: FinishedReview;
  status: Output<'review'>['status'];
}) {
  const t = useTranslations();
  const report = useAction(() => download('review/report', { project }));
  const decisions = groupBy(
    last.queue.flatMap(({ decision }) => decision ?? []),
    (decision) => decision,
  );
  return (
    <>
      <Card
        title={t('review.last')}
        about={<Time exact at={last.finishedAt} />}
        actions={
          <Button small icon={Download} busy={report.busy} onClick={() => report.run()}>
            {t('review.export')}
          </Button>
        }
      >
        <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
          {FIGURES.map((key) => (
            <Stat key={key} label={t(`review.figure.${key}`)}>
              <BeforeAfter before={last.before[key]} after={last.after[key]} />
            </Stat>
          ))}
        </div>
        <div className="mt-4 flex flex-wrap items-end justify-between gap-3">
          <div className="flex flex-wrap gap-1.5">
            {[...decisions].map(([decision, all]) => (
              <Badge key={decision}>
                {t(`review.decision.${decision}`)} {t('ui.number', { count: all.length })}
              </Badge>
            ))}
          </div>
          <ReviewStatus project={project} status={status} />
        </div>
      </Card>
      <SnapshotDiff title={t('review.changes')} project={project} from={last.snapshot} to={last.endSnapshot} />
    </>
  );
}
