import * as z from 'zod';
import { LEVELS } from '../audit/types';
import { pathInput } from '../base/inputs';
import { inSlices, mapInSlices } from '../base/slices';
import { NOTE_TYPES } from '../document/note-types';
import { lineCountOf } from '../document/parse';
import { tokensOf } from '../document/tokens';
import { LAYERS, STATUSES } from '../loader/types';
import { REACHES } from '../projects/memory-folder';
import { fieldsOfNote } from '../projects/notes';
import { usageOf } from '../transcripts/usage';
import type { Catalogue } from '../workspace/catalogue';
import { ONLY_KINDS, RISING_KEYS, SORT_KEYS, type SortKey } from './columns';
import { type Item, isStale } from './items';
import { MAX_QUERY_LENGTH, SearchQuery, searchableOf } from './search';

export const inventoryFilter = z.object({
  q: z.string().max(MAX_QUERY_LENGTH).default(''),
  layer: z.enum(LAYERS).optional(),
  type: z.enum([...NOTE_TYPES, 'untyped']).optional(),
  status: z.enum(STATUSES).optional(),
  only: z.enum(ONLY_KINDS).optional(),
  /** Only the topic files of this memory folder, without the archived ones. */
  folder: pathInput.optional(),
  sort: z.enum(SORT_KEYS).default('staleness'),
  order: z.enum(['asc', 'desc']).optional(),
});
type InventoryFilter = z.output<typeof inventoryFilter>;

const ONLY: Record<NonNullable<InventoryFilter['only']>, (item: Item) => boolean> = {
  stale: isStale,
  check: ({ rating }) => rating.band === 'check',
  old: ({ staleness }) => (staleness.score ?? 0) >= 1,
  findings: ({ findings }) => findings.length > 0,
  unreached: ({ file }) => !file.archived && file.reach !== undefined && file.reach !== 'before-cut',
  'past-cut': ({ file }) => !file.archived && file.reach === 'past-cut',
  unindexed: ({ file }) => !file.archived && (file.reach === 'orphan' || file.reach === 'unlisted'),
  archived: ({ file }) => file.archived === true,
};

function valueFor(catalogue: Catalogue, key: Exclude<SortKey, 'staleness'>, item: Item): string | number | undefined {
  const { file, age, projects, findings } = item;
  const { content } = file;
  const values = {
    name: () => file.name ?? catalogue.disk.path.basename(file.path),
    project: () => catalogue.disk.path.basename(projects[0] ?? ''),
    layer: () => LAYERS.indexOf(file.layer),
    type: () => (file.role === 'topic' ? fieldsOfNote(file).type : undefined),
    status: () => STATUSES.indexOf(file.status),
    reach: () => file.reach && REACHES.indexOf(file.reach),
    age: () => age.days,
    lines: () => content && lineCountOf(content),
    tokens: () => content && tokensOf(content),
    reads: () => usageOf(catalogue, file).reads,
    lastRead: () => usageOf(catalogue, file).lastReadAt,
    findings: () => findings.reduce((sum, { level }) => sum + 1000 ** (2 - LEVELS.indexOf(level)), 0),
  };
  return values[key]();
}

/** Turns a stalest-first list round. What has no known age or no rating is not fresh, so it stays at the end. */
function freshestFirst(items: readonly Item[]): Item[] {
  const isUnknown = ({ rating }: Item): boolean => rating.band === 'unknown';
  return [...items.filter((item) => !isUnknown(item)).reverse(), ...items.filter(isUnknown)];
}

/** Filters and sorts items that are stalest first. A row without the sorted value comes last either way. */
export async function queryItems(
  catalogue: Catalogue,
  items: readonly Item[],
  filter: InventoryFilter,
  seesSecrets: boolean,
): Promise<readonly Item[]> {
  const { q, layer, type, status, only, folder, sort, order = RISING_KEYS.includes(sort) ? 'asc' : 'desc' } = filter;
  const query = new SearchQuery(q, seesSecrets || !q ? undefined : await catalogue.secrets.load());
  const kept: Item[] = [];
  await inSlices(items, (item) => {
    const { file, staleness, projects } = item;
    const passes =
      (!layer || file.layer === layer) && (!type || staleness.kind === type) && (!status || file.status === status);
    const isInFolder =
      !folder || (file.role === 'topic' && !file.archived && catalogue.disk.contains(folder, file.path));
    if (!passes || !isInFolder || (only && !ONLY[only](item))) return;
    if (!q || query.matches(searchableOf(file, projects[0] ?? ''))) kept.push(item);
  });
  if (sort === 'staleness') return order === 'desc' ? kept : freshestFirst(kept);
  const keyed = await mapInSlices(kept, (item) => ({ item, value: valueFor(catalogue, sort, item) }));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  keyed.sort(({ value: a }, { value: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (order === 'asc' ? 1 : -1) * (typeof a === 'string' ? compare(a, String(b)) : a - Number(b));
  });
  return keyed.map(({ item }) => item);
}
