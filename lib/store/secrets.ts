// The secrets that have ever been found, as fingerprints. With these a value stays known once its label is gone.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { inSlices } from '../base/slices';
import { fingerprintsOf, followedValues } from '../document/secrets';
import { OBJECTS, readObject } from './objects';
import type { RecordType } from './records';
import { SECRETS_FILE } from './remembered-secrets';
import type { Store } from './store';

const schema = z.object({
  /** It only grows. */
  found: z.array(z.string()).default([]),
  /** Those of `found` that someone has purged, and that no draft may bring back. */
  purged: z.array(z.string()).default([]),
});

export const SECRETS: RecordType<z.infer<typeof schema>> = { file: SECRETS_FILE, format: 1, schema };

/** The fingerprints of the secrets in stored texts. */
export async function secretsStoredAs(dataDir: string, hashes: Iterable<string>): Promise<string[]> {
  const values: string[][] = [];
  await inSlices(hashes, (hash) => values.push(followedValues(readObject(dataDir, hash)?.toString() ?? '')));
  return fingerprintsOf(values.flat());
}

/** Whether texts are stored that nobody has searched, as in a data folder of the first release. */
const hasUnsearchedTexts = (dataDir: string): boolean =>
  !fs.existsSync(path.join(dataDir, SECRETS.file)) && fs.existsSync(path.join(dataDir, OBJECTS));

/** A data folder that cannot be written is not searched over and over. */
const searched = new WeakSet<Store>();

/** Adds to the record. Where it cannot be written or is damaged, which every page says, the work at hand goes on. */
export async function rememberSecrets(store: Store, fingerprints: readonly string[]): Promise<void> {
  const { dataDir } = store;
  const isFirst = !searched.has(store) && hasUnsearchedTexts(dataDir);
  if (isFirst) searched.add(store);
  const known = new Set(fingerprints.length > 0 ? store.read(SECRETS).found : []);
  if (!isFirst && fingerprints.every((each) => known.has(each))) return;
  const names = isFirst ? fs.readdirSync(path.join(dataDir, OBJECTS), { recursive: true, encoding: 'utf8' }) : [];
  const stored = await secretsStoredAs(
    dataDir,
    names.map((name) => path.basename(name)),
  );
  await store
    .change(SECRETS, (record) => ({ ...record, found: [...new Set([...record.found, ...stored, ...fingerprints])] }))
    .catch(() => undefined);
}
