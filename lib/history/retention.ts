import { DAY_MS } from '../base/days';
import { removeObject } from '../store/objects';
import type { Store } from '../store/store';
import { listPlans, planRecord } from './applied-plans';
import { decide, waitingTests } from './decisions';
import { type Snapshot, snapshotRecord } from './snapshots';
import { notePurged, recordFaults, rereadRecords, textUses } from './stored-texts';
import { allHistories, changeVersions, type Version } from './versions';

export const KEEP_DAYS = 180;
export const KEEP_VERSIONS = 20;

/** Removes those of `hashes` that no version, snapshot or plan needs. The caller holds the write lock. */
function removeUnused(store: Store, hashes: ReadonlySet<string | null>): void {
  const used = new Set(textUses(store).map(({ hash }) => hash));
  for (const hash of hashes) if (hash && !used.has(hash)) removeObject(store.dataDir, hash);
}

/** A record that cannot be read may be all that points to a text, so then nothing is dropped. */
function canReadAll(store: Store): boolean {
  rereadRecords(store);
  return recordFaults(store).length === 0;
}

/**
 * Drops plans past `KEEP_DAYS`, and versions that old beyond a file's newest `KEEP_VERSIONS`. Snapshots stay, and so do
 * both sides of a change that waits in the inbox.
 */
export function applyRetention(store: Store, now: number): Promise<void> {
  return store.withWriteLock(async () => {
    if (!canReadAll(store)) return;
    const limit = now - KEEP_DAYS * DAY_MS;
    const { versionWaits } = waitingTests(store);
    const isKept = (version: Version, at: number, all: Version[]): boolean =>
      version.at >= limit || at >= all.length - KEEP_VERSIONS || all.slice(at, at + 2).some(versionWaits);
    const thinned = allHistories(store).filter(({ versions }) => !versions.every(isKept));
    const paths = thinned.map(({ path }) => path);
    const versions = thinned.flatMap((file) => file.versions);
    // A snapshot may outlast the version that says why its text is missing.
    const purged = versions.flatMap((each) => (each.purged && each.hash) || []);
    if (purged.length > 0) await notePurged(store, purged);
    // Without the version before it, a change would look like a larger one, or like the making of the file.
    const whatStays = (each: Version, at: number, all: Version[]): Version | Version[] => {
      const previous = all[at - 1];
      if (!isKept(each, at, all)) return [];
      return !previous || isKept(previous, at - 1, all) ? each : { ...each, by: 'first', inbox: undefined };
    };
    await changeVersions(store, paths, (all) => all.flatMap(whatStays));
    const dropped = new Set(versions.map(({ hash }) => hash));
    for (const { id, steps, undone, rejects = [] } of listPlans(store).filter(({ at }) => at < limit)) {
      // Only the plan's record tells that its rejection no longer stands.
      if (undone) await decide(store, rejects, undefined, id);
      for (const { before, after } of steps) dropped.add(before).add(after);
      store.remove(planRecord(id));
    }
    if (dropped.size > 0) removeUnused(store, dropped);
  });
}

export function removeSnapshot(store: Store, { id, files }: Snapshot): Promise<void> {
  return store.withWriteLock(() => {
    store.remove(snapshotRecord(id));
    if (canReadAll(store)) removeUnused(store, new Set(files.map(({ hash }) => hash)));
  });
}
