import { applyEdits } from '../../document/edit/text-edits';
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

/** An index with a new summary in the entry on `line`. Undefined where the entry has no place that is plainly for one. */
export function withSummary(text: string, line: number, old: string, summary: string): string | undefined {
  const { lines, references } = new MemoryDocument(text);
  const entry = lines[line - 1];
  const own = references.filter((each) => each.line === line);
  const [first] = own;
  if (!entry || !first) return undefined;
  const replaced = (start: number, end: number, words: string) => applyEdits(text, [{ start, end, text: words }]);
  if (entry.kind === 'table-row') {
    const cell = summaryCell(entry, own, old);
    if (!cell) return undefined;
    const start = cell.start + (cell.words.startsWith(' ') ? 1 : 0);
    return replaced(start, Math.max(start, cell.start + cell.words.trimEnd().length), summary.replaceAll('|', '\\|'));
  }
  const [from, to] = (first.markup ?? [first.start, first.end]).map((at) => at - entry.start) as [number, number];
  // The link opens the entry, at most in bold type or as code.
  const marks = entry.text.slice(entry.prefix.length, from);
  if (entry.kind === 'item' && /^[*`]*$/.test(marks)) {
    const closing = entry.text.startsWith([...marks].reverse().join(''), to) ? marks.length : 0;
    return replaced(entry.start + to + closing, entry.start + entry.text.length, ` — ${summary}`);
  }
  const at = old ? entry.text.indexOf(old, to) : -1;
  return at < 0 ? undefined : replaced(entry.start + at, entry.start + at + old.length, summary);
}
