import { tokensOfLines } from '../../document/tokens';
import { aboutFile } from '../places';
import type { Rule } from '../rule';

const MAX_LINES = 200;

export const longInstructions: Rule<{ lines: number }> = {
  level: 'note',
  offers: ['move-section', 'edit'],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const lines = file.lines?.length ?? 0;
      if (file.status !== 'loaded' || file.layer === 'auto' || lines <= MAX_LINES) return [];
      const place = aboutFile(file, file.lines?.[MAX_LINES]?.source ?? 1);
      return { ...place, values: { lines, tokens: tokensOfLines(file.lines) }, data: { lines } };
    }),
};
