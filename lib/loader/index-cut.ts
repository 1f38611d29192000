import { cleanLines, wholeLines } from '../document/clean-text';
import { readFrontmatter } from '../document/frontmatter';
import { type Line, trimLines } from '../document/lines';

export const INDEX_NAME = 'MEMORY.md';
/** The share of either limit from which an index counts as nearly full. */
export const NEARLY_FULL = 0.9;
export const MAX_INDEX_LINES = 200;
/** In UTF-16 units, not bytes. */
export const MAX_INDEX_LENGTH = 25_000;

/** How full an index is, counted after frontmatter and comments are removed. */
export interface IndexMeter {
  lines: number;
  length: number;
  /** The fuller of the two limits, where 1 is the limit. */
  fill: number;
  cut?: {
    by: 'lines' | 'size';
    /** The source line of the last text that Claude gets. */
    lastLine: number;
    lostLines: number;
  };
}

function sanitised(lines: readonly Line[], keepsQuotes: boolean): Line[] {
  return lines.flatMap(({ text, source }) =>
    text
      .replace(/\r$/, '')
      .split(/[\r\u2028\u2029]/)
      .map((piece) => piece.replace(/(?![\t\u200D])[\p{Cc}\p{Cf}]/gu, ''))
      .map((piece) => ({ source, text: keepsQuotes ? piece : piece.replace(/^(?:> )+/, '') })),
  );
}

/** How many lines Claude Code counts, and the first 200, each with the lines of the file that it holds. */
function countedLines(all: readonly Line[]): { count: number; first: Line[][] } {
  const first: Line[][] = [];
  let count = 0;
  for (const line of all) {
    if (!line.continues || count === 0) count += 1;
    if (count > MAX_INDEX_LINES) continue;
    if (first.length < count) first.push([]);
    first.at(-1)?.push(line);
  }
  return { count, first };
}

const lengthOf = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + line.text.length + 1, -1);

/** As much of one counted line as fits the size. */
function fitting(lines: readonly Line[]): Line[] {
  let left = MAX_INDEX_LENGTH;
  return lines.flatMap((line) => {
    const room = left;
    left -= line.text.length + 1;
    return room > 0 ? { ...line, text: line.text.slice(0, room) } : [];
  });
}

/** Cuts an index's clean lines as Claude Code does: 200 lines, then 25,000 units at a line end. */
export function cutIndex(all: readonly Line[], { keepsQuotes = false } = {}): { lines: Line[]; meter: IndexMeter } {
  const length = Math.max(0, lengthOf(all));
  const { count, first } = countedLines(all);
  const fill = Math.max(count / MAX_INDEX_LINES, length / MAX_INDEX_LENGTH);
  const meter: IndexMeter = { lines: count, length, fill };
  const fit: Line[][] = [];
  let used = -1;
  for (const lines of first) {
    used += lengthOf(lines) + 1;
    if (used <= MAX_INDEX_LENGTH) fit.push(lines);
    else if (fit.length === 0) fit.push(fitting(lines));
  }
  const kept = fit.flat();
  if (fill > 1) {
    const by = used > MAX_INDEX_LENGTH ? 'size' : 'lines';
    meter.cut = { by, lastLine: kept.at(-1)?.source ?? 0, lostLines: all.length - kept.length };
  }
  return { lines: trimLines(sanitised(kept, keepsQuotes)), meter };
}

/** The agent whose index a path names, for where no loader's entry is at hand. */
export const agentOfIndex = (path: string): string | undefined =>
  /[\\/]agent-memory(?:-local)?[\\/]([^\\/]+)[\\/]MEMORY\.md$/.exec(path)?.[1];

/**
 * The same for text that is not on a disk, such as an editor's. It runs in a browser too. The index of an `agent` keeps
 * its frontmatter, comments and quote marks, and they count toward the limits.
 */
export function cutIndexText(text: string, agent?: string): { lines: Line[]; meter: IndexMeter } {
  if (agent) return cutIndex(wholeLines(text), { keepsQuotes: true });
  return cutIndex(cleanLines(text, readFrontmatter(text)?.end ?? 0));
}
