import { Download } from 'lucide-react';
import { Fragment, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { download, useApi, useFileName } from '@/components/client';
import { ChangedFiles } from '@/components/shared/diff/changed-files';
import { SnapshotDiff } from '@/components/shared/history/snapshot-diff';
import { Some } from '@/components/shared/plans/losses';
import { BeforeAfter } from '@/components/shared/plans/plan-preview';
import { ReviewStatus } from '@/components/shared/project/review-status';
import { Badge, Button, Card, Loaded, Pager, Stat, Time, useAction } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';

const FIGURES = ['files', 'indexLines', 'tokens', 'findings'] as const;

/** The same diffs as the snapshots gave, without the buttons that restore from them. */
function ChangesFromHistory({ project }: { project?: string }) {
  const t = useTranslations();
  const [offset, setOffset] = useState(0);
  return (
    <Card flush title={t('review.changes')}>
      <Loaded query={useApi('review/changes', { project, offset })}>
        {({ files, page }) => (
          <>
            {page.total === 0 && <p className="px-4 py-3 text-muted">{t('snapshots.same')}</p>}
            <ChangedFiles files={files} project={project} />
            <Pager page={page} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function ReviewSummary({
  project,
  last,
  status,
}: {
  project?: string;
  last: NonNullable<Output<'review'>['last']>;
  status: Output<'review'>['status'];
}) {
  const t = useTranslations();
  const report = useAction(() => download('review/report', { project }));
  const decided = groupBy(last.queue, ({ decision }) => decision);
  const fileName = useFileName();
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
        <dl className="mt-4 grid grid-cols-[auto_minmax(0,1fr)] items-start gap-x-3 gap-y-2">
          {[...decided].map(
            ([decision, files]) =>
              decision && (
                <Fragment key={decision}>
                  <dt className="flex">
                    <Badge>
                      {t(`review.decision.${decision}`)} {t('ui.number', { count: files.length })}
                    </Badge>
                  </dt>
                  <dd className="wrap-anywhere text-muted">
                    <Some items={files}>{(file) => fileName(file.path, file.project ?? project)}</Some>
                  </dd>
                </Fragment>
              ),
          )}
        </dl>
        <div className="mt-4 flex justify-end">
          <ReviewStatus project={project} status={status} />
        </div>
      </Card>
      {last.hasSnapshots ? (
        <SnapshotDiff title={t('review.changes')} project={project} from={last.snapshot} to={last.endSnapshot} />
      ) : (
        <ChangesFromHistory project={project} />
      )}
    </>
  );
}
