// The three-way undo of some hunks of an earlier change, in a text that may have been edited since. It gives a text
// only if every hunk can be undone in full.

import { diff3Merge } from 'node-diff3';
import { groupBy } from '../base/group-by';
import { diffTexts } from '../document/diff/text-diff';
import { linesOf, withLayoutOf } from '../document/edit/text-edits';
import { featuresOf, shareIn, similarity } from '../document/similarity';
import { followLines } from './follow-lines';
import type { Hunk } from './hunks';

/** A line that shares this much with another is a rewrite of it. */
const REWRITE_SIMILARITY = 0.3;
/** And one that has this share of another's words holds its text. */
const HELD_SHARE = 0.5;
const MAX_COMPARED_LINES = 50;
const MAX_MERGED_LENGTH = 4000;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const wordsOf = (line: string): string[] => Array.from(segmenter.segment(line), ({ segment }) => segment);
export const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
export const textsAt = (lines: readonly string[], numbers: readonly number[]): string[] =>
  numbers.map((number) => lines[number - 1] ?? '');

/** A paragraph is often one line, so two edits of a line need not touch the same words. Undefined if they do. */
function takeBackWords(before: string, after: string, now: string): string | undefined {
  if (before.length + after.length + now.length > MAX_MERGED_LENGTH) return undefined;
  if (similarity(featuresOf(before), featuresOf(after)) < REWRITE_SIMILARITY) return undefined;
  const regions = diff3Merge(wordsOf(now), wordsOf(after), wordsOf(before));
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : undefined;
}

/** The lines before the change, after it and now, those that the hunks took away, and what became of each line since. */
type Sides = Record<'old' | 'written' | 'present' | 'taken', string[]> & ReturnType<typeof followLines>;

/** How one hunk is undone. Positions are those of the present lines. */
interface Undo {
  hunk: Hunk;
  leaving: number[];
  merged: Map<number, string>;
  /** The old lines to bring back, each with the position of the line that replaced it. */
  returning: Map<number, number | undefined>;
  /** Whether someone has put all of its old lines back already. */
  isBack: boolean;
}

/** The position of the line that a later edit made of a written one: in its place, or among the later lines. */
function rewriteOf({ written, present, fateOf, later }: Sides, line: number): number | undefined {
  const features = featuresOf(written[line - 1] ?? '');
  return [...fateOf(line).replacements.slice(0, MAX_COMPARED_LINES), ...later.slice(0, MAX_COMPARED_LINES)]
    .map((place) => ({ place, score: similarity(features, featuresOf(present[place] ?? '')) }))
    .filter(({ score }) => score >= REWRITE_SIMILARITY)
    .sort((a, b) => b.score - a.score)[0]?.place;
}

/** Whether a written line is an old one that the change reworded and moved. */
function rewordsOld({ written, taken }: Sides, line: number): boolean {
  const features = featuresOf(written[line - 1] ?? '');
  return taken.slice(0, MAX_COMPARED_LINES).some((old) => similarity(features, featuresOf(old)) >= REWRITE_SIMILARITY);
}

/** Undefined where a later edit is in the way. */
function undoOf(sides: Sides, hunk: Hunk): Undo | undefined {
  const { old, written, present, fateOf, fresh } = sides;
  const { removed, added } = hunk;
  const isPaired = removed.length === added.length;
  const places = added.map((line) => fateOf(line).at);
  const leaving = places.filter((place) => place !== undefined);
  const former = textsAt(old, removed).filter((line) => line.trim());
  const isBack = former.some(hasWords) && former.every((line) => fresh.get(line)?.length);
  const returning = new Map(removed.map((line, row) => [line, isPaired ? places[row] : leaving[0]]));
  const merged = new Map<number, string>();
  for (const [row, line] of added.entries()) {
    if (isBack || places[row] !== undefined || !written[line - 1]?.trim()) continue;
    const place = rewriteOf(sides, line);
    // A line that only came, and has gone again, leaves nothing to undo.
    if (former.length === 0 && place === undefined && !rewordsOld(sides, line)) continue;
    const replaced = removed[row];
    if (!isPaired || place === undefined || replaced === undefined) return undefined;
    if (written.indexOf(written[line - 1] ?? '') !== written.lastIndexOf(written[line - 1] ?? '')) return undefined;
    const words = takeBackWords(old[replaced - 1] ?? '', written[line - 1] ?? '', present[place] ?? '');
    if (words === undefined || merged.has(place)) return undefined;
    merged.set(place, words);
    returning.delete(replaced);
  }
  return { hunk, leaving, merged, returning, isBack };
}

