import { maskedDiff } from '../document/diff/masked-diff';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import { task } from '../system/pool';
import type { Catalogue } from './catalogue';

const diffOf = task('diff', (before: string, after: string, reveal: boolean, known: PackedSecrets) =>
  maskedDiff(before, after, reveal, KnownSecrets.from(known)),
);

/** A masked diff, made on the pool. */
export function diffOn(catalogue: Catalogue, before: string, after: string, reveal = false, known?: KnownSecrets) {
  return diffOf(catalogue.pool, before, after, reveal, (known ?? catalogue.secrets.get()).packed);
}
