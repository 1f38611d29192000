import { Folder, Sparkle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { href, type Output, useFileName, useProjectName } from '@/components/client';
import { Badge, BreakableName, LevelBadge, Link } from '@/components/ui';
import { BandBadge, MainReason } from './staleness';

type QueueRow = Output<'review/queue'>['rows'][number];

export function NewBadge() {
  const t = useTranslations();
  return (
    <Badge tone="info" icon={Sparkle}>
      {t('review.new')}
    </Badge>
  );
}

function ReasonBadge({ row: { isNew, isDoubted, band } }: { row: QueueRow }) {
  if (isNew) return <NewBadge />;
  return band === 'stale' || band === 'check' || !isDoubted ? (
    <BandBadge band={band} />
  ) : (
    <LevelBadge level="warning" />
  );
}

/** The files that wait for a review, each with why. */
export function QueueRows({ rows, withProjects }: { rows: QueueRow[]; withProjects: boolean }) {
  const t = useTranslations();
  const [fileName, projectName] = [useFileName(), useProjectName()];
  const reasonOf = ({ isNew, mainReason, doubts }: QueueRow): ReactNode => {
    if (isNew) return t('review.newAbout');
    return (!mainReason.line && doubts[0]) || <MainReason reason={mainReason} />;
  };
  return (
    <ul className="divide-y">
      {rows.map((row) => (
        <li key={row.path} className="relative px-4 py-2.5 hover:bg-canvas">
          <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <Link
              data-row
              href={href('/file', { project: row.project, path: row.path, line: row.signals[0]?.line })}
              title={row.path}
              className="wrap-anywhere min-w-0 font-medium after:absolute after:inset-0"
            >
              <BreakableName name={fileName(row.path, row.project)} />
            </Link>
            {withProjects && <Badge icon={Folder}>{projectName(row.project)}</Badge>}
          </div>
          <div className="mt-1 flex items-start gap-2">
            <ReasonBadge row={row} />
            <p className="wrap-anywhere min-w-0 flex-1 text-muted text-xs leading-5">{reasonOf(row)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
