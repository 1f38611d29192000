// A line may name the repository's files by where it lies elsewhere: `/workspace/app/src/a.ts`, or `shop/src/a.ts`.
import path from 'node:path';
import { mentionsOf } from '../../document/claims/mentions';
import type { PathIndex } from './path-index';
import { type PathReadings, tailOf, wholeOf } from './readings';
import type { Claim, Source } from './types';

/** Each start of a path that ends in a slash. */
const leadsOf = (written: string): string[] =>
  [...written.matchAll(/(?<=.)\/(?=.)/g)].map(({ index }) => written.slice(0, index + 1));

/** The folders that stand for the repository's root in one file: its own name, and those below which its files are named. */
export function mountsIn({ content, bases }: Source, root: string, present: PathIndex): string[] {
  const name = `/${path.basename(root)}/`;
  const paths = bases.length > 0 ? mentionsOf(content).filter(({ kind }) => kind === 'path') : [];
  const mounts = paths.flatMap((mention) => {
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

/** With one more reading, if the path lies below one of its file's mounts. */
export function withMounted(readings: PathReadings, { mention }: Claim, mounts: readonly string[]): PathReadings {
  const written = wholeOf(mention);
  const mount = mounts.find((lead) => written.startsWith(lead) && written !== lead);
  if (!mount) return readings;
  return { ...readings, exact: [...readings.exact, tailOf(written.slice(mount.length))], isLocal: false };
}
