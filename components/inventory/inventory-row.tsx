import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { baseName, href, useShortPath } from '@/components/client';
import { ReachLabel } from '@/components/shared/file/reach-label';
import { BandBadge } from '@/components/shared/file/staleness';
import { LayerLabel, LevelIcon, Link, StatusBadge, Time } from '@/components/ui';
import type { ItemView } from '@/lib/views/item';
export const ROW_HEIGHT = 64;

export const canArchive = ({ layer, role, archived, held }: ItemView): boolean =>
  layer !== 'managed' && role !== 'index' && !archived && !held;

function Cell({ children, below, right }: { children: ReactNode; below?: ReactNode; right?: boolean }) {
  return (
    <td className={clsx('pt-2 pr-4 align-top', right && 'text-right tabular-nums')}>
      <div className={clsx('flex h-5 items-center gap-2 whitespace-nowrap', right && 'justify-end')}>{children}</div>
      <div className="line-clamp-2 text-muted text-xs leading-4" title={typeof below === 'string' ? below : undefined}>
        {below}
      </div>
    </td>
  );
}

interface RowProps {
  row: ItemView;
  index: number;
  project?: string;
  checked: boolean;
  onToggle?(row: ItemView): void;
}

export function InventoryRowView({ row, index, project, checked, onToggle }: RowProps) {
  const t = useTranslations();
  const [format, short] = [useFormatter(), useShortPath(project)];
  const { path, name, ageDays, reads, lastReadAt, lastWrite } = row;
  const owner = project ?? row.projects[0];
  const place = project
    ? undefined
    : row.projects.length > 1
      ? t('home.projectCount', { count: row.projects.length })
      : baseName(owner ?? '');
  return (
    <tr
      aria-rowindex={index + 2}
      className={clsx('border-b', checked ? 'bg-accent-soft' : 'hover:bg-canvas')}
      style={{ height: ROW_HEIGHT }}
    >
      <td className="pt-2.5 pl-3 align-top">
        {onToggle && canArchive(row) && (
          <input
            type="checkbox"
            className="size-3.5"
            aria-label={t('inventory.select', { name })}
            checked={checked}
            onChange={() => onToggle(row)}
          />
        )}
      </td>
      <Cell
        below={[
          place,
          row.description ?? (row.role === 'topic' ? undefined : row.role === 'index' ? row.reasonText : short(path)),
        ]
          .filter(Boolean)
          .join(' · ')}
      >
        <Link
          data-row
          href={href('/file', { project: owner, path })}
          title={path}
          className="truncate font-medium hover:underline"
        >
          {name}
        </Link>
        {row.level && (
          <LevelIcon
            level={row.level}
            label={row.rules.map((rule) => t(`rules.${rule}.title`)).join(', ')}
            className="size-3.5"
          />
        )}
      </Cell>
      <Cell below={row.stalenessReason}>{!row.archived && <BandBadge band={row.band} />}</Cell>
      <Cell below={ageDays !== undefined && t(`ageSource.${row.ageSource}`)}>
        {ageDays === undefined ? '–' : t('ui.days', { count: ageDays })}
      </Cell>
      <Cell below={row.type ? t(`noteType.${row.type}`) : t(`role.${row.role}`)}>
        <LayerLabel layer={row.layer} className="text-xs" />
      </Cell>
      <Cell below={row.archived ? t('review.decision.archived') : row.reach && <ReachLabel reach={row.reach} />}>
        <StatusBadge status={row.status} title={row.reasonText} />
      </Cell>
      <Cell right below={row.lines !== undefined && t('ui.lines', { count: row.lines })}>
        {row.tokens === undefined ? '–' : format.number(row.tokens)}
      </Cell>
      <Cell
        right
        below={
          <>
            {lastReadAt && <Time at={lastReadAt} />}
            {lastWrite && (
              <Link
                href={href('/evidence', { project: owner, id: lastWrite.conversation })}
                title={t('evidence.lastWritten')}
                className="block font-mono hover:underline"
              >
                ✎ {lastWrite.conversation.slice(0, 8)}
              </Link>
            )}
          </>
        }
      >
        {reads === undefined ? (
          <span className="text-muted" title={t('evidence.noTranscripts')}>
            –
          </span>
        ) : (
          format.number(reads)
        )}
      </Cell>
    </tr>
  );
}
