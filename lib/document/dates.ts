// The one reader of dates, for frontmatter, log lines and plans alike.

import { DAY_MS, isoDay } from '../base/days';
import { matchesOf } from '../base/matches';
import { type Language, languagesIn, perLanguage } from './lexicon/language';

/** What a spelling says. A quarter counts as its last month. */
interface DateParts {
  year?: number;
  month: number;
  day?: number;
  isQuarter?: boolean;
  /** Set for a date such as 01/02, where day and month could be either way round. */
  mayBeSwapped?: boolean;
}

interface DateSpelling {
  written: string;
  start: number;
  parts: DateParts;
}

export interface WrittenDate extends Pick<DateSpelling, 'written' | 'start'> {
  /** The first and the last day that it covers, as YYYY-MM-DD. */
  firstDay: string;
  day: string;
  /** Whether its day was worked out from when the text was written, as for "tomorrow" or "March 5". */
  inferred: boolean;
}

const YEAR = String.raw`(?:19|20)\d\d`;

const patternsOf = perLanguage(({ part, any }) => {
  const [month, nth, joiner] = [`${any('monthNames')}\\.?`, `${part('dayEndings')}?`, part('dateJoiners')];
  const [yearMark, monthMark, dayMark] = [part('yearMark'), part('monthMark'), part('dayMark')];
  const quarterMark = part('quarterMark');
  return {
    /** The fullest spellings come first. The groups are year, month, day and quarter, and a and b where the order is open. */
    spellings: [
      String.raw`(?<![\w./-])(?<y>${YEAR})\s?(?:[-/.]|${yearMark})\s?(?<m>\d\d?)\s?(?:[-/.]|${monthMark})\s?(?<d>\d\d?)(?:\s?${dayMark})?(?![\d_]|[.-][a-z\d])`,
      String.raw`\b(?<d>\d\d?)${nth}(?: ${joiner} |[ -])(?<m>${month})(?:(?: ${joiner} |,?[ -])(?<y>${YEAR}))?`,
      String.raw`(?<m>${month}) (?:\d\d?[-–](?=\d\d?\b))?(?<d>\d\d?)${nth}\b(?:,? (?:\d\d:\d\d:\d\d (?:[A-Z]{3,4} )?)?(?<y>${YEAR}))?`,
      String.raw`(?<![\w./-])(?<a>\d\d?)[/.-](?<b>\d\d?)[/.-](?<y>${YEAR})\b`,
      String.raw`(?<m>${month})(?:,| ${joiner})? (?<y>${YEAR})\b`,
      String.raw`(?<y>${YEAR})\s?${yearMark}\s?(?<m>\d\d?)\s?${monthMark}`,
      String.raw`(?<!\d)(?<m>\d\d?)\s?${monthMark}\s?(?<d>\d\d?)\s?${dayMark}`,
      String.raw`\bQ(?<q>[1-4]) (?<y>${YEAR})\b`,
      String.raw`\b(?<y>${YEAR})${yearMark}?[ -]?(?:Q|(?=\d${quarterMark}))(?<q>[1-4])${quarterMark}?`,
      String.raw`(?<![\w./-])(?<a>\d\d?)[/-](?<b>\d\d?)(?:[/-]\d\d)?(?=[\s:)\]])`,
    ].map((source) => new RegExp(source, 'gi')),
    // A digit is rarer than a month's first letter, so it is looked for first.
    sign: new RegExp(
      String.raw`${YEAR}|２０[０-９]|\d(?:\s?${monthMark}|(?<=${month} \d)|${nth}(?: ${joiner})? ${month})`,
      'i',
    ),
  };
});

/** A quick test for whether a text can hold a date that `findDates` gives. */
export const dateSignOf = (language: Language): RegExp => patternsOf(language).sign;

function partsOf({ y, m = '', d, q, a, b }: Record<string, string | undefined>, language: Language): DateParts {
  const year = y === undefined ? undefined : Number(y);
  if (a && year && Number(b) <= 12 && language.lexicons[0]?.isDayFirst)
    return { year, month: Number(b), day: Number(a) };
  if (a) return { year, month: Number(a), day: Number(b), mayBeSwapped: true };
  const month = q ? Number(q) * 3 : Number(m) || language.placeIn('monthNames', m.replace('.', ''), 12) + 1;
  return { year, month, day: d === undefined ? undefined : Number(d), isQuarter: q !== undefined };
}

