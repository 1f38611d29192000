import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { Output, RouteInput } from '@/components/client';
import { get, useApi, useDebounced, useFacts, useQuery } from '@/components/client';
import { useAction } from '@/components/ui';
import type { SortKey } from '@/lib/inventory/columns';
import { RISING_KEYS } from '@/lib/inventory/columns';
import type { ItemView } from '@/lib/views/item';
import { canArchive, InventoryRowView, ROW_HEIGHT } from './inventory-row';

export const ROWS_A_REQUEST = 100;

/** The project of each chosen file, by the file's path. */
export type Selected = ReadonlyMap<string, string | undefined>;

interface TableProps {
  filter: RouteInput<'inventory'>;
  first: Output<'inventory'>;
  selected: Selected;
  onSelect(selected: Selected): void;
}

const HEADINGS: { key: SortKey; width: string; right?: boolean }[] = [
  { key: 'name', width: '' },
  { key: 'staleness', width: 'w-52 min-[85rem]:w-60 2xl:w-96' },
  { key: 'age', width: 'w-28' },
  { key: 'layer', width: 'w-32' },
  { key: 'status', width: 'w-28' },
  { key: 'tokens', width: 'w-16', right: true },
  { key: 'reads', width: 'w-24', right: true },
];

/** The second line of a column can be sorted by too. */
const SECOND_KEYS: Partial<Record<SortKey, SortKey>> = {
  name: 'findings',
  layer: 'type',
  status: 'reach',
  tokens: 'lines',
  reads: 'lastRead',
};

function SortButton({
  column,
  filter: { sort = 'staleness', order },
  minor,
}: {
  column: SortKey;
  filter: RouteInput<'inventory'>;
  minor?: boolean;
}) {
  const t = useTranslations();
  const { set } = useQuery();
  const rises = (sort === column && order ? order : RISING_KEYS.includes(column) ? 'asc' : 'desc') === 'asc';
  const Arrow = rises ? ArrowUp : ArrowDown;
  return (
    <button
      type="button"
      aria-pressed={sort === column}
      onClick={() => set({ sort: column, order: sort === column ? (rises ? 'desc' : 'asc') : undefined })}
      className={clsx(
        'flex h-6 items-center gap-1 whitespace-nowrap hover:text-accent',
        minor ? 'font-normal text-muted' : 'font-medium',
        sort === column && 'text-accent!',
      )}
    >
      {t(`inventory.columns.${column}`)}
      {sort === column && <Arrow className="size-3" />}
    </button>
  );
}

/** The rows from `wanted` on, once scrolling has slowed. The first rows are the page's to fetch. */
function useRows(filter: RouteInput<'inventory'>, wanted = 0) {
  const offset = useDebounced(wanted, 30);
  return useApi('inventory', offset > 0 ? { ...filter, partial: true, offset, limit: ROWS_A_REQUEST } : null, {
    keepPreviousData: true,
  }).data;
}

/** Only the rows in view are fetched and drawn. */
export function InventoryTable({ filter, first, selected, onSelect }: TableProps) {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const scroller = useRef<HTMLDivElement>(null);
  const { total } = first.page;
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const shown = virtualizer.getVirtualItems();
  const [from, to] = [shown[0], shown.at(-1)].map(
    (item) => Math.floor((item?.index ?? 0) / ROWS_A_REQUEST) * ROWS_A_REQUEST,
  );
  const pages = [first, useRows(filter, from), useRows(filter, to)];
  const rowAt = (index: number): ItemView | undefined =>
    pages.map((each) => each?.rows[index - each.page.offset]).find(Boolean);
  const toggle = ({ path, projects }: ItemView): void => {
    const next = new Map(selected);
    if (!next.delete(path)) next.set(path, projects[0]);
    onSelect(next);
  };
  const selectAll = useAction(async () => {
    const all = new Map<string, string | undefined>();
    for (let offset = 0; offset < total; offset += 1000)
      for (const row of (await get('inventory', { ...filter, offset, limit: 1000 })).rows)
        if (canArchive(row)) all.set(row.path, row.projects[0]);
    onSelect(all);
  });
  const key = JSON.stringify(filter);
  useEffect(() => {
    if (key) scroller.current?.scrollTo({ top: 0 });
  }, [key]);
  return (
    <div ref={scroller} className="relative min-h-0 flex-1 scroll-pt-16 overflow-auto rounded-lg border bg-surface">
      <table aria-rowcount={total + 1} className="w-full min-w-240 table-fixed">
        <thead className="sticky top-0 z-10 bg-surface text-xs shadow-[0_1px_0_var(--color-line)]">
          <tr>
            <td className="w-9 pt-2.5 pl-3 align-top">
              {!readOnly && (
                <input
                  type="checkbox"
                  className="size-3.5"
                  aria-label={t('inventory.selectAll')}
                  checked={selected.size > 0}
                  onChange={() => (selected.size > 0 ? onSelect(new Map()) : selectAll.run())}
                />
              )}
            </td>
            {HEADINGS.map(({ key: column, width, right }) => {
              const minor = [
                SECOND_KEYS[column] ?? [],
                column === 'name' && !filter.project ? ('project' as const) : [],
              ].flat();
              return (
                <th key={column} scope="col" className={clsx('py-1 pr-4 align-top', width)}>
                  <div className={clsx('flex flex-col', right ? 'items-end' : 'items-start')}>
                    <SortButton column={column} filter={filter} />
                    <div className="flex gap-3">
                      {minor.map((each) => (
                        <SortButton key={each} minor column={each} filter={filter} />
                      ))}
                    </div>
                  </div>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: shown[0]?.start ?? 0 }} />
          {shown.map(({ index }) => {
            const row = rowAt(index);
            return row ? (
              <InventoryRowView
                key={index}
                index={index}
                row={row}
                project={filter.project}
                checked={selected.has(row.path)}
                onToggle={readOnly ? undefined : toggle}
              />
            ) : (
              <tr key={index} className="border-b" style={{ height: ROW_HEIGHT }} />
            );
          })}
          <tr style={{ height: virtualizer.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </div>
  );
}
