import { appendBlock, linesOf } from './edit/text-edits';
import { maskSecrets } from './secrets';
import { WORDINGS, wordingFor } from './wording';

const TITLES = Object.values(WORDINGS).map(({ correction }) => correction);
const HEADING = new RegExp(`^#{1,6} (?:${TITLES.join('|')}) ?[(（]\\d{4}-\\d\\d-\\d\\d`, 'm');

const statementOf = (line: string): string => line.replace(/^[\s>]+/, '').trimEnd();

/** Adds a dated section that quotes the statements on `lines` and says what is true now. Every old line stays. */
export function withCorrection(text: string, correction: string, date: string, lines: readonly number[]): string {
  const words = wordingFor(text + correction);
  const source = linesOf(maskSecrets(text));
  const quotes = [...new Set(lines.map((line) => statementOf(source[line - 1] ?? '')))].filter(Boolean);
  const replaced = quotes.length > 0 ? ['', words.corrects, '', ...quotes.map((quote) => `> ${quote}`)] : [];
  return appendBlock(text, [`## ${words.correction} (${date})`, '', correction.trim(), ...replaced].join('\n'));
}

/** The lines that no longer speak for a file: each statement that a correction quotes, and the quotation itself. */
export function supersededLines(text: string): Set<number> {
  const superseded = new Set<number>();
  if (!HEADING.test(text)) return superseded;
  const open = new Map<string, number[]>();
  let inCorrection = false;
  linesOf(maskSecrets(text)).forEach((line, at) => {
    if (/^#{1,6} /.test(line)) inCorrection = HEADING.test(line);
    const statement = statementOf(line);
    const same = open.get(statement) ?? [];
    same.push(at + 1);
    open.set(statement, same);
    if (inCorrection && statement && line.startsWith('>')) for (const each of same.splice(0)) superseded.add(each);
  });
  return superseded;
}