/** Everything in a text that is spelled like a date, in order (of "May 11-18", the last day), whether or not its day can be known. */
export function dateSpellingsIn(source: string, known?: Language): DateSpelling[] {
  if (!/[\d０-９]/.test(source)) return [];
  const language = known ?? languagesIn(source)[0];
  const text = source.replace(/[０-９／－．]/g, (mark) => mark.normalize('NFKC'));
  const taken = new Uint8Array(text.length);
  const found: DateSpelling[] = [];
  const digits = matchesOf(/\d+/g, text);
  for (const spelling of patternsOf(language).spellings) {
    if (digits.every(({ index }) => taken[index])) break;
    for (const { 0: match, index: start, groups = {} } of matchesOf(spelling, text)) {
      const { m = '' } = groups;
      if (taken[start] || taken[start + match.length - 1] || (/^[a-z]/.test(m) && language.has('notMonths', m)))
        continue;
      taken.fill(1, start, start + match.length);
      found.push({ written: source.slice(start, start + match.length), start, parts: partsOf(groups, language) });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Midnight in UTC on a day, or on a month's last. It is 0 where there is no such day. */
function midnightOf(year: number, month: number, day?: number): number {
  const time = day === undefined ? Date.UTC(year, month, 0) : Date.UTC(year, month - 1, day);
  return new Date(time).getUTCMonth() === month - 1 ? time : 0;
}

function lastDayOf({ year, month, day, mayBeSwapped }: DateParts, writtenAt: number | undefined): number {
  // Of two readings the later one is safe: it never calls a plan expired too early.
  if (mayBeSwapped) return year && day ? Math.max(midnightOf(year, month, day), midnightOf(year, day, month)) : 0;
  if (year !== undefined) return midnightOf(year, month, day);
  if (writtenAt === undefined) return 0;
  const writtenIn = new Date(writtenAt).getUTCFullYear();
  return midnightOf(writtenIn + (midnightOf(writtenIn, month, day) < writtenAt - 90 * DAY_MS ? 1 : 0), month, day);
}

function firstDayOf({ month, day, isQuarter, mayBeSwapped }: DateParts, lastDay: number): number {
  const year = new Date(lastDay).getUTCFullYear();
  if (day === undefined) return midnightOf(year, month - (isQuarter ? 2 : 0), 1);
  if (!mayBeSwapped) return lastDay;
  return Math.min(midnightOf(year, month, day) || lastDay, midnightOf(year, day, month) || lastDay);
}

/** The dates in a text, in order. One without a year counts only if it is known when the text was written. */
export function findDates(text: string, writtenAt?: number, language?: Language): WrittenDate[] {
  return dateSpellingsIn(text, language).flatMap(({ written, start, parts }) => {
    const time = lastDayOf(parts, writtenAt);
    if (!time) return [];
    const [firstDay, day] = [isoDay(firstDayOf(parts, time)), isoDay(time)];
    return { written, start, firstDay, day, inferred: parts.year === undefined };
  });
}

/** The moment that a field such as `modified` names. A day that could be either of two, such as 01/02/2026, is none. */
export function parseTimestamp(written: string): number | undefined {
  // This is how Claude Code writes it.
  if (/^20\d\d-\d\d-\d\dT[\d:.]+Z$/.test(written)) {
    const time = Date.parse(written);
    // A day past its month's end would run over into the next.
    return new Date(time).getUTCDate() === Number(written.slice(8, 10)) ? time : undefined;
  }
  const text = written.replace(/^\s*(\d{4})(\d\d)(\d\d)\s*$/, '$1-$2-$3');
  const [date] = dateSpellingsIn(text);
  const { year, month = 0, day, mayBeSwapped } = date?.parts ?? {};
  if (!date || year === undefined) return undefined;
  const readings = [midnightOf(year, month, day ?? 1), mayBeSwapped && midnightOf(year, day ?? 0, month)];
  const [midnight, another] = new Set(readings.filter(Boolean));
  if (!midnight || another) return undefined;
  const time = /\d\d?:\d\d.*/.exec(text.slice(date.start + date.written.length).normalize('NFKC'))?.[0];
  return (time && Date.parse(`${isoDay(midnight)} ${time}`)) || midnight;
}
