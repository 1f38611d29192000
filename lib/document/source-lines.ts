import type { VerbatimBlock } from './code';
import { withLineFeeds } from './lines';

export type LineKind =
  | 'frontmatter'
  | 'blank'
  | 'comment'
  /** The line that opens or closes fenced code. */
  | 'fence'
  | 'code'
  | 'heading'
  /** A horizontal rule, or a heading's underline. */
  | 'divider'
  /** The first line of a list item. */
  | 'item'
  | 'table-head'
  | 'table-divider'
  | 'table-row'
  | 'quote'
  | 'text';

/** A line of a file as it is on disk, with what Markdown makes of it. */
export interface SourceLine {
  /** From 1. */
  number: number;
  kind: LineKind;
  /** Without the byte-order mark and the line end. */
  text: string;
  /** The offset of `text` in the file. */
  start: number;
  /** The width of its leading white space, a tab counting as four. */
  indent: number;
  /** What stands before its words: the indent, and a bullet, number, `#` or `>` with the space after it. */
  prefix: string;
  /** For a heading. */
  level?: number;
}

const OPENING = /^([ \t]*)(?:(#{1,6})(?:[ \t]+|$)|((?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$))|((?:>[ \t]?){1,16}))?/;
const DIVIDER = /^(?:-{3,200}|\*{3,200}|_{3,200}|={3,200})$/;
const isDivider = (text: string): boolean =>
  text.length < 400 && /^[-*_= \t]+$/.test(text) && DIVIDER.test(text.replace(/[ \t]/g, ''));
const isTableDivider = (text: string): boolean => /^[-:| \t]+$/.test(text) && text.includes('|') && text.includes('-');

/** A Latin letter, or one from kana to Hangul. */
const isLetter = (code: number): boolean =>
  ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || (code > 0x3040 && code <= 0xd7a3);

function proseLine(number: number, text: string, start: number): SourceLine {
  // Most lines open with a word or a plain bullet.
  const isBullet = text.startsWith('- ');
  if (text.length > 2 && isLetter(text.charCodeAt(isBullet ? 2 : 0))) {
    const kind = isBullet ? 'item' : 'text';
    return { number, kind, text, start, indent: 0, prefix: isBullet ? '- ' : '', level: undefined };
  }
  const [prefix = '', space = '', hashes, bullet, quote] = OPENING.exec(text) ?? [];
  const indent = space.includes('\t') ? space.replaceAll('\t', '    ').length : space.length;
  let kind: LineKind = hashes ? 'heading' : bullet ? 'item' : quote ? 'quote' : 'text';
  if (text.trim() === '') kind = 'blank';
  else if ('-*_='.includes(text.charAt(space.length)) && isDivider(text)) kind = 'divider';
  return { number, kind, text, start, indent, prefix, level: hashes?.length };
}

/** Tables and underlined headings show only from the line below their first. */
function markByNeighbours(lines: readonly SourceLine[]): void {
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as SourceLine;
    const above = at > 0 ? lines[at - 1] : undefined;
    if (line.kind !== 'divider' && !line.text.includes('|')) continue;
    const inTable = above?.kind === 'table-divider' || above?.kind === 'table-row';
    const hasCells = inTable ? line.text.includes('|') : line.text.startsWith('|', line.prefix.length);
    if (above?.kind === 'text' && above.text.includes('|') && line.kind !== 'code' && isTableDivider(line.text)) {
      above.kind = 'table-head';
      line.kind = 'table-divider';
    } else if (line.kind === 'text' && hasCells) {
      // Rows that have lost their head are still rows.
      line.kind = isTableDivider(line.text) ? 'table-divider' : 'table-row';
    }
    if (line.kind === 'table-divider' && above?.kind === 'table-row') above.kind = 'table-head';
    if (line.kind !== 'divider' || above?.kind !== 'text' || above.indent > 0) continue;
    const opensBlock = ['blank', 'frontmatter', 'comment', undefined].includes(lines[at - 2]?.kind);
    if (opensBlock && /^[-=]+\s*$/.test(line.text))
      Object.assign(above, { kind: 'heading', level: line.text.startsWith('=') ? 1 : 2 });
  }
}

/** Every line of a file. */
export function readSourceLines(written: string, bodyStart: number, blocks: readonly VerbatimBlock[]): SourceLine[] {
  const frontmatterEnd = written.slice(0, bodyStart).trimEnd().length;
  const source = withLineFeeds(written);
  const lines: SourceLine[] = [];
  for (let start = source.startsWith('\uFEFF') ? 1 : 0; start < source.length; ) {
    const next = source.indexOf('\n', start) + 1 || source.length + 1;
    let end = next - 1;
    while (end > start && source[end - 1] === '\r') end -= 1;
    const text = source.slice(start, end);
    const line = proseLine(lines.length + 1, text, start);
    if (start < frontmatterEnd) line.kind = 'frontmatter';
    lines.push(line);
    start = next;
  }
  for (const { kind, line: first, lastLine, closed } of blocks) {
    for (const line of lines.slice(first - 1, lastLine)) {
      const isFence = kind === 'fenced' && (line.number === first || (closed && line.number === lastLine));
      line.kind = kind === 'comment' ? kind : isFence ? 'fence' : 'code';
    }
  }
  markByNeighbours(lines);
  return lines;
}

/** A line's words, without its bullet or heading marks. */
export const wordsOf = ({ text, prefix }: SourceLine): string => text.slice(prefix.length).trimEnd();
