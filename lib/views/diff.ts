import { isLarge } from '../base/content';
import { maskedDiff } from '../document/diff/masked-diff';
import { KnownSecrets } from '../document/secrets';
import type { Pool, Task } from '../system/pool';

type Diff = ReturnType<typeof maskedDiff>;

interface Sides {
  before: string;
  after: string;
  reveal: boolean;
  values: readonly string[];
  fingerprints: string[];
}

export const DIFF_TASK: Task<Sides, Diff> = {
  name: 'diff',
  run: ({ before, after, reveal, values, fingerprints }) =>
    maskedDiff(before, after, reveal, new KnownSecrets(values, fingerprints)),
};

/** A masked diff, with large texts compared on `pool`. */
export async function diffOn(
  pool: Pool | undefined,
  before: string,
  after: string,
  reveal: boolean,
  known: KnownSecrets,
): Promise<Diff> {
  if (!pool || ![before, after].some(isLarge)) return maskedDiff(before, after, reveal, known);
  return pool.run(DIFF_TASK, { before, after, reveal, values: known.values, fingerprints: [...known.fingerprints] });
}
