import { addDays, localDay } from '../../base/days';
import { pricesOf } from '../../document/claims/prices';
import { correctedAt } from '../../document/corrections';
import { documentOf } from '../../document/model';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';

const MAX_DAYS = 90;

/** One finding a file, at its first figure. */
export const agingFigure: Rule<{ figures: string[]; days: number }> = {
  level: 'note',
  offers: ['confirm', 'correct'],

  find({ texts, hasPassed, changedAt }) {
    const notes = texts.filter((file) => file.layer === 'auto' && isProseForClaude(file));
    return notes.flatMap((file) => {
      const { content } = file;
      const changed = pricesOf(content).length > 0 ? changedAt(file) : undefined;
      const since = changed === undefined ? undefined : localDay(changed);
      if (!since || !hasPassed(addDays(since, MAX_DAYS - 1))) return [];
      const prices = pricesOf(content).filter(({ line }) =>
        hasPassed(addDays(localDay(correctedAt(documentOf(content), line) ?? 0), MAX_DAYS)),
      );
      if (!prices[0]) return [];
      const figures = [...new Set(prices.map(({ written }) => written))].slice(0, 5);
      return {
        ...locationAt(file, prices[0].line, prices[0].written),
        key: '',
        about: figures.join(),
        values: { figures: figures.join(', ') },
        since,
        data: { figures, days: MAX_DAYS },
      };
    });
  },
};
