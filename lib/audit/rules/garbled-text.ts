import { countNewlines } from '../../document/lines';
import { aboutFile } from '../places';
import type { Rule } from '../rule';

export const garbledText: Rule<{ encoding: 'garbled' | 'binary' }> = {
  level: 'error',
  offers: ['open'],

  find: ({ files }) =>
    files.flatMap((file) => {
      const { content, status } = file;
      if (!content || content.encoding === 'utf-8' || status === 'skipped') return [];
      const { encoding, text } = content;
      const spot = aboutFile(file, countNewlines(text, 0, Math.max(0, text.indexOf('\uFFFD'))) + 1);
      return {
        ...spot,
        quote: spot.quote?.replace(/\p{Cc}/gu, '\uFFFD'),
        message: { id: `encoding.${encoding}` },
        data: { encoding },
      };
    }),
};
