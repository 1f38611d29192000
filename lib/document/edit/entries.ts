// A note's entry in an index: its list item or table row, with the lines that are indented under it.

import { groupBy } from '../../base/group-by';
import { baseNameOf } from '../../base/parent-of';
import { MemoryDocument } from '../model';
import type { Entry } from '../outline';
import type { Reference } from '../references';
import { labelOf, unlink } from './links';
import { applyEdits, removeLines } from './text-edits';

/** Whether a reference leads to a note that is `gone`, to one that is `live`, or to no note. */
export type Judge = (reference: Reference) => 'gone' | 'live' | undefined;

const HAS_WORDS = /[\p{L}\p{N}]/u;
const startOf = ({ markup, start }: Reference): number => markup?.[0] ?? start;
const endOf = ({ markup, end }: Reference): number => markup?.[1] ?? end;

export const lineNumbersOf = ({ line, lastLine }: Entry): number[] =>
  Array.from({ length: lastLine - line + 1 }, (_, at) => line + at);

/** Whether no word stands before a reference on its line. */
export function opensLine(document: MemoryDocument, reference: Reference): boolean {
  const line = document.lines[reference.line - 1];
  return !line || !HAS_WORDS.test(document.text.slice(line.start + line.prefix.length, startOf(reference)));
}

/** The references outside code blocks and comments, which are examples or hidden from Claude. */
export function proseReferences(document: MemoryDocument): Reference[] {
  const { lines } = document;
  return document.references.filter(({ line }) => !['code', 'fence', 'comment'].includes(lines[line - 1]?.kind ?? ''));
}

/**
 * The entries that are about notes which are gone, and about no other. Where a note has an entry that opens with its
 * link, a line that only names it in passing, as a log does, is no entry of it.
 */
export function entriesOfGone(document: MemoryDocument, judge: Judge): Entry[] {
  const verdicts = groupBy(proseReferences(document), judge);
  const gone = new Set(verdicts.get('gone'));
  const liveLines = new Set(verdicts.get('live')?.map(({ line }) => line));
  const nameOf = ({ target }: Reference): string => baseNameOf(target).replace(/\.md$/i, '');
  const listed = new Set([...gone].filter((each) => opensLine(document, each)).map(nameOf));
  return document.entries.filter((entry) => {
    const own = entry.references.filter((each) => gone.has(each));
    const isAbout = (each: Reference): boolean =>
      opensLine(document, each) || (entry.kind !== 'line' && !listed.has(nameOf(each)));
    if (!own.some(isAbout)) return false;
    const numbers = lineNumbersOf(entry);
    const text = numbers.map((line) => document.lines[line - 1]?.text).join('\n');
    // An entry that opens or closes a comment would take the comment's edge with it.
    return !numbers.some((line) => liveLines.has(line)) && text.split('<!--').length === text.split('-->').length;
  });
}

/** What an entry's first line says: the label of a link that opens it, and the rest, a table's cells joined. */
export function wordsOfEntry(document: MemoryDocument, entry: Entry, isOwn: (reference: Reference) => boolean) {
  const { text } = document;
  const line = document.lines[entry.line - 1];
  const own = entry.references.filter(isOwn);
  const opener = own.find((each) => opensLine(document, each));
  const from = line ? line.start + line.prefix.length : 0;
  const edits = own.map((each) => {
    const ticks = each.style === 'code' && !each.markup ? 1 : 0;
    const words = each === opener ? '' : labelOf(text, each);
    return { start: each === opener ? 0 : startOf(each) - ticks - from, end: endOf(each) + ticks - from, text: words };
  });
  const words = applyEdits(text.slice(from, line && line.start + line.text.length), edits);
  const rest = opener ? words.replace(/^[*_]*[\s:：|—–-]*/, '') : words;
  const cells = entry.kind === 'row' ? rest.split(/(?<!\\)\|/) : [rest];
  return {
    label: opener ? labelOf(text, opener) : '',
    rest: cells.flatMap((cell) => (HAS_WORDS.test(cell) ? cell.trim() : [])).join(' — '),
  };
}

/**
 * Takes out the references that `judge` calls `gone`. An entry goes with its lines, unless it says more than its link
 * and `keepWords` is set. There, in prose, and in an entry that also has a `live` reference, only the markup goes.
 */
export function removeLinks(text: string, judge: Judge, { keepWords = false } = {}): string {
  const document = new MemoryDocument(text);
  const isGone = (reference: Reference): boolean => judge(reference) === 'gone';
  const saysMore = (entry: Entry): boolean =>
    entry.lastLine > entry.line || wordsOfEntry(document, entry, isGone).rest !== '';
  const entries = entriesOfGone(document, judge).filter((entry) => !keepWords || !saysMore(entry));
  const edits = proseReferences(document).flatMap((each) => (isGone(each) ? unlink(text, each) : []));
  return removeLines(applyEdits(text, edits), entries.flatMap(lineNumbersOf));
}
