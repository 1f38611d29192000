// The secrets that have been found, as fingerprints. With these a value stays known once its label is gone.

import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { groupBy } from '../base/group-by';
import { fingerprintsOf, type KnownSecrets } from '../document/secrets';
import { OBJECTS, storedText } from './objects';
import type { RecordType } from './records';
import { SECRETS_FILE } from './remembered-secrets';
import type { Store } from './store';
import { secretValuesIn, storedTexts } from './text-facts';

const schema = z.object({
  found: z.array(z.string()).default([]),
  /** By the file that they were purged from, those that no draft may bring back and that its next purge looks for. */
  purgedFrom: z.record(z.string(), z.array(z.string())).default({}),
  /** The time of the last purge, or of the last look that found a purged secret still held. */
  graceFrom: z.number().optional(),
  /** By a dismissed finding's id, those that the hooks let Claude repeat. */
  dismissed: z.record(z.string(), z.array(z.string())).default({}),
});

export const SECRETS: RecordType<z.infer<typeof schema>> = { file: SECRETS_FILE, format: 1, schema };

const leftovers = z.object({
  places: z
    .array(z.object({ purgedFile: z.string(), hash: z.string(), start: z.number(), end: z.number() }))
    .default([]),
});

/** The first release noted the places in stored texts where a purge had left a value without its label. */
const LEFTOVERS: RecordType<z.infer<typeof leftovers>> = { file: 'leftovers.json', format: 1, schema: leftovers };

function purgedByFirstRelease(store: Store): Record<string, string[]> {
  const byFile = [...groupBy(store.inspectAfresh(LEFTOVERS).value.places, ({ purgedFile }) => purgedFile)];
  const valueAt = ({ hash, start, end }: z.infer<typeof leftovers>['places'][number]): string =>
    (storedText(store.dataDir, hash) ?? '').slice(start, end);
  return Object.fromEntries(byFile.map(([file, places]) => [file, fingerprintsOf(places.map(valueAt))]));
}

/** The fingerprints of the secrets in stored texts. */
export async function secretsStoredAs({ pool, dataDir }: Store, hashes: Iterable<string>): Promise<string[]> {
  return fingerprintsOf(await secretValuesIn(pool, storedTexts(dataDir, hashes)));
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
  const hashes = names.map((name) => path.basename(name));
  const stored = await secretsStoredAs(store, hashes);
  const purged = isFirst ? purgedByFirstRelease(store) : {};
  await store
    .change(SECRETS, (record) => ({
      ...record,
      found: [...new Set([...record.found, ...stored, ...Object.values(purged).flat(), ...fingerprints])],
      purgedFrom: { ...purged, ...record.purgedFrom },
      graceFrom: Object.keys(purged).length > 0 ? Date.now() : record.graceFrom,
    }))
    .catch(() => undefined);
}

export function notePurgedSecrets(store: Store, files: readonly string[], secrets: KnownSecrets): Promise<void> {
  const all = secrets.allFingerprints;
  const withAll = (some: string[] = []): string[] => [...new Set([...some, ...all])];
  return store.change(SECRETS, (record) => {
    const purgedFrom = { ...record.purgedFrom };
    for (const file of files) purgedFrom[file] = withAll(purgedFrom[file]);
    return { ...record, found: withAll(record.found), purgedFrom, graceFrom: Date.now() };
  });
}

/** Takes fingerprints out of the whole record. The purged ones that stay start their grace anew. */
export function forgetSecrets(store: Store, fingerprints: ReadonlySet<string>): Promise<void> {
  const without = (some: string[]): string[] => some.filter((each) => !fingerprints.has(each));
  const withoutIn = (lists: Record<string, string[]>): Record<string, string[]> =>
    Object.fromEntries(
      Object.entries(lists).flatMap(([key, some]) => (without(some).length > 0 ? [[key, without(some)]] : [])),
    );
  return store.change(SECRETS, (record) => {
    const purgedFrom = withoutIn(record.purgedFrom);
    const graceFrom = Object.keys(purgedFrom).length > 0 ? Date.now() : undefined;
    return { found: without(record.found), purgedFrom, graceFrom, dismissed: withoutIn(record.dismissed) };
  });
}

/** Notes the values of findings that have been dismissed. A finding that is open again has none. */
export function noteDismissedSecrets(store: Store, valuesById: ReadonlyMap<string, readonly string[]>): Promise<void> {
  const changed = Object.fromEntries([...valuesById].map(([id, values]) => [id, fingerprintsOf(values)]));
  return store.change(SECRETS, (record) => ({ ...record, dismissed: { ...record.dismissed, ...changed } }));
}
