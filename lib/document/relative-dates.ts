import { DAY_MS, localDay } from '../base/days';
import { groupBy } from '../base/group-by';
import { matchesOf } from '../base/matches';
import type { WrittenDate } from './dates';
import { type Language, perLanguage } from './lexicon/language';
import { isUnspaced, signSourceOf } from './lexicon/phrases';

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

/** Quick tests, of which one passes wherever a text holds a relative date. */
export const relativeDateSignsOf = perLanguage(({ phrases }) => {
  const named = phrases('dayAfterTomorrow', 'tomorrow', 'thisWeek', 'nextWeek', 'thisMonth', 'nextMonth', 'weekdays');
  const units = phrases('days', 'weeks', 'months').filter((unit) => !isUnspaced(unit));
  // Words of one or two letters, as Korean and Japanese have, keep a search from skipping ahead, so they get their own.
  const byScript = groupBy([...named, ...phrases('later'), ...units], isUnspaced);
  return [...byScript].map(([unspaced, own]) => new RegExp(signSourceOf(own), unspaced ? '' : 'i'));
});

/** Dates such as "tomorrow" and "다음 주", counted from when the text was written, in order. */
export function findRelativeDates(text: string, writtenAt: number, language: Language): WrittenDate[] {
  if (!relativeDateSignsOf(language).some((sign) => sign.test(text))) return [];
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
