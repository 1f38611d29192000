export const SORT_KEYS = [
  'staleness',
  'name',
  'project',
  'layer',
  'type',
  'status',
  'reach',
  'age',
  'lines',
  'tokens',
  'reads',
  'lastRead',
  'findings',
] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** The keys that start with their smallest value. The others start with the largest. */
export const RISING_KEYS: readonly SortKey[] = ['name', 'project', 'layer', 'type', 'status', 'reach'];

/** The ways to narrow the list to one kind of file. `unreached` is `past-cut` and `unindexed` together. */
export const ONLY_KINDS = [
  'stale',
  'check',
  'old',
  'findings',
  'unreached',
  'past-cut',
  'unindexed',
  'archived',
] as const;

/** How likely a file is to mislead, in a word. `check` is worth a look, and `old` is only past its shelf life. */
export type Band = 'stale' | 'check' | 'old' | 'current' | 'unknown';
