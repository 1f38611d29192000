import { hintOf, notFound } from '../references/not-found';
import type { Rule } from '../rule';

export const missingPath: Rule<{ written: string }> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find: (facts) => notFound(facts, 'path').map((each) => hintOf(facts, each, { written: each.mention.written })),
};
