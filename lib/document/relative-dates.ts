import { DAY_MS, localDay } from '../base/days';
import { matchesOf } from '../base/matches';
import type { WrittenDate } from './dates';

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const UNIT_DAYS: [RegExp, number][] = [
  [/day|일|日|天/i, 1],
  [/week|주|週|周/i, 7],
  [/./, 31],
];

const NUMBER_WORDS = [/^a$|one/i, /two/i, /three/i, /four/i, /five/i, /six/i];
const numberOf = (written = ''): number => NUMBER_WORDS.findIndex((word) => word.test(written)) + 1 || Number(written);

const toEndOfWeek = (from: Date): number => (7 - from.getDay()) % 7;

function toEndOfMonth(from: Date, months: number): number {
  const end = new Date(from.getFullYear(), from.getMonth() + months + 1, 0, from.getHours());
  return Math.round((end.getTime() - from.getTime()) / DAY_MS);
}

/** Each wording, with how many days after the day of writing its last day lies. */
const WORDINGS: [RegExp, (from: Date, match: RegExpExecArray) => number][] = [
  [/\bday after tomorrow\b|모레|明後日|后天/gi, () => 2],
  [/\btomorrow\b|내일|明日|明天/gi, () => 1],
  [/\bthis week(?:end)?\b|이번 ?주|今週|[本这這][周週]/gi, toEndOfWeek],
  [/\bnext week(?:end)?\b|다음 ?주(?![문소제기요])|来週|下[周週]/gi, (from) => toEndOfWeek(from) + 7],
  [/\bend of (?:this |the )?month\b|이번 ?달|今月|本月/gi, (from) => toEndOfMonth(from, 0)],
  [/\bnext month\b|다음 ?달|来月|下[个個]?月/gi, (from) => toEndOfMonth(from, 1)],
  [
    /\bin ~?(\d{1,3}|a|one|two|three|four|five|six) (days?|weeks?|months?)\b|(\d{1,3}) ?(일|주일?|개월|日|週間|[かヶ]月|天|周|个月) ?(?:후|뒤|後|后)/gi,
    (_, [, count, unit, otherCount, otherUnit]) =>
      numberOf(count ?? otherCount) * (UNIT_DAYS.find(([name]) => name.test(unit ?? otherUnit ?? ''))?.[1] ?? 1),
  ],
  [
    /(?<=\b(?:by|until|due|next|this) )(?:sun|mon|tues|wednes|thurs|fri|satur)day\b/gi,
    // "Next Friday" can mean the one after the coming one, and the later reading is the safe one.
    (from, { 0: name, index, input }) =>
      ((WEEKDAYS.indexOf(name.slice(0, 3).toLowerCase()) - from.getDay() + 7) % 7) +
      (/next $/i.test(input.slice(0, index)) ? 7 : 0),
  ],
];

/** A quick test for whether a text can hold a relative date. */
export const RELATIVE_DATE_SIGN =
  /tomorrow|week|month|days?\b|모레|내일|이번|다음|[일주월] ?[후뒤]|[明今来本这這下][後日天週周月个個]|[後后]/i;

/** Dates such as "tomorrow" and "다음 주", counted from when the text was written, in order. */
export function findRelativeDates(text: string, writtenAt: number): WrittenDate[] {
  if (!RELATIVE_DATE_SIGN.test(text)) return [];
  const dates = WORDINGS.flatMap(([pattern, daysAhead]) =>
    matchesOf(pattern, text).map((match) => {
      const day = localDay(writtenAt + daysAhead(new Date(writtenAt), match) * DAY_MS);
      return { written: match[0], start: match.index, firstDay: localDay(writtenAt), day, inferred: true };
    }),
  ).sort((a, b) => a.start - b.start);
  return dates.filter(({ start }, at) => start >= (dates[at - 1]?.start ?? 0) + (dates[at - 1]?.written.length ?? 0));
}
