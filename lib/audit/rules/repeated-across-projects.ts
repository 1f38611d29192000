// This rule looks at all projects at once, so `across.ts` runs it.

import { noteWordsOf, stateTheSame } from '../../document/same-statement';
import type { Disk } from '../../system/disk/disk';
import { startOf } from '../places';
import { likelyCopies, type NotePrint } from '../prints';
import type { Hit, Rule } from '../rule';

/** The path is that of the fullest copy. `files` has all of them, that one first. */
interface Data {
  files: { project: string; path: string }[];
}

/** `repositoryOf` names what a project is a clone of: two clones share their notes as a matter of course. */
export function findRepeated(
  disk: Disk,
  prints: readonly NotePrint[],
  repositoryOf: (project: string) => string,
): Hit<Data>[] {
  const taken = new Set<NotePrint>();
  const read = (print: NotePrint) => {
    const content = disk.read(print.path);
    return typeof content === 'string' || taken.has(print)
      ? []
      : [{ print, path: print.path, content, ...noteWordsOf(content) }];
  };
  const spans = (some: readonly NotePrint[]): number => new Set(some.map(({ project }) => repositoryOf(project))).size;
  return likelyCopies(prints).flatMap(([print, likely]) => {
    const [note] = !taken.has(print) && spans(likely) > 1 ? read(print) : [];
    const copies = note ? likely.flatMap(read).filter((other) => stateTheSame(note, other)) : [];
    taken.add(print);
    const count = spans(copies.map((each) => each.print));
    const [fullest, ...others] = copies.sort((a, b) => b.body.length - a.body.length || (a.path < b.path ? -1 : 1));
    if (!fullest || count < 2) return [];
    for (const copy of copies) taken.add(copy.print);
    return {
      ...startOf(fullest),
      key: '',
      about: copies.map(({ content }) => content.hash).join(),
      related: others.map(startOf),
      values: { count },
      data: { files: copies.map(({ print: { project, path } }) => ({ project, path })) },
    };
  });
}

export const repeatedAcrossProjects: Rule<Data> = { level: 'note', offers: ['lift'] };
