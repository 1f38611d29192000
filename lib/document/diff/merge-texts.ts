import { diff3Merge, diffIndices } from 'node-diff3';
import { plainText, withLayoutOf } from '../edit/text-edits';

/** Aligning takes time for each pair of equal lines. Past this many, the texts are one conflict. */
const MAX_EQUAL_PAIRS = 25_000_000;

/** A passage that both sides changed, each in its own way. Its lines have no line ends. */
export interface MergeConflict {
  base: string[];
  ours: string[];
  theirs: string[];
}

export interface Merge {
  /** The merged text, with the line ends and byte-order mark of `ours`. */
  text: string;
  /** Each with the line of `text` that it starts on, counted from 1. Without any, the merge is clean. */
  conflicts: (MergeConflict & { line: number })[];
}

type Region = string[] | MergeConflict;

const linesOf = (text: string): string[] => (text === '' ? [] : plainText(text).replace(/\n$/, '').split('\n'));

function isTooRepetitive({ base, ours, theirs }: MergeConflict): boolean {
  const counts = new Map<string, number>();
  for (const line of base) counts.set(line, (counts.get(line) ?? 0) + 1);
  return [...ours, ...theirs].reduce((pairs, line) => pairs + (counts.get(line) ?? 0), 0) > MAX_EQUAL_PAIRS;
}

/**
 * diff3 calls changes to neighbouring lines a conflict. In a memory file those are mostly separate entries, so both
 * changes are made, unless they replace the same line, insert at the same place or add the same words.
 */
function mergeNeighbours(conflict: MergeConflict): Region {
  const { base, ours, theirs } = conflict;
  const changes = [ours, theirs]
    .flatMap((side) => diffIndices(base, side))
    .map(({ buffer1: [start, length], buffer2Content: lines }) => ({ start, end: start + length, lines }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const parts: string[][] = [];
  let last: (typeof changes)[number] | undefined;
  for (const change of changes) {
    const justAdded = new Set(last?.lines.filter((line) => line.trim()));
    if (last && (change.start < last.end || change.end === last.start)) return conflict;
    if (change.lines.some((line) => justAdded.has(line))) return conflict;
    parts.push(base.slice(last?.end, change.start), change.lines);
    last = change;
  }
  return [...parts, base.slice(last?.end)].flat();
}

function regionsOf(texts: MergeConflict): Region[] {
  if (isTooRepetitive(texts)) return [texts];
  return diff3Merge(texts.ours, texts.base, texts.theirs).map(({ ok, conflict }) =>
    conflict ? mergeNeighbours({ base: conflict.o, ours: conflict.a, theirs: conflict.b }) : ok,
  );
}

/**
 * Merges two texts that both started from `base`, by line. Line ends and a byte-order mark make no difference.
 * `settle` gives the lines that stand for a conflict: by default ours and then theirs, so that none is lost.
 */
export function mergeTexts(
  base: string,
  ours: string,
  theirs: string,
  settle = (conflict: MergeConflict): string[] => [...conflict.ours, ...conflict.theirs],
): Merge {
  if (base === ours) return { text: withLayoutOf(ours, plainText(theirs)), conflicts: [] };
  if (base === theirs || ours === theirs) return { text: ours, conflicts: [] };
  const lines: string[] = [];
  const conflicts: Merge['conflicts'] = [];
  for (const region of regionsOf({ base: linesOf(base), ours: linesOf(ours), theirs: linesOf(theirs) })) {
    if (!Array.isArray(region)) conflicts.push({ ...region, line: lines.length + 1 });
    for (const line of Array.isArray(region) ? region : settle(region)) lines.push(line);
  }
  const end = lines.length > 0 && [ours, theirs].some((text) => text.endsWith('\n')) ? '\n' : '';
  return { text: withLayoutOf(ours, lines.join('\n') + end), conflicts };
}
