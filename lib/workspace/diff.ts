import { maskedDiff } from '../document/diff/masked-diff';
import { followedValues } from '../document/secrets';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import { runOnTexts, type Task } from '../system/pool';
import type { Catalogue } from './catalogue';

type Diff = ReturnType<typeof maskedDiff>;

export const DIFF_TASK: Task<{ before: string; after: string; reveal: boolean; known: PackedSecrets }, Diff> = {
  name: 'diff',
  run: ({ before, after, reveal, known }) => maskedDiff(before, after, reveal, KnownSecrets.from(known)),
};

/** The values that the diffs of some texts must mask in all of them. */
export const SECRETS_TASK: Task<readonly string[], string[]> = {
  name: 'secrets',
  run: (texts) => texts.flatMap((text) => followedValues(text)),
};

/** A masked diff, made on the pool. */
export function diffOn(
  { pool, secrets }: Pick<Catalogue, 'pool' | 'secrets'>,
  before: string,
  after: string,
  reveal = false,
  known = secrets.get(),
): Promise<Diff> {
  return runOnTexts(pool, DIFF_TASK, { before, after, reveal, known: known.packed }, [before, after]);
}
