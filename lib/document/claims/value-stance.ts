// Whether a line states a value as today's. An example, a wish and an account of a change do not.

import type { Content } from '../../base/content';
import { sentencesOf } from '../clauses';
import { findDates } from '../dates';
import { EVERY_LANGUAGE, languageOf } from '../lexicon/language';
import { documentOf } from '../model';
import { lineOf } from '../parse';
import { isReason } from '../statements';
import { isInRecord, leadInsOf } from './stance';
import type { StatedValue } from './values';

/** A table's cell and a part between dashes each say a thing of their own, as a sentence does. */
const statementsOf = (text: string): string[] => text.split(/\||\s[-–—·]\s/).flatMap((part) => sentencesOf(part));
/** Stands for the value. */
const HERE = '\uE000';
const OWN_VERSION = new RegExp(`${EVERY_LANGUAGE.any('ownVersion')} ?${EVERY_LANGUAGE.any('version')}\\W*$`, 'i');
const ARROW = '(?:→|->|=>|⇒|➔)';
const AFTER_ARROW = new RegExp(String.raw`\d[^\s|]{0,8}\s?${ARROW}[^|\d]{0,30}$`);
const BEFORE_ARROW = new RegExp(String.raw`^[^\s|]{0,8}\s?${ARROW}[^|\d]{0,30}\d`);
/** `--size 4` and `SIZE=4 ./run` choose a value, whatever the default is. */
const isChosen = ({ before, after }: StatedValue): boolean =>
  /(?:^|[\s`])(?:--?[a-z][\w-]*[ =]|-)$/.test(before) || (/[A-Z\d]=$/.test(before) && /^ [\w./]/.test(after));

const EQUALS = `^ ?${EVERY_LANGUAGE.part('equals')} ?$`;
/** "Set `MODE` to `fast`" and "`MODE` is `fast` or `safe`" name a choice. "`MODE` is `fast`" gives the value. */
function isOption({ written, before, after }: StatedValue): boolean {
  const words = /\d/.test(written) ? undefined : /[A-Z]_[A-Z\d]+`([\p{L} ]+)`$/u.exec(before)?.[1];
  return words !== undefined && (!words.match(EQUALS) || /^`[^.`]{1,6}`/.test(after));
}

/** Inside the quotes of a message or of someone's words. A value alone in quotes is a string. */
const isQuoted = ({ before, after }: StatedValue): boolean =>
  /(?:^|[\s(])["“「][^"”」]*\s[^"”」]*$/.test(before) && /^[^"“「]*["”」](?!\w)/.test(after);

const withoutNames = (text: string): string => text.replace(/`[^`\s]*`|[\w.-]*[/_][\w./-]*/g, ' ');

export function isStatedAsTrue(content: Content, value: StatedValue): boolean {
  const { kind, line, before, after } = value;
  const text = lineOf(content, line);
  const language = languageOf(text, documentOf(content).languages);
  const statement = statementsOf(`${before}${HERE}${after}`).find((each) => each.includes(HERE)) ?? '';
  const clause = withoutNames(statement.replace(HERE, ' 0 '));
  const isOfAnotherTime = (words: string): boolean =>
    language.has('changed', words) || EVERY_LANGUAGE.has('gone', words) || language.has('formerTitles', words);
  if (AFTER_ARROW.test(before) || BEFORE_ARROW.test(after) || isChosen(value) || isQuoted(value)) return false;
  if (isOption(value) || isReason({ text, language })) return false;
  if (isOfAnotherTime(clause) || language.has('example', clause) || language.has('supposed', clause)) return false;
  if (language.has('past', language.without('notPast', clause))) return false;
  if (kind === 'command' && language.has('negations', clause)) return false;
  // A dated value is true of its day.
  if (findDates(clause, undefined, language).length > 0 || /^\s*\[[ x]\]/i.test(before)) return false;
  const titles = leadInsOf(content, line).map(({ text }) => withoutNames(text).slice(-140));
  const isInDiff = value.lineKind === 'code' && /^[-+](?! )/.test(text);
  return (
    !isInDiff &&
    !titles.some((title) => isOfAnotherTime(title) || language.has('example', title)) &&
    // "Last updated: May | Project version: 1.2" has a date and past work, and is no account of it.
    (OWN_VERSION.test(before) || !isInRecord(content, value))
  );
}

/** Whether a value is given as the least that will do: "18+", "at least 3", "3 이상". */
export const isLowerBound = ({ before, after }: StatedValue): boolean =>
  after.startsWith('+') ||
  EVERY_LANGUAGE.matches('atLeast', before).some(({ index, 0: words }) => index + words.length === before.length) ||
  EVERY_LANGUAGE.matches('atLeast', after).some(({ index }) => index === 0);

const PIECE_END = /[|,;:+·—–、，：。]|\.\**\s|\s[-/]\s/;
/** A stack's entry is a name, its version and hardly more. Notes seldom list a stack, and headings name a subject. */
const MAX_ENTRY_WORDS = { usual: 4, strict: 2 };

/** Korean words stand apart. Japanese and Chinese ones take about three characters. */
const countWords = (text: string): number =>
  text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,3}|\p{L}\S*/gu)?.length ?? 0;

/**
 * Whether a line says something about a version, as in "Node 18 has no such flag", and not that the project has it.
 * Such a line may have lost its point, but another number would not make it true.
 */
export function isRemark({ before, after, lineKind }: StatedValue, isNote: boolean): boolean {
  const [lead = '', tail = ''] = [before.replace(/[\s:：|*`]+$/, ''), after].map((text) => text.replaceAll('()', ''));
  const piece = lead.split(PIECE_END).at(-1) ?? '';
  // In "Next.js 15 (React 19)" the brackets go on with the stack.
  const own = piece.split(/\d[\s*]*[(（]?/).at(-1) ?? '';
  const rest = tail.split(PIECE_END, 1)[0]?.split(/[()（）]/, 1)[0] ?? '';
  const [inside = '', outside = ''] = own.split(/[(（](?=.)/).reverse();
  if (EVERY_LANGUAGE.has('uses', `${inside} ${rest.slice(0, 8)}`)) return false;
  // "Use `zip` (Python 3.10)" says since when there is such a thing.
  if (outside.includes('`')) return true;
  const [ending] = EVERY_LANGUAGE.matches('afterNouns', rest);
  const most = MAX_ENTRY_WORDS[isNote || lineKind === 'heading' ? 'strict' : 'usual'];
  return countWords(own) + countWords(rest.slice(0, ending?.index)) > most;
}
