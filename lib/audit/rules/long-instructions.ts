import { tokensOfLines } from '../../document/tokens';
import { aboutFile } from '../places';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

interface Data {
  lines: number;
}

const MAX_LINES = 200;

export const longInstructions: Rule<Data> = {
  level: 'note',
  offers: ['move-section', 'edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const lines = file.lines?.length ?? 0;
      if (file.status !== 'loaded' || file.layer === 'auto' || lines <= MAX_LINES) return [];
      const place = locationAt(file, file.lines?.[MAX_LINES]?.source ?? 1);
      return { ...aboutFile(file, place), values: { lines, tokens: tokensOfLines(file.lines) }, data: { lines } };
    }),
};
