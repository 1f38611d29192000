import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';
import type { SourceLine } from '../../document/source-lines';

/** The cell that holds a row's summary: the wordiest that names no file, and of those one that has the old summary. */
function summaryCell({ text, start }: SourceLine, references: readonly Reference[], old: string) {
  const cells = [...text.matchAll(/(?:\\.|[^|\\])+/g)]
    .map(({ 0: words, index }) => ({ words, start: start + index, end: start + index + words.length }))
    .filter(({ words, start: from, end }) => words.trim() || (from > start && end < start + text.length))
    .filter((cell) => !references.some((each) => cell.start <= each.start && each.start < cell.end));
  const letters = ({ words }: { words: string }): number => words.match(/\p{L}/gu)?.length ?? 0;
  return cells.find(({ words }) => old && words.includes(old)) ?? cells.sort((a, b) => letters(b) - letters(a))[0];
}

function summaryEdit(
  line: SourceLine,
  references: readonly Reference[],
  old: string,
  summary: string,
): TextEdit | undefined {
  const [first] = references;
  if (!first) return undefined;
  if (line.kind === 'table-row') {
    const cell = summaryCell(line, references, old);
    if (!cell) return undefined;
    const start = cell.start + (cell.words.startsWith(' ') ? 1 : 0);
    return {
      start,
      end: Math.max(start, cell.start + cell.words.trimEnd().length),
      text: summary.replaceAll('|', '\\|'),
    };
  }
  const [from, to] = (first.markup ?? [first.start, first.end]).map((at) => at - line.start) as [number, number];
  // The link opens the entry, at most in bold type or as code.
  const marks = line.text.slice(line.prefix.length, from);
  if (line.kind === 'item' && /^[*`]*$/.test(marks)) {
    const closing = line.text.startsWith([...marks].reverse().join(''), to) ? marks.length : 0;
    return { start: line.start + to + closing, end: line.start + line.text.length, text: ` — ${summary}` };
  }
  const at = old ? line.text.indexOf(old, to) : -1;
  return at < 0 ? undefined : { start: line.start + at, end: line.start + at + old.length, text: summary };
}

/** An index with a new summary in the entry on `line`. Undefined where the entry has no place that is plainly for one. */
export function withSummary(text: string, line: number, old: string, summary: string): string | undefined {
  const { lines, references } = new MemoryDocument(text);
  const entry = lines[line - 1];
  const own = references.filter((each) => each.line === line);
  const edit = entry && summaryEdit(entry, own, old, summary);
  return edit && applyEdits(text, [edit]);
}
