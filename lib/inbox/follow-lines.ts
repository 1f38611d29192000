import { groupBy } from '../base/group-by';
import { type DiffLine, diffTexts } from '../document/diff/text-diff';

/** What later edits made of one line. Positions are those of the later text's lines, from 0. */
interface Fate {
  /** Where it stands unchanged, even if it was moved. */
  at?: number;
  /** Where a line goes that should come right after it. */
  next: number;
  /** For a line that is gone: the lines that stand in its place. */
  replacements: number[];
}

/** Follows each line of a text into a later one. `fresh` holds the later text's own lines, by what they say, and `later` all their positions. */
export function followLines(earlier: string, later: string) {
  const { lines } = diffTexts(earlier, later);
  const positionOf = (line: DiffLine): number => (line.after ?? 0) - 1;
  const added = lines.filter(({ kind }) => kind === 'added');
  const fresh = new Map([...groupBy(added, ({ text }) => text)].map(([text, all]) => [text, all.map(positionOf)]));
  const fates: Fate[] = [];
  let next = 0;
  let run: DiffLine[] = [];
  const endRun = (): void => {
    const gone = run.filter(({ kind }) => kind === 'removed');
    const replacements = run.filter(({ kind }) => kind === 'added').map(positionOf);
    gone.forEach(({ text }, row) => {
      const at = text.trim() ? fresh.get(text)?.shift() : undefined;
      fates.push({ at, next: next + Math.min(row + 1, replacements.length), replacements });
    });
    run = [];
  };
  for (const line of lines) {
    if (line.kind !== 'same') run.push(line);
    else {
      endRun();
      next = positionOf(line) + 1;
      fates.push({ at: next - 1, next, replacements: [] });
    }
  }
  endRun();
  const own = [...fresh.values()].flat();
  return { later: own, fateOf: (line: number): Fate => fates[line - 1] ?? { next: 0, replacements: [] }, fresh };
}
