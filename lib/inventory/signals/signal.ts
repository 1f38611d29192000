import type { Finding } from '../../audit/types';
import type { PassingState } from '../../document/claims/passing-state';
import type { AgedFile } from '../../evidence/aged-files';
import type { Message } from '../../i18n/message';

/** A reason to think that a file misleads Claude, which its row can name. docs/staleness.md lists them. */
export interface Signal {
  kind:
    | 'contradicted-by-code'
    | 'outdated-reference'
    | 'outdated-value'
    | 'outdated-status'
    | 'outdated-entry'
    | 'diverged-copy'
    | 'expired-plan'
    | 'not-found'
    | 'newer-note'
    | PassingState['kind'];
  /** Whether a reader can check it in seconds. The others only make it likelier that the file is stale. */
  isProof: boolean;
  weight: number;
  message: Message;
  line: number;
}

/** What a project knows of its files beyond their own text. */
export interface Surroundings {
  /** When each file last changed, by its path. */
  changedAt: ReadonlyMap<string, number | undefined>;
  /** The paths of the notes that their index calls superseded. */
  superseded: ReadonlySet<string>;
  /** By a file's real path: how many commits have changed the code that it names since it was written. */
  laterCommits: Readonly<Record<string, number>>;
}

/** What a file's signals are read from. */
export interface Subject extends AgedFile {
  /** The open findings that name it. */
  findings: readonly Finding[];
  surroundings: Surroundings;
}

/** Rises from 0 towards 1, and is one half where `value` equals `half`. */
export const saturating = (value: number, half: number): number => value / (value + half);

/** A file of unknown age is ordered as if it were this old. */
export const ASSUMED_DAYS = 90;
