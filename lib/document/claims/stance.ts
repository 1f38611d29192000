// What the words around a mention say of it. A line that tells of a removal is right to name what is gone.

import { type Content, perContent } from '../../base/content';
import { groupBy } from '../../base/group-by';
import { lastUpTo } from '../../base/last-up-to';
import { sentencesOf } from '../clauses';
import { codeSpansIn, type Span } from '../code';
import { findDates } from '../dates';
import { EVERY_LANGUAGE, type Language, languageOf, perLanguage } from '../lexicon/language';
import { documentOf } from '../model';
import { type SourceLine, wordsOf } from '../source-lines';
import { isReason } from '../statements';
import { type Mention, mentionsOf } from './mentions';

/** The part of a line that makes a claim. */
type Spot = Pick<Mention, 'line' | 'start' | 'end'>;

const MARK = '\uE000';
const CODE = '\uE001';
const FROM_MARK = new RegExp(`${MARK}.*`);
/** How many characters to each side of a mention can speak of it. */
const REACH = 140;
const MAX_LINES_UP = 40;
/** How many characters to each side of a date can say what happened on it. */
const DATE_REACH = 14;

const goneNearbyOf = perLanguage(({ any }) => [
  new RegExp(String.raw`${any('goneBefore')}(?:[\s:：*(,/+${CODE}]|${any('beforeName')}){0,12}${MARK}`, 'i'),
  new RegExp(
    `${any('forbidsNext')}(?:(?! [-–] |[:,] ${any('wanted')})[^.;—]){0,60}${MARK}|${MARK}.{0,30}${any('forbidsLast')}`,
    'i',
  ),
]);
/** `old` → `new`, with nothing else in the chain. */
const ARROW = new RegExp(String.raw`(?<!(?:→|->)[\s*]*)${MARK}[\s*]*(?:→|->|=>|⇒)[\s*]*${CODE}(?![\s*]*(?:→|->))`);

/** The mark of an example of what not to do. */
const CROSSED = new RegExp(`[❌🚫⛔✗][^✅✓]{0,20}${MARK}`, 'u');

/** A word of removal is plain in any language, and a line too short to tell its language by may hold one. */
const tellsOfRemoval = (words: string): boolean => EVERY_LANGUAGE.has('gone', words);
const languageIn = (content: Content, words: string): Language => languageOf(words, documentOf(content).languages);

const continues = (line?: SourceLine): line is SourceLine => line?.kind === 'text';
const isProse = (line?: SourceLine): line is SourceLine => ['text', 'item', 'quote'].includes(line?.kind ?? '');

export const mentionsByLine = perContent((content) => groupBy(mentionsOf(content), ({ line }) => line));

/** A line with each code span or path as one sign, so that `removed.ts` says nothing. */
function wordsIn(content: Content, line: SourceLine, mention?: Spot): string {
  const paths = (mentionsByLine(content).get(line.number) ?? []).filter(
    ({ kind, isGuess, isExact }) => kind === 'path' && (!isGuess || isExact),
  );
  const inLine = ({ start, end }: Spot): Span => [start - line.start, end - line.start];
  const spans = [...codeSpansIn(line.text), ...paths.map(inLine), ...(mention ? [inLine(mention)] : [])];
  const column = mention ? mention.start - line.start : -1;
  let [words, at] = ['', line.prefix.length];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start < at) continue;
    words += line.text.slice(at, start) + (start <= column && column < end ? MARK : CODE);
    at = end;
  }
  return (words + line.text.slice(at)).normalize('NFC');
}

/** The sentence around a mention, which may be wrapped over lines. */
function sentenceOf(content: Content, mention: Spot): string {
  const { lines } = documentOf(content);
  const [above, line, below] = [-2, -1, 0].map((shift) => lines[mention.line + shift]);
  if (!line) return '';
  const text = [
    continues(line) && isProse(above) ? wordsIn(content, above) : '',
    wordsIn(content, line, mention),
    isProse(line) && continues(below) ? wordsIn(content, below) : '',
  ].join(' ');
  const at = text.indexOf(MARK);
  return sentencesOf(text.slice(Math.max(0, at - REACH), at + REACH)).find((each) => each.includes(MARK)) ?? '';
}

