// A change can hide a finding from its own audit: by an ignore comment, or by taking something out of the configuration.

import { isDeepStrictEqual } from 'node:util';
import type { Content } from '../../base/content';
import { type IgnoreComment, ignoreCommentsOf } from '../../document/ignores';
import { documentOf } from '../../document/model';
import type { ProjectFacts, RuleConfig } from '../rule';

/** A budget that a change raises or removes. */
export interface BudgetChange {
  part: 'startup' | 'folder';
  before: number;
  after?: number;
}

/** A comment is the same one for as long as it names the same rules over the same text, wherever that moves. */
function keyOf(content: Content, { words, block: [first, last] = [1, 0], isAtTop }: IgnoreComment): string {
  const covered = documentOf(content).lines.slice(first - 1, last);
  return JSON.stringify([words, isAtTop, covered.map(({ text }) => text.trim())]);
}

const commentsIn = ({ withArchived }: ProjectFacts): string[] =>
  withArchived.flatMap(({ content }) => ignoreCommentsOf(content).map((each) => keyOf(content, each)));

/** Every check that is on in either configuration. A budget that is still there holds as it is now. */
export function strictest(before: RuleConfig, after: RuleConfig): RuleConfig {
  const dropped = before.forbidden.filter(
    (old) => !after.forbidden.some((each) => isDeepStrictEqual({ ...each, reason: '' }, { ...old, reason: '' })),
  );
  return {
    ...after,
    rulesOff: after.rulesOff.filter((rule) => before.rulesOff.includes(rule)),
    forbidden: [...after.forbidden, ...dropped],
    budget: { ...before.budget, ...after.budget },
  };
}

/**
 * Both sides with the checks on that a change switches off. Only an ignore comment that it leaves alone is honoured.
 * Undefined where it switches nothing off.
 */
export function withChecksOn(before: ProjectFacts, after: ProjectFacts) {
  const config = strictest(before.config, after.config);
  const [old, now] = [new Set(commentsIn(before)), new Set(commentsIn(after))];
  const isAsStrict = isDeepStrictEqual(config, strictest(after.config, after.config));
  if (isAsStrict && [...now].every((key) => old.has(key))) return undefined;
  const honours: ProjectFacts['honours'] = (content, comment) =>
    [old, now].every((side) => side.has(keyOf(content, comment)));
  return { before: { ...before, honours }, after: { ...after, honours, config, team: after.team ?? before.team } };
}

export function loosenedBudgets(old: RuleConfig, now: RuleConfig): BudgetChange[] {
  return (['startup', 'folder'] as const).flatMap((part) => {
    const [before, after] = [old.budget?.[part], now.budget?.[part]];
    return before !== undefined && (after === undefined || after > before) ? { part, before, after } : [];
  });
}
