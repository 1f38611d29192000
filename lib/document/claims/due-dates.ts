// A due date is a date with wording that looks ahead to it. A date that only says when something happened is a record.

import type { Content } from '../../base/content';
import { DAY_MS, localDay } from '../../base/days';
import { sentencesOf } from '../clauses';
import { dateSignOf, findDates, type WrittenDate } from '../dates';
import { type Language, perLanguage } from '../lexicon/language';
import { documentOf } from '../model';
import { fieldsOf } from '../parse';
import { findRelativeDates, relativeDateSignsOf } from '../relative-dates';
import { ownWords, perStatement, type Statement } from '../statements';

export interface DueDate extends WrittenDate {
  /** Whether words look ahead to it. A day that merely had not come when it was written may be data. */
  isSure: boolean;
}

const patternsOf = perLanguage(({ any }) => {
  const pattern = (source: string): RegExp => new RegExp(source, 'i');
  const onDay = `(?: ${any('onDay')})?`;
  return {
    justBefore: pattern(
      String.raw`(?:${any('until')}(?: ${any('beforeDay', 'weekdays')},?){0,3}|${any('dateLabels')}\**:\**)\s[~*]*$`,
    ),
    deadline: pattern(String.raw`${any('deadline')}\W{0,3}$`),
    stampBefore: pattern(String.raw`${any('stampBefore')}${onDay}\**:?\**\s?(?:\w{3} )?$`),
    stampAfter: pattern(String.raw`^\s?${any('stampAfter')}`),
    observed: pattern(`[(（]${any('observed')}${onDay}:? $`),
    clauseEnd: new RegExp(`, ${any('clauseOpeners')} | [—–] `),
    entryOpening: pattern(String.raw`^[\s#*+|-]*(?:${any('beforeEntryNumber')} )?$`),
    firmlyBefore: pattern(
      String.raw`${any('firmlyBefore')}[:：*]*(?:[^.,;:()（）。、]{0,40} ${any('onDay', 'inTime', 'until')})?[\s~*(]*$`,
    ),
    future: pattern(String.raw`^,? (?:\w+ ){1,2}${any('future')}`),
  };
});
const REACH = 70;
const MAX_ROWS_UP = 200;

/** Whether a line opens with a date, as a log's entry does, or tells what happened on one. */
function isRecord(text: string, [first]: readonly WrittenDate[], language: Language): boolean {
  if (!first) return false;
  const { entryOpening, future } = patternsOf(language);
  const [before, after] = [text.slice(0, first.start), text.slice(first.start + first.written.length)];
  if (entryOpening.test(before)) return /^(?:[, ]+\d\d?:\d\d[^:]{0,8})?\**\s?[:：|—–-]/.test(after);
  return language.has('recordOpening', before) && !future.test(after);
}

/** The words of a date's own clause, on each side of it. */
interface Clause {
  before: string;
  after: string;
  language: Language;
}

function clauseAround(sentence: string, { start, written }: WrittenDate, language: Language): Clause {
  const { clauseEnd } = patternsOf(language);
  return {
    before: sentence.slice(0, start).split(clauseEnd).at(-1) ?? '',
    after: sentence.slice(start + written.length).split(clauseEnd)[0] ?? '',
    language,
  };
}