/** The lines that a line stands under: the list items around it, a line that ends in a colon, a table's head, its heading. */
export function leadInsOf(content: Content, number: number): SourceLine[] {
  const { lines, sections } = documentOf(content);
  const own = lines[number - 1];
  const section = lastUpTo(sections, ({ line }) => line, number - 1);
  const heading = section && lines[section.line - 1];
  const leadIns: SourceLine[] = [];
  let indent = own?.indent ?? 0;
  for (const line of lines.slice(Math.max(heading?.number ?? 0, number - MAX_LINES_UP), number - 1).reverse()) {
    if (line.kind === 'table-head' || (line.kind === 'item' && line.indent < indent)) leadIns.push(line);
    if (line.kind === 'item') indent = Math.min(indent, line.indent);
    if (line.kind !== 'text' || line.indent > 0) continue;
    if (own?.kind !== 'text' && /(?:[:：]\**|\*\*)\s*$/.test(line.text)) leadIns.push(line);
    break;
  }
  return heading ? [...leadIns, heading] : leadIns;
}

/** Whether the text itself says that the thing was removed or renamed, or must not be used. */
export function saysGone(content: Content, mention: Spot, whole = sentenceOf(content, mention)): boolean {
  const language = languageIn(content, whole);
  // Whatever else has gone, "see `a.md`" sends Claude there.
  if (language.has('pointsTo', whole.replace(FROM_MARK, ''))) return false;
  const sentence = language
    .without('notGone', whole)
    .replace(FROM_MARK, (rest) => language.without('goneOfOthers', rest));
  if (tellsOfRemoval(sentence) || [...goneNearbyOf(language), ARROW, CROSSED].some((each) => each.test(sentence)))
    return true;
  return leadInsOf(content, mention.line).some((line) => {
    const words = wordsIn(content, line).slice(-REACH);
    const last = sentencesOf(words).at(-1) ?? '';
    return tellsOfRemoval(last) || languageIn(content, words).has('formerTitles', words);
  });
}

/** Whether its sentence, or anything that it stands under, has a word against something. */
export const isAdvisedAgainst = (content: Content, mention: Spot): boolean =>
  [sentenceOf(content, mention), ...leadInsOf(content, mention.line).map((line) => wordsIn(content, line))].some(
    (words) => {
      const { has } = languageIn(content, words);
      return has('negations', words) || has('warningTitles', words) || has('exampleLabels', words);
    },
  );

/** Whether the mention is part of a dated account of past work, which stays true of its day. */
export function isInRecord(content: Content, mention: Spot): boolean {
  const own = documentOf(content).lines[mention.line - 1];
  if (!own) return false;
  const language = languageIn(content, own.text);
  const opensWithDate = (line: SourceLine): boolean =>
    findDates(wordsOf(line).slice(0, REACH), undefined, language).some(
      ({ start }) => start < (line.kind === 'heading' ? REACH : 20),
    );
  const lines = [own, ...leadInsOf(content, mention.line)];
  return lines.some(opensWithDate) && lines.some((line) => language.has('pastWork', wordsIn(content, line)));
}

/** Whether the mention only illustrates, as after "e.g." or "such as". "See `a.ts` for an example" does send Claude there. */
export function isExample(content: Content, mention: Spot): boolean {
  const sentence = sentenceOf(content, mention);
  const lead = sentence.replace(FROM_MARK, '');
  const last = languageIn(content, sentence).matches('example', lead).at(-1);
  return last !== undefined && !/[\p{L})]/u.test(lead.slice(last.index + last[0].length));
}

/** Whether a line gives the day on which its work was done, as in "The new till (done 2026-03-01)". */
function isDatedAsDone(content: Content, line: SourceLine): boolean {
  const words = wordsIn(content, line);
  const language = languageIn(content, words);
  return findDates(words, undefined, language).some(({ start, written }) =>
    language.has('pastWork', words.slice(Math.max(0, start - DATE_REACH), start + written.length + DATE_REACH)),
  );
}

/**
 * Whether a line gives the occasion for a rule, opens by saying what was done, or belongs to work that is dated as done.
 * Each may well be of the past alone.
 */
export function looksBack(content: Content, { line }: Spot): boolean {
  const own = documentOf(content).lines[line - 1];
  if (!own) return false;
  const words = wordsIn(content, own);
  const language = languageIn(content, words);
  return (
    isReason({ text: words, language }) ||
    language.has('pastWork', /\p{L}+/u.exec(words)?.[0] ?? '') ||
    [own, ...leadInsOf(content, line)].some((each) => each.kind !== 'heading' && isDatedAsDone(content, each))
  );
}

/** Whether the sentence plainly says that the thing is here: not planned, optional, an example or on another machine. */
export function saysPresent(content: Content, mention: Mention): boolean {
  const sentence = sentenceOf(content, mention);
  const { has } = languageIn(content, sentence);
  return (
    !has('notPresent', sentence) &&
    !(mention.kind === 'path' && has('elsewhere', sentence)) &&
    !saysGone(content, mention, sentence)
  );
}
