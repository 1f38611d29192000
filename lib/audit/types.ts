import type { Message } from '../i18n/message';
import type { Rule } from './rule';
import type { RULES } from './rules';

/** Worst first. */
export const LEVELS = ['error', 'warning', 'note'] as const;
export type Level = (typeof LEVELS)[number];

export type RuleName = keyof typeof RULES;

/** What each kind of finding carries for its repair. `second-opinion` comes from a model, and `git-failed` from any rule. */
export type RuleData = { [R in RuleName]: (typeof RULES)[R] extends Rule<infer Data> ? Data : never } & {
  'second-opinion': { kind: string };
  'git-failed': { kind: string };
};
export type FindingKind = keyof RuleData;

/** A line of a file. For a whole file or a folder the line is 1. */
export interface Location {
  path: string;
  line: number;
  /** The evidence, shortened, with secrets masked. */
  quote?: string;
}

export interface FindingOf<R extends FindingKind> extends Location {
  /** The same in every project that has the file, and while the quoted text stays, wherever its line moves. */
  id: string;
  /** Stands for what it is about, whatever file or checkout that is in. Empty for a whole file. */
  subject: string;
  rule: R;
  level: Level;
  /** Other places equally at fault. */
  related: Location[];
  /** What is wrong. What Claude does as a result is the rule's message `rules.NAME.effect`. */
  message: Message;
  /** Findings with the same cause share a card. */
  cause: string;
  /** Changes with the text that the finding is about. A dismissal lasts as long as it does. */
  version: string;
  /** The day from which its `days` count. */
  since?: string;
  data: RuleData[R];
}

/** Checking `rule` narrows `data`. */
export type Finding<R extends FindingKind = FindingKind> = { [K in R]: FindingOf<K> }[R];

export interface Audit {
  /** Worst first. */
  open: Finding[];
  /** Open too, but past the number that is shown of one rule in one file. */
  unlisted: Finding[];
  dismissed: Finding[];
}
