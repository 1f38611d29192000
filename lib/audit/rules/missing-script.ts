import { hintOf, notFound } from '../references/not-found';
import type { Rule } from '../rule';

export const missingScript: Rule<{ tool: string; name: string }> = {
  level: 'note',
  offers: ['correct', 'edit'],

  find: (facts) =>
    notFound(facts, 'script').map((each) =>
      hintOf(facts, each, { tool: each.mention.command?.tool ?? '', name: each.mention.written }),
    ),
};
