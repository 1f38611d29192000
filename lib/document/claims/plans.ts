// A plan is a date with wording that looks ahead to it. A date that only says when something happened is a record.

import type { Content } from '../../base/content';
import { DAY_MS, localDay } from '../../base/days';
import { dateSignOf, findDates, type WrittenDate } from '../dates';
import { type Language, perLanguage } from '../lexicon/language';
import { fieldsOf } from '../parse';
import { findRelativeDates, relativeDateSignOf } from '../relative-dates';
import { ownWords, perStatement, type Statement, sentencesOf } from '../statements';

export type Plan = WrittenDate;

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
    future: pattern(String.raw`^,? (?:\w+ ){1,2}${any('future')}`),
  };
});
const REACH = 70;

/** Whether a line opens with a date, as a log's entry does, or tells what happened on one. */
function isRecord(text: string, [first]: readonly WrittenDate[], language: Language): boolean {
  if (!first) return false;
  const { entryOpening, future } = patternsOf(language);
  const [before, after] = [text.slice(0, first.start), text.slice(first.start + first.written.length)];
  if (entryOpening.test(before)) return /^(?:[, ]+\d\d?:\d\d[^:]{0,8})?\**\s?[:：|—–-]/.test(after);
  return language.has('recordOpening', before) && !future.test(after);
}

function looksAhead(sentence: string, date: WrittenDate, isAfterWriting: boolean, language: Language): boolean {
  const { has, without } = language;
  const { clauseEnd, observed, deadline, stampBefore, stampAfter, justBefore } = patternsOf(language);
  const before = sentence.slice(0, date.start).split(clauseEnd).at(-1) ?? '';
  const after = sentence.slice(date.start + date.written.length).split(clauseEnd)[0] ?? '';
  const rest = isAfterWriting && !has('runningPeriod', date.written) ? without('arranged', after) : after;
  const clause = without('notPast', `${before} ${rest}`);
  if (has('past', clause) || /[✅✓]/.test(clause) || observed.test(before)) return false;
  const beforeBracket = /^[)）\]]/.test(after) ? /^(.*)[(（[]$/.exec(before.slice(-REACH))?.[1] : undefined;
  if (beforeBracket !== undefined) return deadline.test(beforeBracket);
  // A writer cannot record a day that has not come.
  if (isAfterWriting) return true;
  if (stampBefore.test(before) || stampAfter.test(after)) return false;
  const [, outside, inside] = /^(.*)[(（]([^()（）]*)$/.exec(before.slice(-REACH)) ?? [];
  const nearby = outside === undefined || deadline.test(outside) ? before.slice(-REACH) : (inside ?? '');
  if (has('beforeEvent', before) && /^ [a-z]/.test(after)) return has('aheadOfDate', nearby);
  return justBefore.test(nearby) || has('aheadOfDate', nearby) || has('afterDate', after.slice(0, REACH));
}

function plansInSentence(
  sentence: string,
  written: readonly WrittenDate[],
  writtenAt: number,
  language: Language,
): Plan[] {
  const found = findRelativeDates(sentence, writtenAt, language);
  const relative = found.length > 0 && language.has('generalRemark', sentence) ? [] : found;
  // A day's margin allows for time zones. A date without a year that seems far ahead may be last year's.
  const isAfterWriting = ({ firstDay, inferred }: Plan): boolean =>
    firstDay > localDay(writtenAt + DAY_MS) && (!inferred || firstDay < localDay(writtenAt + 45 * DAY_MS));
  const ahead = [
    ...written.filter((date) => looksAhead(sentence, date, isAfterWriting(date), language)),
    ...relative.filter((date) => looksAhead(sentence, date, !language.has('duration', date.written), language)),
  ];
  // A span of days is over when its last is.
  const last = [...ahead, ...written].sort((a, b) => a.day.localeCompare(b.day)).at(-1);
  return ahead.length > 0 && last ? [last] : [];
}

/** The plans on a line, each with its last day. */
function plansIn({ text, fenced, heading, language }: Statement, writtenAt: number): Plan[] {
  if (
    fenced ||
    language.has('recurring', text) ||
    /^[\s*+-]*\[x\]/i.test(text) ||
    language.has('finishedSection', heading)
  )
    return [];
  const words = ownWords(text);
  const dates = dateSignOf(language).test(words) ? findDates(words, writtenAt, language) : [];
  if (isRecord(words, dates, language)) return [];
  return sentencesOf(words, language).flatMap((sentence) =>
    plansInSentence(
      sentence,
      sentence === words || dates.length === 0 ? dates : findDates(sentence, writtenAt, language),
      writtenAt,
      language,
    ),
  );
}

/** A file's time can be later than its writing, as after a copy. That only makes a plan expire later. */
const writtenAtOf = (content: Content): number => fieldsOf(content).modified ?? (content.mtimeMs || Date.now());

const signsOf = (language: Language): RegExp[] => [dateSignOf(language), relativeDateSignOf(language)];

export const plansOf = perStatement(signsOf, (statement, content) => plansIn(statement, writtenAtOf(content)), {
  withDescription: true,
});
