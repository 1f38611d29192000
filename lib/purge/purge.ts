import fs from 'node:fs';
import path from 'node:path';
import { QUESTIONS } from '../ask/questions';
import { AUDIT_CACHE } from '../audit/cache';
import { OPINIONS } from '../audit/opinions';
import { draftRecord } from '../history/drafts';
import { forgetTexts } from '../history/forget';
import { rereadRecords } from '../history/stored-texts';
import { OBJECTS, readObject, storeObject } from '../store/objects';
import type { Store } from '../store/store';
import { filesHolding, withoutSecrets } from './occurrences';
import { forgetQuotes } from './quotes';
import { areaOf, type PurgeOptions, purgeScope, type Remainder } from './scope';

const CACHE = 'cache';

/** Adds the files of the data folder that hold a secret to what is known to remain. */
function withData(remains: readonly Remainder[], holders: readonly string[]): Remainder[] {
  const data = holders.map((file): Remainder => ({ path: file, why: 'data' }));
  return [...new Map([...data, ...remains].map((each) => [`${each.path}\0${each.why === 'shared'}`, each])).values()];
}

/** What a purge would remove, end and leave. It names no secret. */
export async function previewPurge(store: Store, realPath: string, options: PurgeOptions) {
  const scope = await purgeScope(store, realPath, options);
  const { hashes, otherFiles, removesDraft, plans, snapshots } = scope;
  const draft = path.join(store.dataDir, draftRecord(realPath).file);
  const left = scope.holders.filter(
    (file) => file !== draft && ![CACHE, OPINIONS, QUESTIONS].includes(areaOf(store, file)),
  );
  return {
    versions: hashes.size,
    otherFiles,
    hasDraft: removesDraft,
    plans,
    snapshots,
    remains: withData(scope.remains, left),
  };
}

/** Purges a file, then searches the data folder again, so that what it says remains is what does. */
export function purgeFile(store: Store, realPath: string, options: PurgeOptions) {
  return store.withWriteLock(async () => {
    rereadRecords(store);
    const { lineage, secrets, hashes, removesDraft, holders, remains } = await purgeScope(store, realPath, options);
    await forgetTexts(store, hashes, (file, hash) => {
      const bytes = !lineage.includes({ path: file, hash }) && readObject(store.dataDir, hash);
      return bytes ? storeObject(store.dataDir, withoutSecrets(bytes, secrets), true) : undefined;
    });
    if (removesDraft) store.remove(draftRecord(realPath));
    const caches = [path.join(store.dataDir, AUDIT_CACHE), ...holders.filter((file) => areaOf(store, file) === CACHE)];
    for (const cache of caches) fs.rmSync(cache, { recursive: true, force: true });
    await forgetQuotes(store, lineage.names, secrets);
    // The stored copy of a file that still holds a secret is told as that file.
    const copies = new Set(
      remains.map((each) => store.disk.read(each.path)).map((read) => typeof read !== 'string' && read.hash),
    );
    const left = (await filesHolding(store.dataDir, secrets)).filter(
      (file) => areaOf(store, file) !== OBJECTS || !copies.has(path.basename(file)),
    );
    return { purged: hashes.size, remains: withData(remains, left) };
  });
}
