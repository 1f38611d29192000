import { joinLines, type Line } from '../document/lines';
import { tokensOfLines } from '../document/tokens';
import { type Context, type Entry, type Explanation, REASONS } from './types';

const HEADING_PREFIX = '[text of this file, not a heading from Claude Code] ';

/** The same entry under another reason. A skipped file gives Claude no lines. */
export function withReason<T extends Partial<Entry>>(
  entry: T,
  { reason, values }: Explanation,
): T & Explanation & Pick<Entry, 'status'> {
  const status = REASONS[reason];
  // Not spread: that would give each of 10,000 notes a shape of its own in memory.
  return Object.assign({}, entry, { reason, values, status, lines: status === 'skipped' ? undefined : entry.lines });
}

export function isLoaded(entry: Pick<Entry, 'status'>): boolean {
  return entry.status === 'loaded' || entry.status === 'truncated';
}

/** All the memory that a conversation starts with, and so pays for. */
export const entriesAtStart = (context?: Context): Entry[] =>
  context ? [...context.systemPrompt, ...context.startup] : [];

/** The text that Claude gets from an entry. */
export function textOf(entry: Entry): string {
  return joinLines(entry.lines ?? []);
}

/** Claude Code marks a line that could pass for the heading that it puts above each file. */
export function markHeadings(lines: readonly Line[]): Line[] {
  return lines.map((line) =>
    line.text.startsWith('Contents of ') ? { ...line, text: HEADING_PREFIX + line.text } : line,
  );
}

/** Estimated tokens of what Claude gets from some files. */
export const tokensOfEntries = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { lines }) => sum + tokensOfLines(lines), 0);
