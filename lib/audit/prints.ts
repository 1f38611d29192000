// Short prints of a project's preferences are kept with its findings. They tell which notes other projects may repeat,
// so that only those are read again.

import { printOf } from '../analysis/passages';
import { groupBy } from '../base/group-by';
import { likelyPairs, type Sketch } from '../document/sketches';
import type { Survey } from '../projects/survey';

export interface NotePrint {
  project: string;
  path: string;
  realPath: string;
  /** The hash of the letters of its lead. */
  lead: string;
  /** The lead's sketch. A very short one has none. */
  sketch?: Sketch;
}

/** A project's prints as one text, since most runs only need to see that they are the same as before. */
export type Prints = string;

type Unpacked = [
  project: string,
  folder: string,
  notes: [name: string, realPath: string, lead: string, base64: string][],
];

const ALIKE = 0.5;

export function printsOf({ project, folders: [own] }: Survey): Prints {
  const { folder = '', topics = [] } = project.stranded ? {} : (own ?? {});
  const notes = topics.flatMap(({ path, realPath, content, archived, outside }): Unpacked[2] => {
    const print = content && !archived && !outside && printOf(content);
    if (!print) return [];
    const base64 = Buffer.from(print.sketch ?? '', 'latin1').toString('base64');
    return [[path.slice(folder.length), realPath === path ? '' : realPath, print.lead, base64]];
  });
  return JSON.stringify([project.path, folder, notes] satisfies Unpacked);
}

function unpacked(prints: Prints): NotePrint[] {
  const [project, folder, notes] = JSON.parse(prints) as Unpacked;
  return notes.map(([name, realPath, lead, base64]) => {
    const path = folder + name;
    const sketch = Buffer.from(base64, 'base64').toString('latin1') || undefined;
    return { project, path, realPath: realPath || path, lead, sketch };
  });
}

/** Each note that others may repeat, with all of those and itself. */
export function likelyCopies(prints: readonly NotePrint[]): [NotePrint, NotePrint[]][] {
  const byLead = groupBy(prints, ({ lead }) => lead);
  const sketched = [...byLead.values()].filter(([{ sketch }]) => sketch);
  const near = new Map<string, NotePrint[]>(byLead);
  const sketches = sketched.map(([{ sketch = '' }]) => sketch);
  for (const [first, second] of likelyPairs(sketches, ALIKE)) {
    const [a, b] = [sketched[first], sketched[second]];
    if (!a || !b) continue;
    near.set(a[0].lead, near.get(a[0].lead)?.concat(b) ?? []);
    near.set(b[0].lead, near.get(b[0].lead)?.concat(a) ?? []);
  }
  return prints
    .map((print): [NotePrint, NotePrint[]] => [print, near.get(print.lead) ?? []])
    .filter(([, some]) => some.length > 1);
}

/** Of all the projects' notes, the few that are like another. */
export function suspectsIn(all: readonly Prints[]): NotePrint[] {
  const byFile = new Map(all.flatMap(unpacked).map((print) => [print.realPath, print]));
  return likelyCopies([...byFile.values()]).map(([print]) => print);
}
