import { recounts } from '../audit/scope';
import { mentionCountOf } from '../document/claims/mentions';
import type { MemoryFile } from '../projects/survey';
import type { Band } from './columns';
import { signalsFromFindings } from './signals/from-findings';
import { signalsFromWording } from './signals/from-wording';
import { ASSUMED_DAYS, type Signal, type Subject, saturating } from './signals/signal';

/** How much harm a file is likely to do now. */
export interface Rating {
  band: Band;
  /** It lies in its band's range of `SCORES`. An archived file has none. */
  score?: number;
  /** Proofs come first, by how surely Claude gets their lines. Then the weightiest do. */
  signals: readonly Signal[];
}

/** Each band has scores of its own, so that a sorted list has them one after the other. */
const SCORES: Record<Band, [from: number, to: number]> = {
  stale: [1, 2],
  check: [0.5, 1],
  old: [0.25, 0.5],
  unknown: [0.2, 0.25],
  current: [0, 0.2],
};

/** Age adds less than this, however great, so it never makes a file worth a look by itself. */
const MOST_FOR_AGE = 0.4;
/** The more paths and names a file holds, the more there is that can have changed. */
const MOST_FOR_MENTIONS = 0.15;
/** The sum of weights from which a file is worth a look. */
const WORTH_A_LOOK = 0.6;
/** Claude takes a log for what it is, so whatever speaks against one weighs this share. */
const ACCOUNT_SHARE = 0.5;

const ARCHIVED: Rating = { band: 'unknown', signals: [] };

/** How surely Claude gets a line: 2 at every start, 1 when it goes looking, and 0 where nothing leads it there. */
function exposureOf({ status, reach, meter }: MemoryFile, line: number): number {
  if (status === 'loaded' || (status === 'truncated' && line <= (meter?.cut?.lastLine ?? line))) return 2;
  return status === 'on-demand' && (reach ?? 'before-cut') === 'before-cut' ? 1 : 0;
}

function signalsOf(subject: Subject): Signal[] {
  const all = [...signalsFromFindings(subject), ...signalsFromWording(subject)].filter(({ weight }) => weight > 0);
  const signals =
    all.length > 0 && recounts(subject.file)
      ? all.map((signal) => ({ ...signal, isProof: false, weight: signal.weight * ACCOUNT_SHARE }))
      : all;
  const rankOf = ({ isProof, line }: Signal): number => (isProof ? exposureOf(subject.file, line) : -1);
  return signals.sort((a, b) => rankOf(b) - rankOf(a) || b.weight - a.weight);
}

export function ratingOf(subject: Subject): Rating {
  const { file, age, staleness } = subject;
  if (file.archived) return ARCHIVED;
  const signals = signalsOf(subject);
  const shelfLives = (age.days ?? ASSUMED_DAYS) / staleness.shelfLife;
  const sum = signals.reduce((total, { weight }) => total + weight, MOST_FOR_AGE * saturating(shelfLives, 2));
  const mentions = file.content && file.content.encoding !== 'binary' ? mentionCountOf(file.content) : 0;
  const likelihood = saturating(sum + MOST_FOR_MENTIONS * saturating(mentions, 5), WORTH_A_LOOK);
  const rated = (band: Band, share: number): Rating => {
    const [from, to] = SCORES[band];
    return { band, score: from + (to - from) * share, signals };
  };
  if (signals[0]?.isProof) return rated('stale', (exposureOf(file, signals[0].line) + likelihood) / 3);
  if (sum >= WORTH_A_LOOK) return rated('check', likelihood * 2 - 1);
  return rated(age.days === undefined ? 'unknown' : shelfLives >= 1 ? 'old' : 'current', likelihood);
}
