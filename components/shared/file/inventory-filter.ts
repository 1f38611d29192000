import { download } from '@/components/client';
import { NOTE_TYPES } from '@/lib/document/note-types';
import { ONLY_KINDS, SORT_KEYS } from '@/lib/inventory/columns';
import { LAYERS, STATUSES } from '@/lib/loader/types';

export const FILTER_TYPES = [...NOTE_TYPES, 'untyped'] as const;

/** The inventory's filters and order, as an address gives them. */
export function filterOf(params: URLSearchParams) {
  const get = (key: string): string | undefined => params.get(key) || undefined;
  const oneOf = <T extends string>(key: string, choices: readonly T[]) => choices.find((each) => each === get(key));
  return {
    project: get('project'),
    q: get('q'),
    folder: get('folder'),
    layer: oneOf('layer', LAYERS),
    type: oneOf('type', FILTER_TYPES),
    status: oneOf('status', STATUSES),
    only: oneOf('only', ONLY_KINDS),
    sort: oneOf('sort', SORT_KEYS),
    order: oneOf('order', ['asc', 'desc']),
  };
}

export type Filter = ReturnType<typeof filterOf>;

/** Saves the CSV of what the address asks for at this very moment. Away from the table, that is the whole project. */
export function exportInventory(): Promise<void> {
  const params = new URLSearchParams(location.search);
  const filter = filterOf(params);
  const showsTable = location.pathname === '/inventory' && params.get('view') !== 'links';
  return download('inventory', { ...(showsTable ? filter : { project: filter.project }), format: 'csv' });
}
