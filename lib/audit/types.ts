import type { AnyFinding } from './finding';
import type { Rule } from './rule';
import type { RULES } from './rules';

export { LEVELS, type Level, type Location } from './finding';

export type RuleName = keyof typeof RULES;

/** What each kind of finding carries for its repair. `second-opinion` comes from a model, and `git-failed` from any rule. */
export type RuleData = { [R in RuleName]: (typeof RULES)[R] extends Rule<infer Data> ? Data : never } & {
  'second-opinion': { kind: string };
  'git-failed': { kind: string };
};
export type FindingKind = keyof RuleData;

export interface FindingOf<R extends FindingKind> extends AnyFinding {
  rule: R;
  data: RuleData[R];
}

/** Checking `rule` narrows `data`. */
export type Finding<R extends FindingKind = FindingKind> = { [K in R]: FindingOf<K> }[R];

export interface Audit {
  /** Worst first. */
  open: Finding[];
  /** Open too, but past the number that is shown of one rule in one file. Only `wholeAudit` has each by itself. */
  unlisted: Finding[];
  dismissed: Finding[];
}