/** Whether a clause tells of the past, denies a plan, or only stamps the words before a bracket. */
function rulesOutDueDate({ before, after, language }: Clause, mayBeArranged: boolean): boolean {
  const { has, without } = language;
  const { observed, deadline } = patternsOf(language);
  const clause = without('notPast', `${before} ${mayBeArranged ? without('arranged', after) : after}`);
  if (has('past', clause) || has('noPlan', clause) || /[✅✓]/.test(clause) || observed.test(before)) return true;
  const beforeBracket = /^[)）\]]/.test(after) ? /^(.*)[(（[]$/.exec(before.slice(-REACH))?.[1] : undefined;
  return beforeBracket !== undefined && !deadline.test(beforeBracket);
}

function looksAhead({ before, after, language }: Clause): boolean {
  const { has } = language;
  const { deadline, stampBefore, stampAfter, justBefore } = patternsOf(language);
  const near = before.slice(-REACH);
  const [, outside, inside] = /^(.*)[(（]([^()（）]*)$/.exec(near) ?? [];
  const nearby = outside === undefined || deadline.test(outside) ? near : (inside ?? '');
  const isEvent = (): boolean => /^ [a-z]/.test(after) && has('beforeEvent', near);
  const isWorded =
    has('aheadOfDate', nearby) || ((justBefore.test(nearby) || has('afterDate', after.slice(0, REACH))) && !isEvent());
  return isWorded && !stampBefore.test(near) && !stampAfter.test(after);
}

const isFirm = ({ before, after, language }: Clause): boolean =>
  patternsOf(language).firmlyBefore.test(before.slice(-REACH)) || language.has('firmlyAfter', after);

function writtenDueDate(date: WrittenDate, clause: Clause, writtenAt: number): DueDate | undefined {
  // A date without a year that seems far ahead may be last year's.
  const isNear = !date.inferred || date.firstDay < localDay(writtenAt + 45 * DAY_MS);
  // A writer cannot record a day that has not come. A day's margin allows for time zones.
  const isToCome = isNear && date.firstDay > localDay(writtenAt + DAY_MS);
  const isWorded = looksAhead(clause);
  if (!(isWorded || isToCome) || rulesOutDueDate(clause, isToCome)) return undefined;
  return { ...date, isSure: isWorded && ((isNear && date.day > localDay(writtenAt)) || isFirm(clause)) };
}

function relativeDueDate(date: WrittenDate, clause: Clause): DueDate | undefined {
  const { has } = clause.language;
  const [isDuration, isWorded] = [has('duration', date.written), looksAhead(clause)];
  if ((isDuration && !isWorded) || has('dayOfThings', `${clause.before}@${clause.after}`)) return undefined;
  if (rulesOutDueDate(clause, !isDuration && !has('runningPeriod', date.written))) return undefined;
  return { ...date, isSure: isWorded };
}

function lastDueDateIn(sentence: string, written: WrittenDate[], writtenAt: number, language: Language): DueDate[] {
  const found = findRelativeDates(sentence, writtenAt, language);
  const relative = found.length > 0 && language.has('generalRemark', sentence) ? [] : found;
  const dueDates = [
    ...written.flatMap((date) => writtenDueDate(date, clauseAround(sentence, date, language), writtenAt) ?? []),
    ...relative.flatMap((date) => relativeDueDate(date, clauseAround(sentence, date, language)) ?? []),
  ];
  if (dueDates.length === 0) return [];
  // A span of days is over when its last is.
  const last = [...dueDates, ...written].reduce((a, b) => (b.day >= a.day ? b : a));
  return [{ ...last, isSure: dueDates.some(({ isSure }) => isSure) }];
}

/** Whether a line stands under a heading, or in a table, that calls it an example. */
function isSample({ line, heading, language }: Statement, content: Content): boolean {
  const { lines } = documentOf(content);
  let above = line - 1;
  while (above > line - MAX_ROWS_UP && /^table-(?:row|divider)/.test(lines[above]?.kind ?? '')) above -= 1;
  return language.has('example', `${heading} ${lines[above]?.kind === 'table-head' ? lines[above]?.text : ''}`);
}

/** The due dates on a line, each with its last day. */
function dueDatesIn(statement: Statement, content: Content): DueDate[] {
  const { text, fenced, heading, language } = statement;
  if (fenced) return [];
  const [words, writtenAt] = [ownWords(text), writtenAtOf(content)];
  const dates = dateSignOf(language).test(words) ? findDates(words, writtenAt, language) : [];
  if (dates.length === 0 && findRelativeDates(words, writtenAt, language).length === 0) return [];
  const dueDates = sentencesOf(words, language).flatMap((sentence) => {
    const written = sentence === words || dates.length === 0 ? dates : findDates(sentence, writtenAt, language);
    return lastDueDateIn(sentence, written, writtenAt, language);
  });
  if (dueDates.length === 0 || language.has('recurring', text)) return [];
  const isDone = /^[\s*+-]*\[x\]/i.test(text) || language.has('finishedSection', heading);
  if (isDone || isRecord(words, dates, language) || isSample(statement, content)) return [];
  // A table's row or an aligned field is as often sample data.
  const mayBeSample = /^\||:\s\s/.test(text) || language.has('example', words);
  return mayBeSample ? dueDates.map((due) => ({ ...due, isSure: false })) : dueDates;
}

/** A file's time can be later than its writing, as after a copy. That only makes a due date pass later. */
const writtenAtOf = (content: Content): number => fieldsOf(content).modified ?? (content.mtimeMs || Date.now());

const signsOf = (language: Language): RegExp[] => [dateSignOf(language), ...relativeDateSignsOf(language)];

export const dueDatesOf = perStatement(signsOf, dueDatesIn, { withDescription: true });
