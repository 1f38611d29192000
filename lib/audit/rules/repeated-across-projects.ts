// This rule looks at all projects at once, so `across.ts` runs it. Each project hands in short prints of its
// preferences, which are cached with its findings, and only notes whose prints are alike are read again.

import { printOf } from '../../analysis/passages';
import { groupBy } from '../../base/group-by';
import { firstLineOf } from '../../document/parse';
import { noteWordsOf, stateTheSame } from '../../document/same-statement';
import { likelyPairs, type Sketch } from '../../document/sketches';
import type { Survey } from '../../projects/survey';
import type { Disk } from '../../system/disk/disk';
import { locationAt } from '../quote';
import type { Hit, Rule } from '../rule';

/** The path is that of the fullest copy. `files` has all of them, that one first. */
interface Data {
  files: { project: string; path: string }[];
}

export interface NotePrint {
  project: string;
  path: string;
  realPath: string;
  /** The hash of the letters of its lead. */
  lead: string;
  /** The lead's sketch. A very short one has none. */
  sketch?: Sketch;
}

const ALIKE = 0.5;

const printsBySurvey = new WeakMap<Survey, NotePrint[]>();

export function printsOf(survey: Survey): NotePrint[] {
  const prints = printsBySurvey.get(survey) ?? readPrints(survey);
  printsBySurvey.set(survey, prints);
  return prints;
}

function readPrints({ project, folders: [folder] }: Survey): NotePrint[] {
  if (project.stranded || !folder) return [];
  return folder.topics.flatMap(({ path, realPath, content, archived, outside }) => {
    const print = content && !archived && !outside && printOf(content);
    return print ? { project: project.path, path, realPath, lead: print.lead, sketch: print.sketch } : [];
  });
}

/** Each note that others may repeat, with all of those and itself. */
function likelyCopies(prints: readonly NotePrint[]): [NotePrint, NotePrint[]][] {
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

const isSamePrint = (a: NotePrint, b?: NotePrint): boolean =>
  a === b || (a.lead === b?.lead && a.path === b.path && a.realPath === b.realPath && a.project === b.project);

/** Most edits change no lead, and comparing the prints is the slow part. */
let last: { prints: readonly NotePrint[]; copies: ReturnType<typeof likelyCopies> } | undefined;

function likelyCopiesAmong(prints: readonly NotePrint[]): ReturnType<typeof likelyCopies> {
  if (last?.prints.length !== prints.length || !last.prints.every((print, at) => isSamePrint(print, prints[at])))
    last = { prints, copies: likelyCopies([...new Map(prints.map((print) => [print.realPath, print])).values()]) };
  return last.copies;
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
  return likelyCopiesAmong(prints).flatMap(([print, likely]) => {
    const [note] = !taken.has(print) && spans(likely) > 1 ? read(print) : [];
    const copies = note ? likely.flatMap(read).filter((other) => stateTheSame(note, other)) : [];
    taken.add(print);
    const count = spans(copies.map((each) => each.print));
    const [fullest, ...others] = copies.sort((a, b) => b.body.length - a.body.length || (a.path < b.path ? -1 : 1));
    if (!fullest || count < 2) return [];
    for (const copy of copies) taken.add(copy.print);
    return {
      ...locationAt(fullest, firstLineOf(fullest.content)),
      key: '',
      about: copies.map(({ content }) => content.hash).join(),
      related: others.map((other) => locationAt(other, firstLineOf(other.content))),
      values: { count },
      data: { files: copies.map(({ print: { project, path } }) => ({ project, path })) },
    };
  });
}

export const repeatedAcrossProjects: Rule<Data> = { level: 'note', offers: ['lift'] };
