import type { Finding } from '../../audit/types';
import type { AgedFile } from '../../evidence/aged-files';
import type { Message, Messages } from '../../i18n/message';
import type { Surroundings } from './surroundings';

/** A reason to think that a file misleads Claude, which its row can name. docs/staleness.md lists them. */
export interface Signal {
  kind: Exclude<keyof Messages['signals'], 'line'>;
  /** Whether a reader can check it in seconds. The others only make it likelier that the file is stale. */
  isProof: boolean;
  weight: number;
  message: Message;
  line: number;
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
