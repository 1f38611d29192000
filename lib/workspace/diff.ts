import { yieldToRequests } from '../base/slices';
import { maskedDiff } from '../document/diff/masked-diff';
import { followedValues } from '../document/secrets';
import { KnownSecrets, type PlainSecrets } from '../document/secrets/known';
import { type Pool, runOnTexts, type Task } from '../system/pool';

type Diff = ReturnType<typeof maskedDiff>;

export const DIFF_TASK: Task<{ before: string; after: string; reveal: boolean; known: PlainSecrets }, Diff> = {
  name: 'diff',
  run: ({ before, after, reveal, known }) => maskedDiff(before, after, reveal, KnownSecrets.from(known)),
};

export const SECRETS_TASK: Task<string, string[]> = { name: 'secrets', run: (text) => followedValues(text) };

/** The values that the diffs of some texts must mask in all of them. Large ones are searched on `pool`. */
export async function secretsInTexts(pool: Pool | undefined, texts: readonly string[]): Promise<string[]> {
  const values: string[][] = [];
  for (const text of texts) {
    values.push(await runOnTexts(pool, SECRETS_TASK, text, [text]));
    await yieldToRequests();
  }
  return values.flat();
}

/** A masked diff, with large texts compared on `pool`. */
export function diffOn(
  pool: Pool | undefined,
  before: string,
  after: string,
  reveal: boolean,
  known: KnownSecrets,
): Promise<Diff> {
  return runOnTexts(pool, DIFF_TASK, { before, after, reveal, known }, [before, after]);
}
