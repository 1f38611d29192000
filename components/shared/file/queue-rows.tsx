import { Folder, Sparkle } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, type Output, useFileName, useProjectName } from '@/components/client';
import { Badge, BreakableName, LevelBadge, Link } from '@/components/ui';
import { BandBadge } from './staleness';

type QueueRow = Output<'review/queue'>['rows'][number];

export function NewBadge() {
  const t = useTranslations();
  return (
    <Badge tone="info" icon={Sparkle}>
      {t('review.new')}
    </Badge>
  );
}

function ReasonBadge({ row: { isNew, band } }: { row: QueueRow }) {
  if (isNew) return <NewBadge />;
  return band === 'stale' || band === 'check' ? <BandBadge band={band} /> : <LevelBadge level="warning" />;
}

/** The files that wait for a review, each with why. */
export function QueueRows({ rows, withProjects }: { rows: QueueRow[]; withProjects: boolean }) {
  const t = useTranslations();
  const [fileName, projectName] = [useFileName(), useProjectName()];
  const reasonOf = ({ isNew, band, signals, doubts }: QueueRow): string => {
    if (isNew) return t('review.newAbout');
    return (band === 'stale' || band === 'check' ? signals.map(({ text }) => text) : doubts).join(' ');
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
            <p className="wrap-anywhere line-clamp-3 text-muted text-xs leading-5">{reasonOf(row)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
