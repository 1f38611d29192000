import { DAY_MS } from '../../base/days';
import { pricesOf } from '../../document/claims/prices';
import { correctedAt } from '../../document/corrections';
import { documentOf } from '../../document/model';
import type { MemoryFile } from '../../projects/survey';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';

/** One finding a file, at its first figure. */
interface Data {
  figures: string[];
  days: number;
}

const MAX_DAYS = 90;

export const agingFigure: Rule<Data> = {
  level: 'note',
  offers: ['confirm', 'correct'],

  find({ rows, texts, today }) {
    const readable = new Set<MemoryFile>(texts.filter(isProseForClaude));
    return rows.flatMap(({ file, age: { days = 0 } }) => {
      const { content } = file;
      if (days < MAX_DAYS || file.layer !== 'auto' || !content || !readable.has(file)) return [];
      const prices = pricesOf(content).filter(
        ({ line }) => (correctedAt(documentOf(content), line) ?? 0) < today - MAX_DAYS * DAY_MS,
      );
      if (!prices[0]) return [];
      const figures = [...new Set(prices.map(({ written }) => written))].slice(0, 5);
      return {
        ...locationAt(file, prices[0].line, prices[0].written),
        key: '',
        about: figures.join(),
        values: { figures: figures.join(', '), days },
        data: { figures, days },
      };
    });
  },
};
