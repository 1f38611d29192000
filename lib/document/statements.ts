import { type Content, perContent } from '../base/content';
import { blank, codeSpansIn, covered } from './code';
import { supersededLines } from './corrections';
import { EVERY_LANGUAGE, type Language, languageOf, perLanguage } from './lexicon/language';
import { NO_LETTER } from './lexicon/phrases';
import { maskedTextOf } from './masked';
import { documentOf, type MemoryDocument } from './model';
import { type Sign, signOf } from './signs';
import { Skim } from './skim';
import type { SourceLine } from './source-lines';

/** A line by which a file speaks to Claude. */
export interface Statement {
  /** Composed, and with its secrets masked. */
  text: string;
  line: number;
  /** Whether it is in a code block. */
  fenced: boolean;
  /** Set for a note's description. */
  inFrontmatter: boolean;
  /** The heading that it stands under. */
  heading: string;
  language: Language;
}

/** Each claim is judged by its whole line, so the time that a line takes is quadratic in its length. */
export const MAX_STATEMENT_LENGTH = 2000;

const NO_STATEMENT: readonly SourceLine['kind'][] = ['frontmatter', 'blank', 'comment', 'fence', 'divider'];

/**
 * The lines of a file that match `sign`. Frontmatter, comments, struck-out
 * words and statements that a correction has replaced are left out. The words are taken from `shown`, such as the
 * masked text. `withDescription` adds the line of a note's description, which Claude reads in the index it makes.
 */
export function statementsIn(
  document: MemoryDocument,
  sign: Sign,
  { shown = document.text, withDescription = false } = {},
): Omit<Statement, 'language'>[] {
  const skim = shown === document.text ? document.skim : new Skim(shown);
  // A sign is written in composed letters, so a text with others has all its lines looked at.
  const nextSign = document.isComposed ? sign.finderIn(skim) : (from: number): number => from;
  let next = nextSign(0);
  if (next > shown.length) return [];
  const superseded = supersededLines(document);
  const statements: Omit<Statement, 'language'>[] = [];
  const description = withDescription && document.fields.description?.slice(0, 20);
  let heading = '';
  for (const { number, kind, start, text: whole } of document.lines) {
    if (next < start) next = nextSign(start);
    if (number > 1 && next > shown.length) break;
    // After a byte-order mark, `^` does not match at the first line's start.
    if (number > 1 && kind !== 'heading' && next > start + whole.length) continue;
    if (NO_STATEMENT.includes(kind) && !(kind === 'frontmatter' && description && whole.includes(description)))
      continue;
    const written = shown.slice(start, start + Math.min(whole.length, MAX_STATEMENT_LENGTH));
    let text = (document.isComposed ? written : written.normalize('NFC')).trim();
    if (kind === 'heading') heading = text;
    if (text.includes('~~')) text = text.replace(/~~[^~]*~~/g, '');
    if (sign.test(text) && !superseded.has(number))
      statements.push({ text, line: number, fenced: kind === 'code', inFrontmatter: kind === 'frontmatter', heading });
  }
  return statements;
}

/** Makes a reader of statements run once for each version of a file, on the lines that match one of `signs`. */
export function perStatement<T extends object>(
  signs: RegExp | ((language: Language) => RegExp[]),
  read: (statement: Statement, content: Content) => T[],
  { withDescription = false } = {},
) {
  const signsIn = perLanguage((language) => signOf(...(signs instanceof RegExp ? [signs] : signs(language))));
  return perContent((content) => {
    const document = documentOf(content);
    const sign = signsIn(document.languages.length > 1 ? EVERY_LANGUAGE : document.languages[0]);
    const all: ({ line: number } & T)[] = [];
    for (const each of statementsIn(document, sign, { shown: maskedTextOf(content), withDescription })) {
      const { text, line, fenced, inFrontmatter, heading } = each;
      const language = languageOf(text, document.languages);
      for (const found of read({ text, line, fenced, inFrontmatter, heading, language }, content))
        all.push({ line, ...found });
    }
    return all;
  });
}

/**
 * Code, link targets and quoted speech are not the writer's own words. They are blanked, so that offsets stay. Quotes
 * around a whole line or a YAML value do not make it speech.
 */
export function ownWords(text: string): string {
  return covered(text, codeSpansIn(text), ' ').replace(
    /\]\([^)\s]{1,300}\)|(?<!^\w+: )(?!^["“「][^"”」]*["”」][.。]?$)["“「][^"”」]{1,300}["”」]/g,
    blank,
  );
}

const reasonIn = perLanguage(({ any }) => new RegExp(String.raw`^${NO_LETTER}*${any('reason')}\W`, 'i'));

/** A line that gives the reason for a rule tells of the day when the rule was made, and claims nothing of today. */
export const isReason = ({ text, language }: Pick<Statement, 'text' | 'language'>): boolean =>
  reasonIn(language).test(text);
