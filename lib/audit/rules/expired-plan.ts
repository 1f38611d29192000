import { spotAt } from '../quote';
import type { Rule } from '../rule';
import { speaks } from '../scope';
import { localDay } from '../text/dates';
import { plansOf } from '../text/plans';

export const expiredPlan: Rule<'expired-plan'> = ({ texts, today }) => {
  const now = localDay(today);
  return texts.filter(speaks).flatMap((file) =>
    plansOf(file.content)
      .filter(({ day }) => day < now)
      .map(({ day, written, line }) => ({
        ...spotAt(file, line, written),
        values: { written, days: Math.round((Date.parse(now) - Date.parse(day)) / 86_400_000) },
        data: { date: day, written },
      })),
  );
};
