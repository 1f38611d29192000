import { groupBy } from '../../base/group-by';
import { plansOf } from '../../document/claims/plans';
import { fieldsOf } from '../../document/parse';
import { locationAt } from '../quote';
import { MAX_RELATED, type Rule } from '../rule';
import { isProseForClaude } from '../scope';

/** One finding for each day that a file plans for. `date` is the plan's last day, as YYYY-MM-DD. */
interface Data {
  date: string;
  written: string;
}

export const expiredPlan: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'archive', 'edit'],

  find({ texts, hasPassed }) {
    return texts.filter(isProseForClaude).flatMap((file) => {
      // In a standing instruction, "by Friday" or "due April 15" comes round again.
      const isStanding = file.layer !== 'auto' || ['feedback', 'user'].includes(fieldsOf(file.content).type ?? '');
      const expired = plansOf(file.content).filter(({ day, inferred }) => !(inferred && isStanding) && hasPassed(day));
      return [...groupBy(expired, ({ day }) => day).values()].map(([{ day, written, line }, ...others]) => ({
        ...locationAt(file, line, written),
        related: others
          .filter((other) => other.line !== line)
          .slice(0, MAX_RELATED)
          .map((other) => locationAt(file, other.line, other.written)),
        values: { written },
        since: day,
        data: { date: day, written },
      }));
    });
  },
};
