// What all findings share. The rules build on this, and `types.ts` builds on the rules.
import type { Message } from '../i18n/message';

/** Worst first. */
export const LEVELS = ['error', 'warning', 'note'] as const;
export type Level = (typeof LEVELS)[number];

/** A line of a file. For a whole file or a folder the line is 1. */
export interface Location {
  path: string;
  line: number;
  /** The evidence, shortened, with secrets masked. */
  quote?: string;
}

export interface AnyFinding extends Location {
  /** The same in every project that has the file, and while the quoted text stays, wherever its line moves. */
  id: string;
  /** Stands for what it is about, whatever file or checkout that is in. Empty for a whole file. */
  subject: string;
  rule: string;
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
  /** Set on one that is never shown: how many of its rule and file it stands for. */
  standsFor?: number;
}
