import type { Finding, FindingKind, Level } from '../audit/types';
import { perObject } from '../base/per-object';

type Counted = Pick<Finding, 'rule' | 'level' | 'cause'>;

export type Problems = Record<Exclude<Level, 'note'>, number>;

const OF_A_CUT = new Set<FindingKind>(['index-over-limit', 'memory-past-limit']);

/** Errors and warnings as the pages count them: a cut index is one, however many notes lie past the cut. */
export const countProblems = perObject((findings: readonly Counted[]): Problems => {
  const problems = { error: 0, warning: 0 };
  const cuts = new Set<string>();
  for (const { rule, level, cause } of findings) {
    if (level === 'note') continue;
    if (OF_A_CUT.has(rule)) {
      if (cuts.has(cause)) continue;
      cuts.add(cause);
    }
    problems[level] += 1;
  }
  return problems;
});
