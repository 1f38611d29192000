import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { Output } from '@/components/client';
import { get, useApi, useDebounced, useFacts, useQuery } from '@/components/client';
import type { Filter } from '@/components/shared/file/inventory-filter';
import { toast, useAction } from '@/components/ui';
import type { SortKey } from '@/lib/inventory/columns';
import { RISING_KEYS } from '@/lib/inventory/columns';
import type { ItemView } from '@/lib/views/item';
import { HIDDEN_WHEN_NARROW, InventoryRowView } from './inventory-row';
import { useRowsInView } from './use-rows-in-view';

export const ROWS_A_REQUEST = 100;

/** The project of each chosen file, by the file's path. */
export type Selected = ReadonlyMap<string, string | undefined>;

export interface Selection {
  selected: Selected;
  onSelect(selected: Selected): void;
}

const HEADINGS: { key: SortKey; look: string }[] = [
  { key: 'name', look: '@3xl:w-[34%] @max-3xl:flex-1' },
  { key: 'staleness', look: '' },
  { key: 'age', look: `w-28 ${HIDDEN_WHEN_NARROW.age}` },
  { key: 'status', look: 'w-28' },
  { key: 'tokens', look: `w-22 text-right ${HIDDEN_WHEN_NARROW.tokens}` },
  { key: 'reads', look: `w-28 text-right ${HIDDEN_WHEN_NARROW.reads}` },
];

function SortHeading({
  column,
  look,
  filter: { sort = 'staleness', order },
}: {
  column: SortKey;
  look: string;
  filter: Filter;
}) {
  const t = useTranslations();
  const { set } = useQuery();
  const rises = (sort === column && order ? order : RISING_KEYS.includes(column) ? 'asc' : 'desc') === 'asc';
  const Arrow = rises ? ArrowUp : ArrowDown;
  return (
    <th
      scope="col"
      aria-sort={sort === column ? (rises ? 'ascending' : 'descending') : undefined}
      className={clsx('pr-4', look)}
    >
      <button
        type="button"
        onClick={() => set({ sort: column, order: sort === column ? (rises ? 'desc' : 'asc') : undefined })}
        className={clsx(
          'inline-flex h-8 items-center gap-1 whitespace-nowrap font-medium hover:text-ink',
          sort === column ? 'text-ink' : 'text-muted',
        )}
      >
        {t(`inventory.columns.${column}`)}
        {sort === column && <Arrow className="size-3" />}
      </button>
    </th>
  );
}

/** The rows from `wanted` on, once scrolling has slowed. The first rows are the page's to fetch. */
function useRows(filter: Filter, wanted = 0) {
  const offset = useDebounced(wanted, 30);
  return useApi('inventory', offset > 0 ? { ...filter, partial: true, offset, limit: ROWS_A_REQUEST } : null, {
    keepPreviousData: true,
  }).data;
}

/** Only the rows in view are fetched and drawn. */
export function InventoryTable({
  filter,
  first,
  selected,
  onSelect,
}: Selection & { filter: Filter; first: Output<'inventory'> }) {
  const t = useTranslations();
  const { readOnly } = useFacts();
  const scroller = useRef<HTMLDivElement>(null);
  const { total } = first.page;
  const virtualizer = useRowsInView(scroller, JSON.stringify(filter), total);
  const withReads = first.transcripts.period !== undefined;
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
    const { files } = await get('inventory/paths', filter);
    const notes = files.filter(({ isOwnNote }) => isOwnNote);
    if (notes.length === 0) toast(t('inventory.selectOneByOne'));
    onSelect(new Map(notes.map(({ path, project }) => [path, project])));
  });
  return (
    <div
      ref={scroller}
      className="@container relative min-h-0 flex-1 scroll-pt-10 overflow-auto [overflow-anchor:none] rounded-lg border bg-surface"
    >
      <table
        aria-rowcount={total + 1}
        className="@max-3xl:block w-full table-fixed border-separate border-spacing-0 text-left"
      >
        <thead className="sticky top-0 z-10 @max-3xl:block bg-surface text-xs shadow-[0_1px_0_var(--color-line)]">
          <tr className="@max-3xl:flex items-center">
            <td className="w-9 pl-3">
              {!readOnly && (
                <input
                  type="checkbox"
                  className="block size-3.5"
                  aria-label={t('inventory.selectAll')}
                  title={t('inventory.selectAll')}
                  checked={selected.size > 0}
                  onChange={() => (selected.size > 0 ? onSelect(new Map()) : selectAll.run())}
                />
              )}
            </td>
            {HEADINGS.map(
              ({ key, look }) =>
                (key !== 'reads' || withReads) && <SortHeading key={key} column={key} look={look} filter={filter} />,
            )}
          </tr>
        </thead>
        <tbody className="@max-3xl:grid grid-cols-1">
          <tr style={{ height: shown[0]?.start ?? 0 }} />
          {shown.map(({ index, size }) => {
            const row = rowAt(index);
            return row ? (
              <InventoryRowView
                key={index}
                ref={virtualizer.measureElement}
                index={index}
                withReads={withReads}
                row={row}
                project={filter.project}
                checked={selected.has(row.path)}
                onToggle={readOnly ? undefined : toggle}
              />
            ) : (
              <tr key={index} style={{ height: size }} />
            );
          })}
          <tr style={{ height: virtualizer.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
        </tbody>
      </table>
    </div>
  );
}
