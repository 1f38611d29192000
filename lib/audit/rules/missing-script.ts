import { notFoundHints } from '../references/not-found';
import type { Rule } from '../rule';

export const missingScript: Rule<{ tool: string; name: string }> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find: (facts) =>
    notFoundHints(facts, 'script', ({ command, written }) => ({ tool: command?.tool ?? '', name: written })),
};
