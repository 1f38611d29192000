import fs from 'node:fs';
import path from 'node:path';
import { QUESTIONS } from '../ask/questions';
import { AUDIT_CACHE } from '../audit/kept';
import { OPINIONS } from '../audit/opinions';
import { distinctBy } from '../base/group-by';
import type { KnownSecrets } from '../document/secrets';
import { VERDICTS } from '../evidence/verdicts';
import { DRAFTS } from '../history/drafts';
import { forgetTexts } from '../history/forget';
import { rereadRecords } from '../history/stored-texts';
import { takeInSpool } from '../history/take-in';
import type { Environment } from '../store/environment';
import { OBJECTS, readObject, storeObject } from '../store/objects';
import { notePurgedSecrets } from '../store/secrets';
import type { Store } from '../store/store';
import { repositoryIn, SyncRepository } from '../sync/repository';
import { withSyncLock } from '../sync/state';
import { uninterrupted } from '../system/signals';
import { TIDY } from '../tidy/choices/record';
import type { Catalogue } from '../workspace/catalogue';
import { draftsLeftHolding, forgetDrafts } from './drafts';
import { filesHolding, withoutSecrets } from './occurrences';
import { forgetQuotes } from './quotes';
import { areaOf, type PurgeOptions, purgeScope, type Remainder } from './scope';

/** A cache, or a half-written copy that a kill left behind. Nothing needs either. */
const isSpare = (store: Store, file: string): boolean => areaOf(store, file) === 'cache' || file.endsWith('.tmp');

/** The sync's copy of the remote is compressed, so no search of files sees into it. */
export async function syncedRemains({ store, machine }: Environment, secrets: KnownSecrets): Promise<Remainder[]> {
  const folder = repositoryIn(store.dataDir);
  if (secrets.isEmpty || !fs.existsSync(folder)) return [];
  const holds = await withSyncLock(store, async () =>
    (await SyncRepository.open(store.dataDir, machine)).holds(secrets),
  );
  return holds ? [{ path: folder, why: 'synced' }] : [];
}

/** Adds the files of the data folder that hold a secret to what is known to remain. */
function withData(remains: readonly Remainder[], holders: readonly string[]): Remainder[] {
  const named = new Set(remains.flatMap((each) => (each.why === 'file' ? each.path : [])));
  const data = holders.filter((file) => !named.has(file)).map((file): Remainder => ({ path: file, why: 'data' }));
  return distinctBy([...remains, ...data], (each) => `${each.why} ${each.path}`);
}

/** What a purge would remove, end and leave. It names no secret. */
export async function previewPurge(catalogue: Catalogue, files: readonly string[], options: PurgeOptions) {
  const { store } = catalogue;
  const scope = await purgeScope(catalogue, files, options);
  const { hashes, otherFiles, drafts, plans, snapshots } = scope;
  const cleared = [DRAFTS, OPINIONS, QUESTIONS, TIDY, VERDICTS];
  const left = scope.holders.filter((file) => !isSpare(store, file) && !cleared.includes(areaOf(store, file)));
  const remains = withData(scope.remains, [...left, ...draftsLeftHolding(store, drafts, scope.secrets)]);
  return { versions: hashes.size, otherFiles, hasDraft: drafts.size > 0, plans, snapshots, remains };
}

async function purge(catalogue: Catalogue, files: readonly string[], options: PurgeOptions) {
  const { store } = catalogue;
  await takeInSpool(catalogue);
  rereadRecords(store);
  const { lineage, secrets, hashes, drafts, holders, remains, stays } = await purgeScope(catalogue, files, options);
  await notePurgedSecrets(store, files, secrets);
  await forgetTexts(store, hashes, (file, hash) => {
    const bytes = !lineage.includes({ path: file, hash }) && readObject(store.dataDir, hash);
    return bytes ? storeObject(store.dataDir, withoutSecrets(bytes, secrets), true) : undefined;
  });
  await forgetDrafts(store, drafts, secrets);
  await forgetQuotes(store, lineage.names, secrets);
  const spare = holders.filter((file) => isSpare(store, file));
  for (const file of [path.join(store.dataDir, AUDIT_CACHE), ...spare])
    fs.rmSync(file, { recursive: true, force: true });
  // The stored copy of a file that still holds a secret is told as that file.
  const left = (await filesHolding(store.dataDir, secrets)).filter(
    (file) => areaOf(store, file) !== OBJECTS || !stays.includes(path.basename(file)),
  );
  return { purged: hashes.size, remains: withData(remains, left), secrets };
}

/** Purges files by their real paths, then searches the data folder again, so that what it says remains is what does. */
export async function purgeFiles(catalogue: Catalogue, files: readonly string[], options: PurgeOptions) {
  const purgeWholly = () => uninterrupted(() => purge(catalogue, files, options));
  const { purged, remains, secrets } = await catalogue.store.withWriteLock(purgeWholly);
  // A sync takes its own lock first, so this waits until the other is free.
  return { purged, remains: [...remains, ...(await syncedRemains(catalogue, secrets))] };
}
