import { DAY_MS, localDay } from '../base/days';
import { matchesOf } from '../base/matches';
import type { WrittenDate } from './dates';
import { type Language, perLanguage } from './lexicon/language';

const toEndOfWeek = (from: Date): number => (7 - from.getDay()) % 7;

function toEndOfMonth(from: Date, months: number): number {
  const end = new Date(from.getFullYear(), from.getMonth() + months + 1, 0, from.getHours());
  return Math.round((end.getTime() - from.getTime()) / DAY_MS);
}

/** Each wording, with how many days after the day of writing its last day lies. */
const wordingsOf = perLanguage(({ any, part, has, placeIn }) => {
  const unit = part('days', 'weeks', 'months');
  const wordings: [string, (from: Date, match: RegExpExecArray) => number][] = [
    [any('dayAfterTomorrow'), () => 2],
    [any('tomorrow'), () => 1],
    [any('thisWeek'), toEndOfWeek],
    [any('nextWeek'), (from) => toEndOfWeek(from) + 7],
    [any('thisMonth'), (from) => toEndOfMonth(from, 0)],
    [any('nextMonth'), (from) => toEndOfMonth(from, 1)],
    [
      String.raw`${any('inTime')} ~?(\d{1,3}|${part('numbers')}) (${unit})\b|(\d{1,3}) ?(${unit}) ?${any('later')}`,
      (_, [, first, firstUnit, count = first ?? '', name = firstUnit ?? '']) =>
        (Number(count) || placeIn('numbers', count, 6) + 1) * (has('weeks', name) ? 7 : has('days', name) ? 1 : 31),
    ],
    [
      `${any('weekdays')}(?<=(?:${any('beforeWeekday')}|(${any('next')})) \\S+)`,
      // "Next Friday" can mean the one after the coming one, and the later reading is the safe one.
      (from, [name, next]) => ((placeIn('weekdays', name, 7) - from.getDay() + 7) % 7) + (next ? 7 : 0),
    ],
  ];
  return wordings.map(([source, daysAhead]) => [new RegExp(source, 'gi'), daysAhead] as const);
});

/** A quick test for whether a text can hold a relative date. */
export const relativeDateSignOf = perLanguage(({ any, sign }) => {
  const named = sign('dayAfterTomorrow', 'tomorrow', 'thisWeek', 'nextWeek', 'thisMonth', 'nextMonth', 'weekdays');
  return new RegExp(`${named}|${sign('later')}|${any('inTime')} \\S{1,12} ${sign('days', 'weeks', 'months')}`, 'i');
});

/** Dates such as "tomorrow" and "다음 주", counted from when the text was written, in order. */
export function findRelativeDates(text: string, writtenAt: number, language: Language): WrittenDate[] {
  if (!relativeDateSignOf(language).test(text)) return [];
  const dates = wordingsOf(language)
    .flatMap(([pattern, daysAhead]) =>
      matchesOf(pattern, text).map((match) => {
        const day = localDay(writtenAt + daysAhead(new Date(writtenAt), match) * DAY_MS);
        return { written: match[0], start: match.index, firstDay: localDay(writtenAt), day, inferred: true };
      }),
    )
    .sort((a, b) => a.start - b.start);
  return dates.filter(({ start }, at) => start >= (dates[at - 1]?.start ?? 0) + (dates[at - 1]?.written.length ?? 0));
}
