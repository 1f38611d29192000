import { hashOf } from '../../base/hash';

/** What was seen of one folder: a mark for each entry that was looked at, and for its names if it was listed. */
export interface Seen {
  folder: string;
  names: string[];
  /** An entry's stamp. Where that could stay while the file changes, `#` and its hash follow. `#` alone starts a summary's. */
  marks: string[];
  listing?: string;
}

export const listingMark = (names: readonly string[] | undefined): string => hashOf(names?.join('/') ?? '\0');

export const summaryMark = (summary: unknown): string => `#${hashOf(JSON.stringify(summary) ?? '')}`;
