// Where the sentences and clauses of a line end.
import { matchesOf } from '../base/matches';
import { codeSpansIn, covered } from './code';
import { EVERY_LANGUAGE, perLanguage } from './lexicon/language';

/** The marks that end a sentence, with the emphasis, quotes or brackets that close after them. */
export const STOP = String.raw`[.!?][*_"”)]{0,3}(?=\s)|[。！？]`;

const sentenceEndOf = perLanguage(({ any, part }) => {
  const inDate = String.raw`(?<=\d${part('dayEndings')} )${any('monthNames')}`;
  const afterWord = String.raw`(?<=[^\d\s][.!?;]\**)(?<!\b(?:e\.g|i\.e|vs)\.)\s+(?!\d)`;
  return new RegExp(String.raw`${afterWord}|(?<=\d[.!?;]\**)\s+(?=[A-Z])(?!${inDate})|(?<=[。！？；])`);
});

/** Splits a line at a sentence's end or a semicolon, but not within a date such as `Mar. 5`, `3. März` or `2026. 3. 5.`. */
export const sentencesOf = (text: string, language = EVERY_LANGUAGE): string[] =>
  /[.!?;]\**\s|[。！？；]/.test(text) ? text.split(sentenceEndOf(language)) : [text];

const clausePattern = (marks: string): RegExp =>
  new RegExp(String.raw`(?:\x60[^\x60]*\x60|[^${marks},;.()|—–→。、，；（）]|\.(?=\w)|[,${marks}](?=\d))+`, 'g');
const [CLAUSE, LABELLED_CLAUSE] = [clausePattern(':：'), clausePattern(String.raw`[\]`)];

/** The runs of words between a line's marks. Code and numbers stay whole, and `withLabels` keeps "Status: open" so. */
export const clausesIn = (text: string, { withLabels = false } = {}): RegExpExecArray[] =>
  matchesOf(withLabels ? LABELLED_CLAUSE : CLAUSE, text);

const BOUNDARY = new RegExp(String.raw`${STOP}|(?=[;,] |[；，、]| [—–→·+-] | \()`, 'g');
const PAIRS = ['()', '[]', '（）', '「」', '“”', '{}'];
const ABBREVIATION = new RegExp(String.raw`(?:${EVERY_LANGUAGE.any('abbreviations')}|\b\d{1,2}|\b[A-Z])\.$`, 'i');

const count = (text: string, mark: string): number => text.split(mark).length - 1;

function isBalanced(text: string): boolean {
  return (
    PAIRS.every((pair) => count(text, pair.charAt(0)) <= count(text, pair.charAt(1))) &&
    ['**', '"', '~~'].every((mark) => count(text, mark) % 2 === 0)
  );
}

/** The offsets up to `most` at which a sentence or clause of a line ends, outside code, brackets, quotes and bold. */
export function clauseEndsIn(line: string, most: number): { end: number; isSentence: boolean }[] {
  const prose = covered(line, codeSpansIn(line), 'x').slice(0, most + 3);
  return [...prose.matchAll(BOUNDARY)].flatMap(({ 0: mark, index }) => {
    const end = index + mark.length;
    const kept = prose.slice(0, end);
    const isEnd = end <= most && isBalanced(kept) && !ABBREVIATION.test(kept.slice(-10));
    return isEnd ? { end, isSentence: mark !== '' } : [];
  });
}

/** The start of a text within `most` characters: whole clauses where it can be, else whole words and an ellipsis. */
export function openingOf(text: string, most: number): string {
  if (text.length <= most) return text;
  const end = clauseEndsIn(text, most).at(-1)?.end;
  if (end) return text.slice(0, end);
  const words = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, most + 30))];
  const start = words.findLast(({ index }) => index < most)?.index || most;
  return `${text.slice(0, start).toWellFormed().trimEnd()}…`;
}
