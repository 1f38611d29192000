import { NEARLY_FULL } from '../../loader/index-cut';
import type { InFolder } from '../indexes';
import { liveIndexes } from '../indexes';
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
      .map(({ index, content, meter: { fill, lines, length }, cause, data }) => ({
        ...locationAt(index, index.lines?.at(-1)?.source ?? 1),
        cause,
        key: '',
        about: content.hash,
        values: { fill, lines, length },
        data: { ...data, fill },
      })),
};