/** For each position, the old lines that come back before the line which stands there. */
function returnedLines(sides: Sides, change: readonly [string, string], undos: readonly Undo[], all: readonly Hunk[]) {
  const { present, fateOf, fresh } = sides;
  const undoAt = new Map(undos.flatMap((undo) => [...undo.returning.keys()].map((line) => [line, undo] as const)));
  // An old line that stays replaced still keeps its place in the order, through the line that replaced it.
  const successors = new Map(all.flatMap(({ removed, added }) => removed.map((line) => [line, added.at(-1)] as const)));
  const inserted: string[][] = [...present.map(() => []), []];
  let next = 0;
  for (const { before = 0, after, text } of diffTexts(...change).lines) {
    if (after) {
      next = fateOf(after).next;
      continue;
    }
    const undo = undoAt.get(before);
    // A line that someone has put back is not added twice. Far from its place, a lone one is another line.
    const reach = text.trim() ? (undo?.hunk.added.length ?? 0) : 0;
    const copies = fresh.get(text) ?? [];
    const copy = copies.find((place) => (undo?.isBack && text.trim()) || (next <= place && place <= next + reach));
    if (copy !== undefined) {
      copies.splice(copies.indexOf(copy), 1);
      if (copy === next) next += 1;
    } else if (undo) {
      next = Math.max(next, undo.returning.get(before) ?? 0);
      inserted[next]?.push(text);
    } else next = Math.max(next, fateOf(successors.get(before) ?? 0).next);
  }
  return inserted;
}

function counterOf(lines: readonly string[]): (line: string) => number {
  const groups = groupBy(lines, (line) => line);
  return (line) => groups.get(line)?.length ?? 0;
}

/**
 * The hunks whose undo would do more than undo them. A diff cannot tell equal lines apart, so this counts: no line
 * that is older than the change gets rarer, and none returns that the change did not take away. Nor does a
 * reworded copy go that is all which later edits have left of an older line.
 */
function overreaching(sides: Sides, hunks: readonly Hunk[], result: readonly string[]): Hunk[] {
  const { old, written, present } = sides;
  const [inOld, inPresent, inResult] = [counterOf(old), counterOf(present), counterOf(result)];
  const taken = counterOf(sides.taken);
  const given = counterOf(hunks.flatMap(({ added }) => textsAt(written, added)));
  const isWrong = (line: string): boolean =>
    hasWords(line) &&
    (inResult(line) < Math.min(inOld(line), inPresent(line)) ||
      (taken(line) > 0 && inResult(line) > inPresent(line) + Math.max(0, taken(line) - given(line))));
  const goneSince = old.filter((line) => inResult(line) === 0 && taken(line) === 0);
  const left = goneSince.length > 0 ? featuresOf(result.join('\n')) : new Set<number>();
  const unheld = goneSince.slice(0, MAX_COMPARED_LINES).map(featuresOf);
  const isLastCopy = (line: string): boolean => {
    const own = featuresOf(unheld.length > 0 && inPresent(line) > 0 ? line : '');
    return unheld.some(
      (words) => shareIn(words, own) >= HELD_SHARE && [...words].some((word) => own.has(word) && !left.has(word)),
    );
  };
  return hunks.filter(
    ({ removed, added }) =>
      textsAt(old, removed).some(isWrong) || textsAt(written, added).some((line) => isWrong(line) || isLastCopy(line)),
  );
}

type TakenBack =
  | { text: string /** Whether a line was put together from the words of two edits. */; mergedWords: boolean }
  | { text?: undefined /** The hunks that a later edit is in the way of. */; conflicts: Hunk[] };

/** `all` are the change's hunks, of which `hunks` are taken back. */
export function takeBack(before: string, after: string, hunks: readonly Hunk[], now: string, all = hunks): TakenBack {
  const [old, present] = [linesOf(before), linesOf(now)];
  const taken = hunks.flatMap(({ removed }) => textsAt(old, removed));
  const sides = { old, written: linesOf(after), present, taken, ...followLines(after, now) };
  const undos: Undo[] = [];
  const conflicts: Hunk[] = [];
  const merged = new Map<number, string>();
  for (const hunk of hunks) {
    const undo = undoOf(sides, hunk);
    // A date that a later edit has renewed stays as it is.
    if (hunk.isMinor && undo?.merged.size !== 0) continue;
    if (!undo || [...undo.merged.keys()].some((place) => merged.has(place))) conflicts.push(hunk);
    else {
      undos.push(undo);
      for (const [place, line] of undo.merged) merged.set(place, line);
    }
  }
  if (conflicts.length > 0) return { conflicts };

  const leaving = new Set(undos.flatMap((undo) => undo.leaving));
  const lines = returnedLines(sides, [before, after], undos, all).flatMap((some, at) =>
    some.concat(leaving.has(at) ? [] : (merged.get(at) ?? present[at] ?? [])),
  );
  const wrong = overreaching(sides, hunks, lines);
  if (wrong.length > 0) return { conflicts: wrong };
  if (lines.length === present.length && lines.every((line, at) => line === present[at]))
    return { text: now, mergedWords: false };
  const layout = now || before;
  const end = lines.length > 0 && layout.endsWith('\n') ? '\n' : '';
  return { text: withLayoutOf(layout, lines.join('\n') + end), mergedWords: merged.size > 0 };
}
