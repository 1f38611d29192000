// A note's entry in an index: its list item or table row, with the lines that are indented under it.

import { groupBy } from '../../base/group-by';
import { baseNameOf } from '../../base/slash-paths';
import { MemoryDocument } from '../model';
import type { Entry } from '../outline';
import type { Reference } from '../references';
import { itemsOf, type LineItem, withoutItems } from './line-items';
import { labelOf, unlink } from './links';
import { applyEdits, removeLines, type TextEdit } from './text-edits';

/** Whether a reference leads to a note that is `gone`, to one that is `live`, or to no note. */
export type Judge = (reference: Reference) => 'gone' | 'live' | undefined;

const HAS_WORDS = /[\p{L}\p{N}]/u;
const AFTER_LINK = /^[*_]*[\s:：|—–-]*/;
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

/** The items of an entry that lists several notes on its first line. */
export function sharedItems({ lines }: MemoryDocument, { line, references }: Entry): LineItem[] {
  const first = lines[line - 1];
  const items = first && references.length > 1 ? itemsOf(first, references) : [];
  return items.length > 1 ? items : [];
}

/** Those of a line's items that are about a note which is gone, and about no other. */
export const itemsOfGone = (items: readonly LineItem[], judge: Judge): LineItem[] =>
  items.filter(({ link, others }) => judge(link) === 'gone' && !others.some((each) => judge(each) === 'live'));

/** What an item says: the label of its link, and the rest. */
export const wordsOfItem = (text: string, { link, linkEnd, end }: LineItem) => ({
  label: labelOf(text, link),
  rest: text.slice(linkEnd, end).replace(AFTER_LINK, ''),
});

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
    const isList = entry.kind !== 'line' || (own.length > 1 && sharedItems(document, entry).length > 0);
    const isAbout = (each: Reference): boolean => opensLine(document, each) || (isList && !listed.has(nameOf(each)));
    if (!own.some(isAbout)) return false;
    const numbers = lineNumbersOf(entry);
    const text = numbers.map((line) => document.lines[line - 1]?.text).join('\n');
    // An entry that opens or closes a comment would take the comment's edge with it.
    return !numbers.some((line) => liveLines.has(line)) && text.split('<!--').length === text.split('-->').length;
  });
}

/** What an entry's first line says: the label of a link that opens it, and the rest, a table's cells joined. `cuts` are left out. */
export function wordsOfEntry(
  document: MemoryDocument,
  entry: Entry,
  isOwn: (reference: Reference) => boolean,
  cuts: readonly TextEdit[] = [],
) {
  const { text } = document;
  const line = document.lines[entry.line - 1];
  const own = entry.references.filter(isOwn);
  const opener = own.find((each) => opensLine(document, each));
  const from = line ? line.start + line.prefix.length : 0;
  const edits = own.map((each) => {
    const ticks = each.style === 'code' && !each.markup ? 1 : 0;
    const end = endOf(each) + ticks;
    if (each === opener) return { start: from, end, text: '' };
    return { start: startOf(each) - ticks, end, text: labelOf(text, each) };
  });
  const words = applyEdits(text.slice(from, line && line.start + line.text.length), [...cuts, ...edits], from);
  const rest = opener ? words.replace(AFTER_LINK, '') : words;
  const cells = entry.kind === 'row' ? rest.split(/(?<!\\)\|/) : [rest];
  return {
    label: opener ? labelOf(text, opener) : '',
    rest: cells.flatMap((cell) => (HAS_WORDS.test(cell) ? cell.trim() : [])).join(' — '),
  };
}

/**
 * Takes out the references that `judge` calls `gone`. An entry goes with its lines, and an item of a shared line with its
 * words, unless it says more than its link and `keepWords` is set. There, in prose, and in an entry or item that also has
 * a `live` reference, only the markup goes.
 */
export function removeLinks(text: string, judge: Judge, { keepWords = false } = {}): string {
  const document = new MemoryDocument(text);
  const isGone = (reference: Reference): boolean => judge(reference) === 'gone';
  const saysMore = (entry: Entry): boolean =>
    entry.lastLine > entry.line || wordsOfEntry(document, entry, isGone).rest !== '';
  const entries = entriesOfGone(document, judge).filter((entry) => !keepWords || !saysMore(entry));
  const edits = proseReferences(document).flatMap((each) => (isGone(each) ? unlink(text, each) : []));
  const cuts = document.entries.flatMap((entry) => {
    const items = entry.references.some(isGone) ? sharedItems(document, entry) : [];
    const leaving = itemsOfGone(items, judge).filter((item) => !keepWords || wordsOfItem(text, item).rest === '');
    return leaving.length < items.length ? withoutItems(items, leaving) : [];
  });
  return removeLines(applyEdits(text, [...cuts, ...edits]), entries.flatMap(lineNumbersOf));
}
