// A line may name the repository's files by where it lies elsewhere: `/workspace/app/src/a.ts`, or `shop/src/a.ts`.
import path from 'node:path';
import { groupBy } from '../../base/group-by';
import { type PathReadings, readingsIn, tailOf, wholeOf } from './readings';
import type { Repository } from './repository';
import type { Claim } from './types';

/** Each start of a path that ends in a slash. */
const leadsOf = (written: string): string[] =>
  [...written.matchAll(/(?<=.)\/(?=.)/g)].map(({ index }) => written.slice(0, index + 1));

/** The folders that stand for the repository's root in one file: its own name, and those below which its files are named. */
function mountsIn({ checkout, present }: Repository, claims: readonly Claim[]): string[] {
  const name = `/${path.basename(checkout.root)}/`;
  const mounts = claims.flatMap(({ mention }) => {
    const written = wholeOf(mention);
    // The top of a tree is often the project's name, whatever its folder is called.
    const isTop = (lead: string): boolean => lead === mention.within && lead.indexOf('/') === lead.length - 1;
    const mount = leadsOf(written).find(
      (lead) =>
        (lead.startsWith('/') || isTop(lead) || `/${lead}`.endsWith(name)) &&
        present.has(written.slice(lead.length).replace(/\/$/, '')) &&
        !present.has(lead.slice(0, -1)),
    );
    return mount ?? [];
  });
  return [...new Set(mounts)];
}

/** How one repository reads a claim's path. */
export type PathReader = (claim: Claim) => PathReadings;

/** `claims` are all that name paths, since the others in a file tell how one is meant. */
export function pathReader(repository: Repository, claims: readonly Claim[], home: string): PathReader {
  const bySource = groupBy(claims, ({ source }) => source);
  const mounts = new Map(
    [...bySource].map(([source, own]) => [source, source.bases.length > 0 ? mountsIn(repository, own) : []]),
  );
  return (claim) => {
    const readings = readingsIn(repository.checkout.root, claim, home);
    const written = wholeOf(claim.mention);
    const mount = mounts.get(claim.source)?.find((lead) => written.startsWith(lead) && written !== lead);
    if (!mount) return readings;
    return { ...readings, exact: [...readings.exact, tailOf(written.slice(mount.length))], isLocal: false };
  };
}
