// One line of an index often lists several notes: `- Ops: [a](a.md) — first · [b](b.md)`.

import { matchesOf } from '../../base/matches';
import type { Span } from '../code';
import type { Reference } from '../references';
import type { SourceLine } from '../source-lines';
import type { TextEdit } from './text-edits';

/** A link with the words that follow it. Its offsets are the file's. */
export interface LineItem {
  link: Reference;
  /** Those in its words. */
  others: Reference[];
  start: number;
  /** Where the link ends, and where its words do. */
  linkEnd: number;
  end: number;
}

/** Splitting a line is quadratic in its links. A longer one is edited as a whole. */
const MAX_LINE_LENGTH = 10_000;
/** While a line is split, each reference is one `OPENER` and then `FILLER`s, so that the signs within it do not count. */
const [OPENER, FILLER] = ['\uE000', '\uE001'];
const SURE_DIVIDER = ' [/|·•] {1,4}| ?[・｜／] ?';
const LOOSE_DIVIDER = `[,;，、；] ?|(?<=${FILLER})(?: ?[/|·•+] ?| {1,4})`;
/** After a loose divider, a link that a sentence goes on from is no item. */
const ITEM_GOES_ON = ` *(?:[.。]?$|[—–:：(（,;，、；/|·•+${OPENER}-])`;
const DIVIDER = new RegExp(
  `(?:${SURE_DIVIDER})(?=${OPENER})|(?:${LOOSE_DIVIDER})(?=${OPENER}${FILLER}*${ITEM_GOES_ON})`,
  'g',
);
/** What may stand before the first item: no word, or a label. */
const LEAD_IN = /^[^\p{L}\p{N}]*$|[:：—–|*]\s*$/u;

/** A reference with the backticks or stars around it, counted from the start of its line. */
function spanOf({ text, start: first }: SourceLine, { markup, start, end }: Reference): Span {
  let [from, to] = [(markup?.[0] ?? start) - first, (markup?.[1] ?? end) - first];
  while (/[`*]/.test(text.charAt(to)) && text[from - 1] === text[to]) [from, to] = [from - 1, to + 1];
  return [from, to];
}

/** The items of a line that has `references`. In a table, they are those of the first cell that has any. */
export function itemsOf(line: SourceLine, references: readonly Reference[]): LineItem[] {
  if (line.text.length > MAX_LINE_LENGTH) return [];
  const placed: { reference: Reference; span: Span }[] = [];
  let shape = '';
  for (const reference of references.toSorted((a, b) => a.start - b.start)) {
    const span = spanOf(line, reference);
    if (span[0] < shape.length) continue;
    shape = `${shape}${line.text.slice(shape.length, span[0])}${OPENER}`.padEnd(span[1], FILLER);
    placed.push({ reference, span });
  }
  const first = placed[0]?.span[0];
  if (first === undefined || !LEAD_IN.test(line.text.slice(line.prefix.length, first))) return [];
  shape += line.text.slice(shape.length);
  const bar = line.kind === 'table-row' ? shape.indexOf('|', first) : -1;
  shape = shape.slice(0, bar < 0 ? undefined : bar).trimEnd();
  const dividers = matchesOf(DIVIDER, shape).filter(({ index }) => index > first);
  return [first, ...dividers.map(({ 0: divider, index }) => index + divider.length)].flatMap((from, at) => {
    const to = shape.slice(0, dividers[at]?.index).trimEnd().length;
    const [own, ...others] = placed.filter(({ span }) => from <= span[0] && span[0] < to);
    if (!own) return [];
    const [start, linkEnd, end] = [line.start + from, line.start + own.span[1], line.start + to];
    return { link: own.reference, others: others.map(({ reference }) => reference), start, linkEnd, end };
  });
}

/** The edits that take some of a line's items out, each with one divider. At least one must stay. */
export function withoutItems(items: readonly LineItem[], leaving: readonly LineItem[]): TextEdit[] {
  const firstStaying = items.findIndex((item) => !leaving.includes(item));
  return items.flatMap((item, at) => {
    if (!leaving.includes(item)) return [];
    const [start, end] = at < firstStaying ? [item.start, items[at + 1]?.start] : [items[at - 1]?.end, item.end];
    return start === undefined || end === undefined ? [] : { start, end, text: '' };
  });
}
