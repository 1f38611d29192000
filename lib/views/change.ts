import { maskedDiff } from '../diff/masked-diff';
import type { FileChange } from '../history/compare';

/** A changed file with its diff. There is none where a side was purged. */
export function describeChange({ path, change, before, after }: FileChange, reveal = false) {
  const [old, next] = [before(), after()];
  return { path, change, diff: old === undefined || next === undefined ? undefined : maskedDiff(old, next, reveal) };
}
