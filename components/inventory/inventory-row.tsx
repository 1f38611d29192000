import { clsx } from 'clsx';
import type { ReactNode, Ref } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { href, useFileName, useProjectName } from '@/components/client';
import { ReachLabel } from '@/components/shared/file/reach-label';
import { BandBadge, MainReason } from '@/components/shared/file/staleness';
import { BreakableName, LayerDot, LevelIcon, Link, StatusBadge, Time } from '@/components/ui';
import type { ItemView } from '@/lib/views/item';

/** Columns give way as the table narrows. The file, its reasons and its status never do. */
export const HIDDEN_WHEN_NARROW = { age: '@max-xl:hidden', tokens: '@max-4xl:hidden', reads: '@max-5xl:hidden' };

/** In a narrow table a row has two lines: the file and its status, then its reasons across the width. */
const ROW_WHEN_NARROW =
  '@max-3xl:grid grid-cols-[2.25rem_minmax(0,1fr)_7rem] @xl:grid-cols-[2.25rem_minmax(0,1fr)_7rem_7rem]';

const canArchive = ({ layer, role, archived, held }: ItemView): boolean =>
  layer !== 'managed' && role !== 'index' && !archived && !held;

function Cell({ children, below, className }: { children: ReactNode; below?: ReactNode; className?: string }) {
  return (
    <td className={clsx('py-2 pr-4 align-top text-xs leading-5', className)}>
      <div className="h-5">{children}</div>
      <div className="text-muted leading-4">{below}</div>
    </td>
  );
}

function Reason({ row: { archived, band, mainReason } }: { row: ItemView }) {
  return (
    <td className="wrap-anywhere @max-3xl:order-last @max-3xl:col-start-2 @max-3xl:-col-end-1 py-2 @max-3xl:pt-0 pr-4 align-top text-muted text-xs leading-4.5">
      {!archived && (
        <span className="float-left mr-2 flex h-4.5">
          <BandBadge band={band} />
        </span>
      )}
      <MainReason reason={mainReason} />
    </td>
  );
}

function FileCell({ row, project }: { row: ItemView; project?: string }) {
  const t = useTranslations();
  const [fileName, projectName] = [useFileName(), useProjectName()];
  const { path, projects, layer, type, role, description } = row;
  const owner = project ?? projects[0];
  const place = projects.length > 1 ? t('home.projectCount', { count: projects.length }) : projectName(owner ?? '');
  const kind = layer === 'auto' ? (type ? t(`noteType.${type}`) : t(`role.${role}`)) : t(`layer.${layer}`);
  const about = [!project && place, kind, description].filter(Boolean).join(' · ');
  return (
    <td className="py-2 pr-4 align-top">
      <div className="flex items-start gap-1.5">
        <Link
          data-row
          href={href('/file', { project: owner, path, line: row.mainReason.line })}
          title={path}
          className="wrap-anywhere font-medium hover:underline"
        >
          <BreakableName name={fileName(path, owner)} />
        </Link>
        {row.level && row.level !== 'note' && (
          <LevelIcon
            level={row.level}
            label={row.rules.map((rule) => t(`rules.${rule}.title`)).join(', ')}
            className="mt-0.75 size-3.5"
          />
        )}
      </div>
      <div className="flex items-center gap-1.5 text-muted text-xs" title={`${t(`layer.${layer}`)} · ${about}`}>
        <LayerDot layer={layer} />
        <span className="truncate">{about}</span>
      </div>
    </td>
  );
}

interface RowProps {
  ref: Ref<HTMLTableRowElement>;
  row: ItemView;
  index: number;
  project?: string;
  withReads: boolean;
  checked: boolean;
  onToggle?(row: ItemView): void;
}

export function InventoryRowView({ ref, row, index, project, withReads, checked, onToggle }: RowProps) {
  const [t, format] = [useTranslations(), useFormatter()];
  const { name, ageDays, reads, lastReadAt, status, reach } = row;
  return (
    <tr
      ref={ref}
      data-index={index}
      aria-rowindex={index + 2}
      className={clsx(
        '@max-3xl:border-b @3xl:*:border-b',
        ROW_WHEN_NARROW,
        checked ? 'bg-accent-soft' : 'hover:bg-canvas',
      )}
    >
      <td className="pt-2.75 pl-3 align-top">
        {onToggle && canArchive(row) && (
          <input
            type="checkbox"
            className="block size-3.5"
            aria-label={t('inventory.select', { name })}
            checked={checked}
            onChange={() => onToggle(row)}
          />
        )}
      </td>
      <FileCell row={row} project={project} />
      <Reason row={row} />
      <Cell className={HIDDEN_WHEN_NARROW.age} below={ageDays !== undefined && t(`ageSource.${row.ageSource}`)}>
        {ageDays === undefined ? '–' : t('ui.days', { count: ageDays })}
      </Cell>
      <Cell
        below={
          row.archived ? t('review.decision.archived') : reach && status !== 'skipped' && <ReachLabel reach={reach} />
        }
      >
        <StatusBadge status={status} title={row.reasonText} />
      </Cell>
      <Cell
        className={clsx('text-right tabular-nums', HIDDEN_WHEN_NARROW.tokens)}
        below={row.lines !== undefined && t('ui.lines', { count: row.lines })}
      >
        {row.tokens === undefined ? '–' : format.number(row.tokens)}
      </Cell>
      {withReads && (
        <Cell
          className={clsx('text-right tabular-nums', HIDDEN_WHEN_NARROW.reads)}
          below={lastReadAt && <Time at={lastReadAt} />}
        >
          {reads === undefined ? <span title={t('evidence.noTranscripts')}>–</span> : format.number(reads)}
        </Cell>
      )}
    </tr>
  );
}
