// Slow work on texts that are no present file, and so have no facts.
import { isLarge } from '../base/content';
import { maskedDiff } from '../document/diff/masked-diff';
import { secretValues } from '../document/secrets';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import { runOnTexts, type Task } from '../system/pool';
import type { Catalogue } from './catalogue';

type Diff = ReturnType<typeof maskedDiff>;

export const DIFF_TASK: Task<{ before: string; after: string; reveal: boolean; known: PackedSecrets }, Diff> = {
  name: 'diff',
  run: ({ before, after, reveal, known }) => maskedDiff(before, after, reveal, KnownSecrets.from(known)),
};

export const SECRETS_TASK: Task<string, string[]> = { name: 'secrets', run: (text) => secretValues(text) };

/** Every secret in a text that has no facts, such as a stored version. A large one is searched on the pool. */
export const secretValuesOn = ({ pool }: Pick<Catalogue, 'pool'>, text = ''): Promise<string[]> =>
  runOnTexts(isLarge(text) ? pool : undefined, SECRETS_TASK, text, [text]);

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
