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
