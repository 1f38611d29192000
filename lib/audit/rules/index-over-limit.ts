import { cleanLinesOf } from '../../document/parse';
import { type InFolder, liveIndexes } from '../indexes';
import { aboutFile } from '../places';
import type { Rule } from '../rule';

interface Data extends InFolder {
  by: 'lines' | 'size';
  lastLine: number;
  lostLines: number;
}

export const indexOverLimit: Rule<Data> = {
  level: 'error',
  offers: ['index'],

  find: (facts) =>
    liveIndexes(facts).flatMap(({ index, meter: { cut }, cause, data }) => {
      if (!cut) return [];
      const firstLost = cleanLinesOf(index.content).find(({ source, text }) => source > cut.lastLine && text.trim());
      const values = { by: cut.by, line: cut.lastLine, lost: cut.lostLines };
      return { ...aboutFile(index, firstLost?.source ?? cut.lastLine), cause, values, data: { ...data, ...cut } };
    }),
};
