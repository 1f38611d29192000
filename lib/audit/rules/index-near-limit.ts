import { NEARLY_FULL } from '../../loader/index-cut';
import { type InFolder, liveIndexes } from '../indexes';
import { aboutFile } from '../places';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

interface Data extends InFolder {
  fill: number;
}

export const indexNearLimit: Rule<Data> = {
  level: 'warning',
  offers: ['index'],

  find: (facts) =>
    liveIndexes(facts)
      .filter(({ meter }) => !meter.cut && meter.fill >= NEARLY_FULL)
      .map(({ index, meter: { fill, lines, length }, cause, data }) => ({
        ...aboutFile(index, locationAt(index, index.lines?.at(-1)?.source ?? 1)),
        cause,
        values: { fill, lines, length },
        data: { ...data, fill },
      })),
};
