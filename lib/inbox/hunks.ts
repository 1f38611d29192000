import { groupBy } from '../base/group-by';
import { type DiffLine, diffTexts } from '../document/diff/text-diff';
import { lineNumbersOf } from '../document/edit/entries';
import { MemoryDocument } from '../document/model';
import type { Reference } from '../document/references';

/** The smallest part of a change that can be kept or rejected: changed lines that touch, or one entry of an index. */
export interface Hunk {
  /** Its position among the hunks of its change. */
  number: number;
  /** Line numbers in the text before, and in the text after. */
  removed: number[];
  added: number[];
  /** For an index entry: the notes that it names. */
  references: Reference[];
  /** A note's `modified` date, or a heading that came with an entry. It needs no decision, and follows the others. */
  isMinor: boolean;
}

/** `whole`: a file that came or went is one hunk. */
type Split = 'whole' | 'text' | 'index';

/** Unbroken runs of changed lines. */
function runsOf(lines: readonly DiffLine[]): DiffLine[][] {
  const runs: DiffLine[][] = [];
  lines.forEach((line, at) => {
    if (line.kind === 'same') return;
    if ((lines[at - 1]?.kind ?? 'same') === 'same') runs.push([]);
    runs.at(-1)?.push(line);
  });
  return runs;
}

/** Returns a function that tells what a line of a text is part of. */
function readerOf(text: string, split: Split) {
  const document = new MemoryDocument(text);
  const { lines } = document;
  const references = new Map<number, Reference[]>();
  for (const entry of split === 'index' ? document.entries : [])
    if (entry.references.length > 0) for (const line of lineNumbersOf(entry)) references.set(line, entry.references);
  return (number: number) => {
    const line = lines[number - 1];
    const isDate =
      line?.kind === 'frontmatter' &&
      new MemoryDocument(`---\n${line.text.trim()}\n---\n`).fields.modified !== undefined;
    const isFrame = line?.kind === 'blank' || line?.kind === 'heading';
    return { isDate, isFrame, references: references.get(number) ?? [] };
  };
}

/** Never empty: a change of line ends alone is one hunk without lines. */
export function hunksOf(before: string, after: string, split: Split): Hunk[] {
  const runs = runsOf(diffTexts(before, after).lines);
  const sides = (lines: readonly DiffLine[]) => ({
    removed: lines.flatMap((line) => line.before ?? []),
    added: lines.flatMap((line) => line.after ?? []),
  });
  if (split === 'whole' || runs.length === 0)
    return [{ number: 0, ...sides(runs.flat()), references: [], isMinor: false }];
  const [readBefore, readAfter] = [readerOf(before, split), readerOf(after, split)];
  const readLine = (line: DiffLine) => (line.before ? readBefore(line.before) : readAfter(line.after ?? 0));
  const hunks = runs.flatMap((run) => {
    const read = run.map((line) => ({ ...line, ...readLine(line) }));
    const groups = groupBy(read, ({ isDate, references }) => isDate || references[0]?.target);
    return [...groups].map(([key, lines]) => ({
      ...sides(lines),
      references: [...new Set(lines.flatMap((line) => line.references))],
      isMinor: key === true || (groups.size > 1 && lines.every((line) => line.isFrame && !key)),
    }));
  });
  const hasMajor = hunks.some(({ isMinor }) => !isMinor);
  return hunks.map((hunk, number) => ({ ...hunk, number, isMinor: hunk.isMinor && hasMajor }));
}
