import { addToGroup } from '../base/group-by';
import { lastUpTo } from '../base/last-up-to';
import { perObject } from '../base/per-object';
import { parseTimestamp } from './dates';
import { appendBlock, linesOf } from './edit/text-edits';
import type { MemoryDocument } from './model';
import { maskSecrets } from './secrets';
import { wordsOf } from './source-lines';
import { WORDINGS, wordingFor } from './wording';

const TITLES = WORDINGS.map(({ correction }) => correction);
const TITLE = new RegExp(`(?:${TITLES.join('|')}) ?[(（]\\d{4}-\\d\\d-\\d\\d`);

const statementOf = (line: string): string => line.replace(/^[\s>]+/, '').trimEnd();

/** Adds a dated section that quotes the statements on `lines` and says what is true now. Every old line stays. */
export function withCorrection(text: string, correction: string, date: string, lines: readonly number[]): string {
  const words = wordingFor(text + correction);
  const source = linesOf(maskSecrets(text));
  const quotes = [...new Set(lines.map((line) => statementOf(source[line - 1] ?? '')))].filter(Boolean);
  const replaced = quotes.length > 0 ? ['', words.corrects, '', ...quotes.map((quote) => `> ${quote}`)] : [];
  return appendBlock(text, [`## ${words.correction} (${date})`, '', correction.trim(), ...replaced].join('\n'));
}

const NO_LINES: ReadonlySet<number> = new Set();
/** The lines that no longer count: each statement that a correction quotes, and the quotation itself. */
export const supersededLines = perObject((document: MemoryDocument): ReadonlySet<number> => {
  if (!document.skim.test(TITLE)) return NO_LINES;
  const superseded = new Set<number>();
  const masked = maskSecrets(document.text);
  const open = new Map<string, number[]>();
  let inCorrection = false;
  for (const line of document.lines) {
    if (line.kind === 'heading') inCorrection = TITLE.exec(wordsOf(line))?.index === 0;
    const statement = statementOf(masked.slice(line.start, line.start + line.text.length));
    addToGroup(open, statement, line.number);
    if (inCorrection && statement && line.kind === 'quote')
      for (const each of open.get(statement)?.splice(0) ?? []) superseded.add(each);
  }
  return superseded;
});

/** When the correction that a line stands in was added, if it stands in one. */
export function correctedAt(document: MemoryDocument, line: number): number | undefined {
  if (!document.skim.test(TITLE)) return undefined;
  const section = lastUpTo(document.sections, (each) => each.line, line);
  return section && TITLE.exec(section.title)?.index === 0 ? parseTimestamp(section.title) : undefined;
}

/** A file's body without its corrections, blank lines and line ends. Adding a correction leaves it as it was. */
export function uncorrectedBody(document: MemoryDocument): string {
  let inCorrection = false;
  const kept = document.lines.filter((line) => {
    if (line.kind === 'heading') inCorrection = TITLE.exec(wordsOf(line))?.index === 0;
    return !inCorrection && line.start >= document.bodyStart && line.text.trim() !== '';
  });
  return kept.map(({ text }) => text.trimEnd()).join('\n');
}
