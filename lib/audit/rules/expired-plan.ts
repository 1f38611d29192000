import { localDay } from '../../base/days';
import { plansOf } from '../../document/claims/plans';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';

/** `date` is the plan's last day, as YYYY-MM-DD. */
interface Data {
  date: string;
  written: string;
}

export const expiredPlan: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'archive', 'edit'],

  find({ texts, today }) {
    const now = localDay(today);
    return texts.filter(isProseForClaude).flatMap((file) =>
      plansOf(file.content)
        .filter(({ day }) => day < now)
        .map(({ day, written, line }) => ({
          ...locationAt(file, line, written),
          values: { written, days: Math.round((Date.parse(now) - Date.parse(day)) / 86_400_000) },
          data: { date: day, written },
        })),
    );
  },
};
