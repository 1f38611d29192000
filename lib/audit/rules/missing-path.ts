import { notFoundHints } from '../references/not-found';
import type { Rule } from '../rule';

export const missingPath: Rule<{ written: string }> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find: (facts) => notFoundHints(facts, 'path', ({ written }) => ({ written })),
};
