import type { Band } from './columns';
import { signalsFromFindings } from './signals/from-findings';
import { signalsFromWording } from './signals/from-wording';
import { ASSUMED_DAYS, type Signal, type Subject, saturating } from './signals/signal';

/** How likely a file is to mislead Claude now. */
export interface Rating {
  band: Band;
  /** 1 or more with proof, from 0.5 for a file worth a look, and less for the rest. An archived file has none. */
  score?: number;
  /** Proofs come first, and then the weightiest. */
  signals: readonly Signal[];
}

/** Age adds less than this, however great, so it never makes a file worth a look by itself. */
const MOST_FOR_AGE = 0.4;
/** The sum of weights from which a file is worth a look. */
const WORTH_A_LOOK = 0.75;

const ARCHIVED: Rating = { band: 'unknown', signals: [] };

export function ratingOf(subject: Subject): Rating {
  const { file, age, staleness } = subject;
  if (file.archived) return ARCHIVED;
  const signals = [...signalsFromFindings(subject), ...signalsFromWording(subject)]
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => Number(b.isProof) - Number(a.isProof) || b.weight - a.weight);
  const shelfLives = (age.days ?? ASSUMED_DAYS) / staleness.shelfLife;
  const sum = signals.reduce((total, { weight }) => total + weight, MOST_FOR_AGE * saturating(shelfLives, 2));
  const score = saturating(sum, WORTH_A_LOOK);
  if (signals[0]?.isProof) return { band: 'stale', score: 1 + score, signals };
  if (sum >= WORTH_A_LOOK) return { band: 'check', score, signals };
  return { band: age.days === undefined ? 'unknown' : shelfLives >= 1 ? 'old' : 'current', score, signals };
}
