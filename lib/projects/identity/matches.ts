import type { Marks } from './identity';

/** What two places have in common. `fork`: the first commit, while their origins differ. */
const STRONGEST_FIRST = ['pairing', 'origin', 'first-commit', 'fork'] as const;
export type Likeness = (typeof STRONGEST_FIRST)[number];

const isShared = (a?: string, b?: string): boolean => a !== undefined && a === b;

function likenessOf(a: Marks, b: Marks): Likeness | undefined {
  // A pairing can also say that two clones are not one project.
  if (a.pairedWith && b.pairedWith) return a.pairedWith === b.pairedWith ? 'pairing' : undefined;
  const namesIt = (one: Marks, other: Marks): boolean =>
    isShared(one.pairedWith, other.origin) || isShared(one.pairedWith, `commit:${other.firstCommit}`);
  if (namesIt(a, b) || namesIt(b, a)) return 'pairing';
  if (isShared(a.origin, b.origin)) return 'origin';
  if (isShared(a.firstCommit, b.firstCommit)) return a.origin && b.origin ? 'fork' : 'first-commit';
  return isShared(a.originFolder, b.originFolder) ? 'origin' : undefined;
}

/** Whether two places are known to be different repositories, whatever their folders are called. */
export const areUnrelated = (a: Marks, b: Marks): boolean =>
  likenessOf(a, b) === undefined && a.firstCommit !== undefined && b.firstCommit !== undefined;

/** Those of `places` that are most like `wanted`. A fork counts as much as a clone that is known by its first commit. */
export function bestMatches<T>(wanted: Marks, places: readonly T[], marksOf: (place: T) => Marks) {
  const likenesses = places.map((place) => likenessOf(wanted, marksOf(place)));
  const by = STRONGEST_FIRST.find((each) => likenesses.includes(each));
  const counts = (each?: Likeness): boolean => each === by || (by === 'first-commit' && each === 'fork');
  return by && { by, places: places.filter((_, at) => counts(likenesses[at])) };
}
