// An index is merged in two passes. First each entry stands as one placeholder line, which settles what is listed and
// in which order. Then each placeholder gets its words, merged on their own.

import { groupBy } from '../../base/group-by';
import { plainText, withLayoutOf } from '../edit/text-edits';
import { MemoryDocument } from '../model';
import { type MemoryMerge, mergeNote, type Preference, preferred, type ThreeTexts } from './merge-note';
import { type MergeConflict, mergeTexts } from './merge-texts';

/** No text file holds this character, so no line can be taken for a placeholder. */
const PLACEHOLDER = '\0';

const isPlaceholder = (line: string): boolean => line.startsWith(PLACEHOLDER);
const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);
const isProse = (line: string): boolean => hasWords(line) && !isPlaceholder(line);
const isHeading = (line: string): boolean => line.startsWith('#');
const startsSection = (line = ''): boolean => line.trim() === '' || isHeading(line);

/** An index's lines, and its entries by the note that each names first. */
function readListings(text: string) {
  const document = new MemoryDocument(text);
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const linking = document.entries.filter(({ references }) => references.length > 0);
  const listings = linking.map(({ line, lastLine, references }, at) => {
    const count = (linking[at + 1]?.line ?? Number.POSITIVE_INFINITY) > lastLine ? lastLine - line + 1 : 1;
    const target = (references[0]?.target ?? '').replace(/^\.\//, '').normalize('NFC');
    return { target, line, count, text: lines.slice(line - 1, line - 1 + count).join('\n') };
  });
  return { lines, byTarget: groupBy(listings, ({ target }) => target) };
}

function withPlaceholders({ lines, byTarget }: ReturnType<typeof readListings>, targets: Set<string>): string[] {
  const result: (string | undefined)[] = [...lines];
  for (const [target, [{ line, count }]] of byTarget)
    if (targets.has(target)) result.fill(undefined, line - 1, line - 1 + count)[line - 1] = PLACEHOLDER + target;
  return result.filter((line) => line !== undefined);
}

/** The lines of `side` without those of `base` that `other` has taken out. */
function withoutRemoved(side: readonly string[], base: readonly string[], other: readonly string[]): string[] {
  const [had, kept] = [new Set(base), new Set(other)];
  return side.filter((line) => !had.has(line) || kept.has(line) || !hasWords(line));
}

/** Their lines, with each run of ours that they lack put after the line that it follows on our side. */
function interleaved(conflict: MergeConflict): string[] {
  let result = withoutRemoved(conflict.theirs, conflict.base, conflict.ours);
  let [from, run]: [number, { line: string; heading?: string }[]] = [0, []];
  // The same words under another heading say something else.
  const placeOf = (line: string, heading: string | undefined, start: number): number =>
    result.findIndex(
      (each, at) =>
        at >= start && each === line && (!isProse(line) || result.slice(0, at + 1).findLast(isHeading) === heading),
    );
  const insertBefore = (end: number): number => {
    const news = run.filter(({ line, heading }) => !isProse(line) || placeOf(line, heading, 0) < 0);
    const added = run.some(({ line }) => hasWords(line)) ? news.map(({ line }) => line) : [];
    // An entry stays in its section, so it passes their new entries and not their new heading.
    let at = startsSection(added[0]) && added.some(isHeading) ? end : from;
    while (at < end && added[0]?.trim() === '' && result[at]?.trim() === '' && !isProse(added[1] ?? '')) {
      added.shift();
      at += 1;
    }
    while (at < end && !startsSection(result[at])) at += 1;
    if (added.at(-1)?.trim() === '' && result[at]?.trim() === '') added.pop();
    result = result.slice(0, at).concat(added, result.slice(at));
    run = [];
    return Math.max(at, end) + added.length;
  };
  let heading: string | undefined;
  for (const line of withoutRemoved(conflict.ours, conflict.base, conflict.theirs)) {
    if (isHeading(line)) heading = line;
    // A line without words, such as the rule under a table's head, is shared only where it follows a shared line.
    const isSharedRule = run.length === 0 && line.trim() !== '' && result[from] === line;
    const anchor = hasWords(line) || isSharedRule ? placeOf(line, heading, from) : -1;
    if (anchor < 0) run.push({ line, heading });
    else from = insertBefore(anchor) + 1;
  }
  insertBefore(result.length);
  return result;
}

/** Whether both sides replaced one line of prose, each with other words. */
function rewordsProse({ base, ours, theirs }: MergeConflict): boolean {
  const isOnlyIn = (side: string[], ...others: string[][]): boolean =>
    side.some((line) => isProse(line) && others.every((other) => !other.includes(line)));
  return isOnlyIn(base, ours, theirs) && isOnlyIn(ours, base, theirs) && isOnlyIn(theirs, base, ours);
}

/** Puts an entry that the order lost back after the line that it follows in `side`. */
function putBack(lines: string[], placeholder: string, side: readonly string[]): void {
  const before = side.slice(0, side.indexOf(placeholder)).findLast((line) => hasWords(line) && lines.includes(line));
  lines.splice(before === undefined ? 0 : lines.indexOf(before) + 1, 0, placeholder);
}

/**
 * Merges an index by entry. Entries that were added, removed or moved never conflict: only one entry or line that both
 * sides reworded does. `stays` names the notes that keep their entry even where one side took it out.
 */
export function mergeIndex(
  texts: ThreeTexts,
  preference: Preference = 'both',
  stays: ReadonlySet<string> = new Set(),
): MemoryMerge {
  const read = (text = '') => readListings(plainText(text));
  const [base, ours, theirs] = [read(texts.base), read(texts.ours), read(texts.theirs)];
  const sides = [base, ours, theirs];
  // A note that several lines start with is no one entry, and its lines merge as any others do.
  const isSingle = (target: string): boolean => sides.every(({ byTarget }) => (byTarget.get(target)?.length ?? 1) < 2);
  const targets = new Set(sides.flatMap(({ byTarget }) => [...byTarget.keys()]).filter(isSingle));
  const [baseOrder = [], ourOrder = [], theirOrder = []] = sides.map((side) => withPlaceholders(side, targets));
  let isClean = true;

  const wordsOf = (target: string): string | undefined => {
    const [was, mine, other] = sides.map(({ byTarget }) => byTarget.get(target)?.[0].text);
    if (mine === undefined || other === undefined) {
      const left = mine ?? other;
      return left !== was || stays.has(target) ? left : undefined;
    }
    if (mine === other || other === was) return mine;
    if (mine === was) return other;
    if (was === undefined) return `${other}\n${mine}`;
    const merged = mergeNote({ base: was, ours: mine, theirs: other }, preference);
    isClean &&= merged.isClean;
    return merged.text;
  };
  const settle = (conflict: MergeConflict): string[] => {
    if (!rewordsProse(conflict)) return interleaved(conflict);
    isClean = false;
    return preference === 'both' ? interleaved(conflict) : preferred(conflict, preference);
  };

  const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  const order = mergeTexts(joined(baseOrder), joined(ourOrder), joined(theirOrder), settle).text.split('\n');
  order.pop();
  const words = new Map([...targets].map((target) => [PLACEHOLDER + target, wordsOf(target)]));
  const listed = new Set(order);
  for (const side of [theirOrder, ourOrder])
    for (const line of side) {
      if (words.get(line) === undefined || listed.has(line)) continue;
      putBack(order, line, side);
      listed.add(line);
    }
  const lines = order.flatMap((line) => {
    if (!words.has(line)) return line;
    return listed.delete(line) ? (words.get(line) ?? []) : [];
  });
  return { text: texts.ours === '' ? joined(lines) : withLayoutOf(texts.ours, joined(lines)), isClean };
}
