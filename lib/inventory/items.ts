import type { Finding } from '../audit/types';
import { groupBy } from '../base/group-by';
import type { AgedFile } from '../evidence/aged-files';
import { type Rating, ratingOf } from './rating';
import type { Surroundings } from './signals/surroundings';

/** A row of the inventory: a file, what the audit says of it, and how likely it is to mislead. */
export interface Item extends AgedFile {
  findings: readonly Finding[];
  rating: Rating;
}

export function itemsOf(rows: readonly AgedFile[], findings: readonly Finding[], surroundings: Surroundings): Item[] {
  const places = findings.flatMap((finding) =>
    [...new Set([finding, ...finding.related].map(({ path }) => path))].map((path) => ({ path, finding })),
  );
  const byPath = groupBy(places, ({ path }) => path);
  // Not spread: that gives the items many shapes, and makes sorting 10,000 of them several times slower.
  return rows.map(({ file, projects, age, staleness }) => {
    const own = byPath.get(file.path)?.map(({ finding }) => finding) ?? [];
    const rating = ratingOf({ file, projects, age, staleness, findings: own, surroundings });
    return { file, projects, age, staleness, findings: own, rating };
  });
}

/** By path, the items without their files. It is plain data, so a job need not rate them again. */
export type Ratings = ReadonlyMap<string, Pick<Item, 'age' | 'findings' | 'rating'>>;

export const ratingsOf = (items: readonly Item[]): Ratings =>
  new Map(items.map(({ file, age, findings, rating }) => [file.path, { age, findings, rating }]));

export function stalestFirst(a: Item, b: Item): number {
  return (b.rating.score ?? -1) - (a.rating.score ?? -1) || (a.file.path < b.file.path ? -1 : 1);
}

export const isStale = ({ rating }: Item): boolean => rating.band === 'stale';
