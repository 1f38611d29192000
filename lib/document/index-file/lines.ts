import { cleanLines } from '../clean-text';
import { readFrontmatter } from '../frontmatter';
import { countNewlines } from '../lines';
import { MemoryDocument } from '../model';
import { WORDINGS } from '../wording';
import { isDated } from './signs';

/** One line of an index. A `frame` is the head of a table of links; a `pointer` is the top line that a repair wrote. */
export interface IndexLine {
  kind: 'blank' | 'comment' | 'heading' | 'frame' | 'link' | 'content' | 'pointer';
  text: string;
  /** Its own line end. Missing on a new line, and on a last line that has none. */
  eol?: string;
  /** The source line, or 0 for a new one. */
  line: number;
  /** The memories that it leads to. */
  targets: readonly string[];
  /** What it stands under, outermost first: headings, the head of its table, the entry that it is indented below. */
  under: readonly IndexLine[];
  fenced?: boolean;
}

export interface IndexText {
  /** The byte-order mark and the frontmatter, which stay as they are. */
  head: string;
  rows: IndexLine[];
  eol: string;
}

const STARTS_WITH_LINK =
  /^\s{0,12}(?:[-*+|]\s{0,8}|\d{1,5}[.)]\s{1,8})?(?:\*\*)?(?:\[\[|\[[^\n]{0,300}?\][([:]|`?[^\s`]{1,300}\.md\b)/;
const TABLE_RULE = /^\s{0,12}\|?[ :]{0,8}-[-:| ]*\|[-:| ]*$/;

export function newRow(kind: IndexLine['kind'], text = '', targets: readonly string[] = []): IndexLine {
  return { kind, text, line: 0, targets, under: [] };
}

export function levelOf(heading: IndexLine): number {
  return /^ {0,3}(#+)/.exec(heading.text)?.[1]?.length ?? 0;
}

export function titleOf(heading: IndexLine): string {
  return heading.text.replace(/^ {0,3}#+/, '').trim();
}

/** An entry starts with a link, or is the index's best line for some memory: a log that names one in passing is not. */
function markLinks(rows: readonly IndexLine[]): void {
  for (const row of rows) if (STARTS_WITH_LINK.test(row.text) && !isDated(row.text, 'at-start')) row.kind = 'link';
  const listed = new Set(rows.flatMap((row) => (row.kind === 'link' ? row.targets : [])));
  const mentions = rows.filter((row) => row.targets.length > 0);
  for (const row of [...mentions.filter(({ text }) => !isDated(text)), ...mentions]) {
    if (row.targets.every((target) => listed.has(target))) continue;
    row.kind = 'link';
    for (const target of row.targets) listed.add(target);
  }
}

function markFrames(rows: readonly IndexLine[]): void {
  let frame: IndexLine[] = [];
  rows.forEach((row, at) => {
    const above = rows[at - 1];
    if (!row.text.includes('|')) frame = [];
    else if (above?.kind === 'content' && TABLE_RULE.test(row.text)) frame = [above, row];
    else if (row.kind === 'link') for (const each of frame) each.kind = 'frame';
  });
}

function markContext(rows: readonly IndexLine[]): void {
  let headings: IndexLine[] = [];
  let frame: IndexLine[] = [];
  let entry: IndexLine | undefined;
  for (const row of rows) {
    if (row.kind === 'heading') headings = headings.filter((each) => levelOf(each) < levelOf(row));
    if (!row.text.includes('|')) frame = [];
    if (!/^\s/.test(row.text)) entry = undefined;
    row.under = [...headings, ...frame, ...(entry && row.kind === 'content' ? [entry] : [])];
    if (row.kind === 'heading') headings = [...headings, row];
    else if (row.kind === 'frame') frame = [...frame.slice(-1), row];
    else if (row.kind === 'link') entry = row;
  }
}

/** Splits an index into rows. `targets` gives the memories that each source line leads to. */
export function readRows(source: string, targets: ReadonlyMap<number, readonly string[]>): IndexText {
  const bodyStart = readFrontmatter(source)?.end ?? 0;
  const closingLineEnd = source.indexOf('\n', source.slice(0, bodyStart).trimEnd().length) + 1 || source.length;
  const head = source.slice(0, bodyStart > 0 ? closingLineEnd : source.startsWith('\uFEFF') ? 1 : 0);
  const first = 1 + countNewlines(head);
  const rows = (source.slice(head.length).match(/[^\n]*\n|[^\n]+/g) ?? []).map((whole, at): IndexLine => {
    const eol = whole.endsWith('\r\n') ? '\r\n' : whole.endsWith('\n') ? '\n' : undefined;
    const line = first + at;
    const text = whole.slice(0, whole.length - (eol?.length ?? 0));
    return { kind: 'content', text, eol, line, targets: [...new Set(targets.get(line))], under: [] };
  });

  const seen = new Set(cleanLines(source, bodyStart).flatMap((line) => (line.text.trim() ? line.source : [])));
  const { lines } = new MemoryDocument(source);
  for (const row of rows) {
    row.fenced = ['code', 'fence'].includes(lines[row.line - 1]?.kind ?? '');
    if (row.fenced) continue;
    if (row.text.trim() === '') row.kind = 'blank';
    else if (!seen.has(row.line)) row.kind = 'comment';
    else if (Object.values(WORDINGS).some(({ linksOnly }) => row.text.startsWith(linksOnly))) row.kind = 'pointer';
    else if (/^ {0,3}#{1,6}\s/.test(row.text) && row.targets.length === 0) row.kind = 'heading';
  }
  markLinks(rows.filter((row) => row.kind === 'content' && !row.fenced));
  markFrames(rows);
  markContext(rows);
  return { head, rows, eol: rows[0]?.eol ?? '\n' };
}

/** The rows with one blank line where moves have left several, and none at either end. */
export function squeezed(rows: readonly IndexLine[]): IndexLine[] {
  const last = rows.findLastIndex((row) => row.kind !== 'blank');
  return rows.filter((row, at) => at <= last && (row.kind !== 'blank' || (rows[at - 1]?.kind ?? 'blank') !== 'blank'));
}

export function writeRows(rows: readonly IndexLine[], eol: string): string {
  return squeezed(rows)
    .map((row) => row.text + (row.eol ?? eol))
    .join('');
}

/** What rows cost in an index, where comments are free. */
export function sizeOf(rows: readonly IndexLine[]): { lines: number; length: number } {
  const counted = rows.filter((row) => row.kind !== 'comment');
  return { lines: counted.length, length: counted.reduce((sum, row) => sum + row.text.length + 1, 0) };
}
