// Takes hunks of an earlier change out of a text that may have been edited since.

import { diff3Merge } from 'node-diff3';
import { diffTexts } from '../document/diff/text-diff';
import { linesOf, withLayoutOf } from '../document/edit/text-edits';
import { featuresOf, similarity } from '../document/similarity';
import { followLines } from './follow-lines';
import type { Hunk } from './hunks';

/** A later line that shares this much with one of the change is a rewrite of it. */
const REWRITE_SIMILARITY = 0.3;
const MAX_COMPARED_LINES = 50;
const MAX_MERGED_LENGTH = 4000;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const wordsOf = (line: string): string[] => Array.from(segmenter.segment(line), ({ segment }) => segment);

/** A paragraph is often one line, so two edits of a line need not touch the same words. Undefined if they do. */
function takeBackWords(before: string, after: string, now: string): string | undefined {
  if (before.length + after.length + now.length > MAX_MERGED_LENGTH) return undefined;
  const regions = diff3Merge(wordsOf(now), wordsOf(after), wordsOf(before));
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : undefined;
}

export interface TakenBack {
  text: string;
  /** The hunks with a line that a later edit rewrote. Such a line stays as it is. */
  stuck: Hunk[];
  /** Whether a line was put together from the words of two edits. */
  mergedWords: boolean;
}

/** `all` are the change's hunks, of which `hunks` are taken back. */
export function takeBack(before: string, after: string, hunks: readonly Hunk[], now: string, all = hunks): TakenBack {
  const [old, written, present] = [linesOf(before), linesOf(after), linesOf(now)];
  const { fateOf, fresh } = followLines(after, now);
  const rows: string[][] = present.map((line) => [line]);
  const oldLines = new Set(old);

  const rewriteOf = (line: number, { removed }: Hunk): number | undefined => {
    const { at, replacements, counterpart } = fateOf(line);
    if (at !== undefined) return undefined;
    const features = featuresOf(written[line - 1] ?? '');
    const [best] = replacements
      .slice(0, MAX_COMPARED_LINES)
      .map((place) => ({ place, score: similarity(features, featuresOf(present[place] ?? '')) }))
      .filter(({ score }) => score >= REWRITE_SIMILARITY)
      .sort((a, b) => b.score - a.score);
    const place = best?.place ?? (removed.length > 0 ? counterpart : undefined);
    // A line that is as it was before the change has been taken back already.
    return place === undefined || oldLines.has(present[place] ?? '') ? undefined : place;
  };

  const stuck = new Set<Hunk>();
  /** The lines to bring back, each with the position of the line that replaced it. */
  const returning = new Map<number, number | undefined>();
  let mergedWords = false;
  for (const hunk of hunks) {
    const { removed, added } = hunk;
    const rewrites = added.map((line) => rewriteOf(line, hunk));
    const isPaired = removed.length === added.length;
    if (!isPaired && rewrites.some((place) => place !== undefined)) {
      stuck.add(hunk);
      if (removed.length > 0) continue;
    }
    const places = added.map((line) => fateOf(line).at);
    for (const place of places) if (place !== undefined) rows[place] = [];
    const first = places.find((place) => place !== undefined);
    for (const [row, line] of removed.entries()) {
      const place = isPaired ? rewrites[row] : undefined;
      if (place === undefined) returning.set(line, isPaired ? places[row] : first);
      else if (!hunk.isMinor) {
        const merged = takeBackWords(old[line - 1] ?? '', written[(added[row] ?? 0) - 1] ?? '', present[place] ?? '');
        if (merged === undefined) stuck.add(hunk);
        else [rows[place], mergedWords] = [[merged], true];
      }
    }
  }

  // An old line that stays replaced still keeps its place in the order, through the line that replaced it.
  const successors = new Map(all.flatMap(({ removed, added }) => removed.map((line) => [line, added.at(-1)] as const)));
  const inserted: string[][] = [...present.map(() => []), []];
  let next = 0;
  for (const line of diffTexts(before, after).lines) {
    if (line.after) next = fateOf(line.after).next;
    else if (line.before) {
      // A line that someone has put back already is not added twice.
      const copies = fresh.get(line.text) ?? [];
      const copy = line.text.trim() ? copies[0] : copies.find((place) => place === next);
      if (copy !== undefined) {
        copies.splice(copies.indexOf(copy), 1);
        if (copy === next) next += 1;
      } else if (returning.has(line.before)) {
        next = Math.max(next, returning.get(line.before) ?? 0);
        inserted[next]?.push(line.text);
      } else next = Math.max(next, fateOf(successors.get(line.before) ?? 0).next);
    }
  }

  const lines = inserted.flatMap((some, at) => [...some, ...(rows[at] ?? [])]);
  const layout = now || before;
  const end = lines.length > 0 && layout.endsWith('\n') ? '\n' : '';
  const text =
    lines.join('\n') === present.join('\n') && lines.length === present.length ? now : lines.join('\n') + end;
  return {
    text: text === now ? now : withLayoutOf(layout, text),
    stuck: [...stuck].filter(({ isMinor }) => !isMinor),
    mergedWords,
  };
}
