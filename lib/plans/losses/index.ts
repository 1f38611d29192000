// What a plan costs. This is the one check for every kind of plan: it compares what the loader finds before and after.

import { distinctBy } from '../../base/group-by';
import { documentOf } from '../../document/model';
import { type MemoryFile, startupTokens } from '../../projects/survey';
import { compareLines, type LoadedLine, type ScopeChange } from './lines';
import { brokenPointers } from './links';
import type { Comparison, Side, Sides } from './sides';

export interface LostFile {
  before: MemoryFile;
  /** Missing where it is no memory file of the project any more. */
  after?: MemoryFile;
}

/** Whether Claude gets a file, or the index leads it there. */
export const isInView = ({ reach, status, archived }: MemoryFile): boolean =>
  status !== 'skipped' && status !== 'absent' && !archived && (reach ?? 'before-cut') === 'before-cut';

export const tokensOn = ({ before, after }: Sides) => ({ before: startupTokens(before), after: startupTokens(after) });

function lostFiles({ before, after }: Sides, { placeAfter, touched, copies }: Comparison): LostFile[] {
  const files = new Map(after.files.map((file) => [file.realPath, file]));
  const texts = new Set(after.files.filter(isInView).map(({ content }) => content?.hash));
  const isIndexWritten = after.folders.some(({ index }) => touched.has(index.realPath));
  return before.files.filter(isInView).flatMap((file) => {
    const now = files.get(placeAfter(file.realPath)) ?? files.get(copies.get(file.realPath) ?? '');
    // An index that is merged into another lives on in its lines, and a note in its twin.
    const isMerged = touched.has(file.realPath) || (file.layer === 'auto' && isIndexWritten);
    const livesOn = isMerged && (file.role === 'index' || texts.has(file.content?.hash));
    return (now ? isInView(now) : livesOn) ? [] : { before: file, after: now };
  });
}

function startedFiles({ before, after }: Sides, { placeAfter }: Comparison): MemoryFile[] {
  const loading = ({ context }: Side): MemoryFile[] =>
    context?.entries.filter(({ lines, content }) => lines && content) ?? [];
  const known = new Set(loading(before).map(({ realPath }) => placeAfter(realPath)));
  return loading(after).filter(({ realPath }) => !known.has(realPath));
}

function brokenFrontmatter({ before, after }: Sides, { placeAfter, touched }: Comparison): MemoryFile[] {
  const isBroken = ({ content }: MemoryFile): boolean => {
    const syntax = content && documentOf(content).frontmatter?.syntax;
    return syntax === 'invalid' || syntax === 'too-complex';
  };
  const written = (files: readonly MemoryFile[]) => files.filter(({ realPath }) => touched.has(realPath));
  const known = new Set(written(before.files).flatMap((file) => (isBroken(file) ? placeAfter(file.realPath) : [])));
  return written(after.files).filter((file) => isBroken(file) && !known.has(file.realPath));
}

const placeOf = ({ file, line }: LoadedLine): string => `${file.realPath}\0${line}`;
const placeBefore = ({ before }: ScopeChange): string => placeOf(before);
const fileBefore = ({ before }: LostFile): string => before.realPath;
const realPathOf = ({ realPath }: MemoryFile): string => realPath;

/** The losses of all the projects that a plan reaches. A file that several of them share counts once. */
export function findLosses(own: Sides, others: readonly Sides[], comparison: Comparison) {
  const all = [own, ...others].map((sides) => ({
    ...sides,
    lines: compareLines(sides, comparison),
    files: lostFiles(sides, comparison),
  }));
  const gather = <T>(pick: (each: (typeof all)[number]) => T[], keyOf: (item: T) => string): T[] =>
    distinctBy(all.flatMap(pick), keyOf);
  const isAffected = ({ before, after, lines, files }: (typeof all)[number]): boolean =>
    [files, ...Object.values(lines)].some((some) => some.length > 0) ||
    [...before.files, ...after.files].some((file) => comparison.touched.has(file.realPath) && isInView(file));
  const affected = all.slice(1).filter(isAffected);
  const pointers = brokenPointers(all, comparison);
  return {
    /** Lines that stop loading. */
    lines: gather(({ lines }) => lines.lost, placeOf),
    /** Lines that still load, with another file named in a link or an import. */
    relinked: gather(({ lines }) => lines.relinked, placeBefore),
    /** Lines that still load, at another time. */
    scopes: gather(({ lines }) => lines.rescoped, placeBefore),
    /** Files that Claude neither gets nor is led to any more. */
    files: gather(({ files }) => files, fileBefore),
    /** Files that Claude gets afterwards, at the start or later, and did not get before. */
    started: gather((sides) => startedFiles(sides, comparison), realPathOf),
    links: pointers.filter(({ style }) => style !== 'import'),
    imports: pointers.filter(({ style }) => style === 'import'),
    /** Files whose frontmatter can no longer be read. */
    frontmatter: gather((sides) => brokenFrontmatter(sides, comparison), realPathOf),
    /** The other projects in which Claude gets something else. */
    projects: affected.map((sides) => ({ project: sides.project, tokens: tokensOn(sides) })),
  };
}

export type Losses = ReturnType<typeof findLosses>;
