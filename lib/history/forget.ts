import { removeObject } from '../store/objects';
import type { Store } from '../store/store';
import { listPlans, planRecord } from './applied-plans';
import { changeVersions } from './record';
import { notePurged } from './stored-texts';
import { allHistories, type Version } from './versions';

/**
 * Removes stored texts for good, and marks the versions and plans that needed them. A version for which `substitute`
 * gives another stored text takes that one instead. The caller holds the write lock.
 */
export async function forgetTexts(
  store: Store,
  hashes: ReadonlySet<string>,
  substitute: (path: string, hash: string) => string | undefined = () => undefined,
): Promise<void> {
  if (hashes.size === 0) return;
  const isForgotten = (hash: string | null): hash is string => hash !== null && hashes.has(hash);
  await notePurged(store, hashes);
  for (const { path, versions } of allHistories(store)) {
    const without = (version: Version): Version => {
      if (!isForgotten(version.hash)) return version;
      const hash = substitute(path, version.hash);
      return hash ? { ...version, hash } : { ...version, purged: true };
    };
    if (versions.some(({ hash }) => isForgotten(hash))) await changeVersions(store, path, (all) => all.map(without));
  }
  for (const { id, steps } of listPlans(store))
    if (steps.some(({ before }) => isForgotten(before)))
      await store.change(planRecord(id), (plan) => ({ ...plan, purged: true }));
  for (const hash of hashes) removeObject(store.dataDir, hash);
}
