import { diffArrays } from 'diff';
import { endsLine, hasOnlyCarriageReturns } from '../lines';

// Edits of a file's text that keep its byte-order mark, each line's end and its final newline. Lines count from 1.

const BOM = '\uFEFF';
export const MAX_ALIGNED_EDITS = 2000;

export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

interface EndedLine {
  text: string;
  /** Empty on a last line with no newline, and on a new line that has yet to get one. */
  end: string;
}

const bomOf = (text: string): string => (text.startsWith(BOM) ? BOM : '');

function endedLinesOf(text: string): EndedLine[] {
  // Each line is followed by its end.
  const pieces = text.slice(bomOf(text).length).split(/(\r{0,2}\n|\r)/);
  const rows: EndedLine[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const [line = '', end = ''] = [pieces[at], pieces[at + 1]];
    if (line || end) rows.push({ text: line, end });
  }
  return rows;
}

const wantsFinalNewline = (text: string): boolean => /^\uFEFF?$|[\r\n]$/.test(text);

function joined(original: string, rows: readonly EndedLine[], finalNewline = wantsFinalNewline(original)): string {
  const eol = eolOf(original);
  const endOf = (row: EndedLine, at: number): string => (at < rows.length - 1 || finalNewline ? row.end || eol : '');
  return bomOf(original) + rows.map((row, at) => row.text + endOf(row, at)).join('');
}

/** The line end that most of a text's lines have. */
export function eolOf(text: string): '\n' | '\r\n' | '\r' {
  if (hasOnlyCarriageReturns(text)) return '\r';
  return (text.split('\r\n').length - 1) * 2 > text.split('\n').length - 1 ? '\r\n' : '\n';
}

/** A text's lines, without the byte-order mark and their ends. */
export function linesOf(text: string): string[] {
  return endedLinesOf(text).map((row) => row.text);
}

/** A text as the editor holds it: no byte-order mark, and every line end a line feed. */
export function plainText(text: string): string {
  return text.slice(bomOf(text).length).replace(/\r{1,2}\n|\r/g, '\n');
}

/** Applies edits to a text that starts at the offset `base`. Of two that overlap, the one that starts first counts. */
export function applyEdits(text: string, edits: readonly TextEdit[], base = 0): string {
  let result = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start - base < from) continue;
    result += text.slice(from, edit.start - base) + edit.text;
    from = edit.end - base;
  }
  return result + text.slice(from);
}

/** Puts `lines` in place of `count` lines from `first` on. With a `count` of 0, they go before line `first`. */
export function spliceLines(text: string, first: number, count: number, lines: readonly string[]): string {
  const rows = endedLinesOf(text);
  const added = lines.map((line, at) => ({ text: line, end: (at < count && rows[first - 1 + at]?.end) || '' }));
  return joined(text, [...rows.slice(0, first - 1), ...added, ...rows.slice(first - 1 + count)]);
}

export function removeLines(text: string, numbers: Iterable<number>): string {
  const gone = new Set(numbers);
  const kept = endedLinesOf(text).filter((_, at) => !gone.has(at + 1));
  return joined(text, kept);
}

/** Adds a block at the end, after a blank line. */
export function appendBlock(text: string, block: string): string {
  const lines = linesOf(text);
  return spliceLines(text, lines.length + 1, 0, [...(lines.at(-1)?.trim() ? [''] : []), ...linesOf(block)]);
}

/** `edited` in the layout of `original`. Where line ends are mixed, a line keeps its own, also when it is changed. */
export function withLayoutOf(original: string, edited: string): string {
  // Typing on an editor's last, empty line would otherwise take a file's final newline away.
  const text = endsLine(original) && edited !== '' && !endsLine(edited) ? `${edited}\n` : edited;
  const before = endedLinesOf(original);
  const after = linesOf(text).map((line) => ({ text: line, end: '' }));
  const eol = eolOf(original);
  if (before.some((row) => row.end && row.end !== eol)) {
    const comparator = (a: EndedLine, b: EndedLine): boolean => a.text === b.text;
    const parts = diffArrays(before, after, { comparator, maxEditLength: MAX_ALIGNED_EDITS }) ?? [
      { value: after, added: false, removed: false },
    ];
    let [old, next, replaced] = [0, 0, 0];
    for (const { value, added, removed } of parts) {
      const from = added ? old - replaced : old;
      for (let at = 0; !removed && at < value.length; at++) {
        const row = after[next++];
        if (row && (!added || at < replaced)) row.end = before[from + at]?.end ?? '';
      }
      if (!added) old += value.length;
      replaced = removed ? value.length : 0;
    }
  }
  return joined(original, after, endsLine(text));
}
