import { groupBy } from '../../base/group-by';
import { type DueDate, dueDatesOf } from '../../document/claims/due-dates';
import { fieldsOf } from '../../document/parse';
import { locationAt, repeatsIn } from '../quote';
import { MAX_RELATED, type Rule } from '../rule';
import { isMadeUp, isProseForClaude, recounts } from '../scope';

/** One finding for each day that a file plans for. `date` is the plan's last day, as YYYY-MM-DD. A guess is a hint. */
export const expiredPlan: Rule<{ date: string; written: string }> = {
  level: 'warning',
  offers: ['correct', 'archive', 'edit'],

  find: ({ texts, hasPassed, disk, survey }) =>
    texts.filter(isProseForClaude).flatMap((file) => {
      // In a standing instruction, "by Friday" or "due April 15" comes round again.
      const isStanding = file.layer !== 'auto' || ['feedback', 'user'].includes(fieldsOf(file.content).type ?? '');
      const expired = dueDatesOf(file.content).filter(
        ({ day, inferred }) => !(inferred && isStanding) && hasPassed(day),
      );
      const isSure = (plan: DueDate): boolean => plan.isSure && !recounts(file) && !isMadeUp({ disk, survey }, file);
      return [...groupBy(expired, ({ day }) => day).values()].map((all) => {
        const shown = all.find(isSure) ?? all[0];
        const { day, written, line } = shown;
        return {
          ...locationAt(file, line, written),
          // A dismissal holds whichever of the lines is shown.
          key: locationAt(file, all[0].line, all[0].written).quote,
          level: isSure(shown) ? undefined : ('note' as const),
          related: repeatsIn(file, [shown, ...all]).slice(0, MAX_RELATED),
          values: { written },
          since: day,
          data: { date: day, written },
        };
      });
    }),
};
