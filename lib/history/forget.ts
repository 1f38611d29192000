import { removeObject } from '../store/objects';
import type { Store } from '../store/store';
import { listPlans, planRecord } from './applied-plans';
import { listSnapshots, type SnapshotFile, snapshotRecord } from './snapshots';
import { notePurged } from './stored-texts';
import { allHistories, changeVersions, type Version } from './versions';

/**
 * Removes stored texts for good, and marks the versions and plans that needed them. A version or a snapshot's file
 * for which `substitute` gives another stored text takes that one instead. The caller holds the write lock.
 */
export async function forgetTexts(
  store: Store,
  hashes: ReadonlySet<string>,
  substitute: (path: string, hash: string) => string | undefined = () => undefined,
): Promise<void> {
  if (hashes.size === 0) return;
  const isForgotten = (hash: string | null): hash is string => hash !== null && hashes.has(hash);
  await notePurged(store, hashes);
  const without = (version: Version, path: string): Version => {
    if (!isForgotten(version.hash)) return version;
    const hash = substitute(path, version.hash);
    return hash ? { ...version, hash } : { ...version, purged: true };
  };
  const paths = allHistories(store).flatMap(({ path, versions }) =>
    versions.some(({ hash }) => isForgotten(hash)) ? path : [],
  );
  await changeVersions(store, paths, (versions, path) => versions.map((version) => without(version, path)));
  const inSnapshot = (file: SnapshotFile): SnapshotFile =>
    isForgotten(file.hash) ? { ...file, hash: substitute(file.path, file.hash) ?? file.hash } : file;
  for (const { id, files } of listSnapshots(store))
    if (files.some(({ hash }) => isForgotten(hash)))
      await store.change(snapshotRecord(id), (snapshot) => ({ ...snapshot, files: snapshot.files.map(inSnapshot) }));
  for (const { id, steps } of listPlans(store))
    if (steps.some(({ before }) => isForgotten(before)))
      await store.change(planRecord(id), (plan) => ({ ...plan, purged: true }));
  for (const hash of hashes) removeObject(store.dataDir, hash);
}
