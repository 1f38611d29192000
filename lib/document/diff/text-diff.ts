import { diffArrays } from 'diff';
import { linesOf } from '../edit/text-edits';

/** Two very different long texts would take minutes to align. Past this, they are shown as removed and added. */
export const MAX_EDITS = 3000;
/** Aligning words is quadratic too. Longer lines, and those after the first thousand, are shown as changed whole. */
const MAX_WORD_DIFF_LENGTH = 2000;
const MAX_WORD_DIFFS = 1000;

export interface DiffLine {
  kind: 'same' | 'removed' | 'added';
  text: string;
  /** 1-based line numbers on each side. */
  before?: number;
  after?: number;
  /** The `[start, end)` offsets of the changed words, where the line has a counterpart. */
  marks?: [number, number][];
}

export interface TextDiff {
  lines: DiffLine[];
  added: number;
  removed: number;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function markWords(removed: DiffLine, added: DiffLine): void {
  if (removed.text.length + added.text.length > MAX_WORD_DIFF_LENGTH) return;
  const words = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
  const marks = { before: [] as [number, number][], after: [] as [number, number][] };
  const at = { before: 0, after: 0 };
  let shared = 0;
  for (const part of diffArrays(words(removed.text), words(added.text), { maxEditLength: 200 }) ?? []) {
    const text = part.value.join('');
    if (part.removed) marks.before.push([at.before, at.before + text.length]);
    if (part.added) marks.after.push([at.after, at.after + text.length]);
    if (!part.added) at.before += text.length;
    if (!part.removed) at.after += text.length;
    if (!part.added && !part.removed) shared += text.trim().length;
  }
  // Between unrelated lines, marks would only be noise.
  if (shared * 4 < Math.min(removed.text.length, added.text.length) || shared === 0) return;
  removed.marks = marks.before;
  added.marks = marks.after;
}

/** Compares two texts by line, then by word in any script. Line ends and a byte-order mark make no difference. */
export function diffTexts(beforeText: string, afterText: string): TextDiff {
  const [before, after] = [linesOf(beforeText), linesOf(afterText)];
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const at = { before: 0, after: 0 };
  const runs = parts.map(({ value, added, removed }) =>
    value.map((text): DiffLine => {
      const kind = added ? 'added' : removed ? 'removed' : 'same';
      return { kind, text, before: added ? undefined : ++at.before, after: removed ? undefined : ++at.after };
    }),
  );
  const pairs = runs.flatMap((run, index) => {
    const next = runs[index + 1] ?? [];
    if (run[0]?.kind !== 'removed' || next[0]?.kind !== 'added') return [];
    return run.slice(0, next.length).map((line, row) => [line, next[row]] as const);
  });
  for (const [removed, added] of pairs.slice(0, MAX_WORD_DIFFS)) if (added) markWords(removed, added);
  const lines = runs.flat();
  const count = (kind: DiffLine['kind']): number => lines.filter((line) => line.kind === kind).length;
  return { lines, added: count('added'), removed: count('removed') };
}
