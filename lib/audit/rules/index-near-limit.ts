import { NEARLY_FULL } from '../../loader/index-cut';
import { type InFolder, liveIndexes } from '../indexes';
import { aboutFile } from '../places';
import type { Rule } from '../rule';

export const indexNearLimit: Rule<InFolder & { fill: number }> = {
  level: 'warning',
  offers: ['index'],

  find: (facts) =>
    liveIndexes(facts)
      .filter(({ meter }) => !meter.cut && meter.fill >= NEARLY_FULL)
      .map(({ index, meter: { fill, lines, length }, cause, data }) => ({
        ...aboutFile(index, index.lines?.at(-1)?.source ?? 1),
        cause,
        values: { fill, lines, length },
        data: { ...data, fill },
      })),
};
