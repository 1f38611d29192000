// This rule looks at all projects at once, so `across.ts` runs it.

import { firstLineOf } from '../../document/parse';
import { noteWordsOf, stateTheSame } from '../../document/same-statement';
import type { Disk } from '../../system/disk/disk';
import { likelyCopies, type NotePrint } from '../prints';
import { locationAt } from '../quote';
import type { Hit, Rule } from '../rule';

/** The path is that of the fullest copy. `files` has all of them, that one first. */
interface Data {
  files: { project: string; path: string }[];
}

/** Notes that state the same, the fullest first, and the number of repositories that they belong to. */
export interface Repeat {
  files: Data['files'];
  /** Where each of the files starts. */
  lines: number[];
  count: number;
}

/** `repositories` names what each project is a clone of: two clones share their notes as a matter of course. */
export function findRepeats(disk: Disk, prints: readonly NotePrint[], repositories: Record<string, string>): Repeat[] {
  const taken = new Set<NotePrint>();
  const read = (print: NotePrint) => {
    const content = disk.content(print.path);
    return content && !taken.has(print) ? [{ print, path: print.path, content, ...noteWordsOf(content) }] : [];
  };
  const spans = (some: readonly NotePrint[]): number =>
    new Set(some.map(({ project }) => repositories[project] ?? project)).size;
  return likelyCopies(prints).flatMap(([print, likely]) => {
    const [note] = !taken.has(print) && spans(likely) > 1 ? read(print) : [];
    const copies = note ? likely.flatMap(read).filter((other) => stateTheSame(note, other)) : [];
    taken.add(print);
    const count = spans(copies.map((each) => each.print));
    if (count < 2) return [];
    for (const copy of copies) taken.add(copy.print);
    copies.sort((a, b) => b.body.length - a.body.length || (a.path < b.path ? -1 : 1));
    const lines = copies.map(({ content }) => firstLineOf(content));
    return { count, lines, files: copies.map(({ print: { project, path } }) => ({ project, path })) };
  });
}

export function hitOf(disk: Disk, { files, lines, count }: Repeat): Hit<Data> {
  const copies = files.map(({ path }) => ({ path, content: disk.content(path) }));
  const [fullest, ...others] = copies.map((copy, at) => locationAt(copy, lines[at] ?? 1));
  return {
    ...(fullest as NonNullable<typeof fullest>),
    key: '',
    about: copies.map(({ content }) => content?.hash).join(),
    related: others,
    values: { count },
    data: { files },
  };
}

export const repeatedAcrossProjects: Rule<Data> = { level: 'note', offers: ['lift'] };
