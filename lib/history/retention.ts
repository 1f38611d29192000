import { removeObject } from '../store/objects';
import type { RecordType } from '../store/records';
import type { Workspace } from '../workspace/workspace';
import { listPlans, PLANS, planRecord } from './applied-plans';
import { changeVersions } from './record';
import { listSnapshots, SNAPSHOTS, type Snapshot, snapshotRecord } from './snapshots';
import { allHistories, historyRecord, VERSIONS, type Version } from './versions';

export const KEEP_DAYS = 180;
export const KEEP_VERSIONS = 20;

/** Removes those of `hashes` that no version, snapshot or plan needs. The caller holds the write lock. */
function removeUnused(workspace: Workspace, hashes: ReadonlySet<string | null>): void {
  const unused = new Set(hashes);
  for (const { versions } of allHistories(workspace.store)) for (const { hash } of versions) unused.delete(hash);
  for (const { files } of listSnapshots(workspace.store)) for (const { hash } of files) unused.delete(hash);
  for (const { steps } of listPlans(workspace.store))
    for (const step of steps) for (const hash of [step.before, step.after]) unused.delete(hash);
  for (const hash of unused) if (hash) removeObject(workspace.options.dataDir, hash);
}

/** A record that cannot be read may be all that points to a text, so then nothing is dropped. */
function canReadAll(workspace: Workspace): boolean {
  const types: RecordType<unknown>[] = [
    ...workspace.store.ids(VERSIONS).map(historyRecord),
    ...workspace.store.ids(SNAPSHOTS).map(snapshotRecord),
    ...workspace.store.ids(PLANS).map(planRecord),
  ];
  return types.every((type) => !workspace.store.inspect(type).fault);
}

/** Drops plans past `KEEP_DAYS`, and versions that old beyond a file's newest `KEEP_VERSIONS`. Snapshots stay. */
export function applyRetention(workspace: Workspace): Promise<void> {
  return workspace.store.withWriteLock(async () => {
    for (const folder of [VERSIONS, SNAPSHOTS, PLANS]) workspace.store.reread(folder);
    if (!canReadAll(workspace)) return;
    const limit = workspace.options.now() - KEEP_DAYS * 86_400_000;
    const isKept = (version: Version, at: number, all: Version[]): boolean =>
      version.at >= limit || at >= all.length - KEEP_VERSIONS;
    const dropped = new Set<string | null>();
    for (const { path: file, versions } of allHistories(workspace.store)) {
      if (versions.every(isKept)) continue;
      for (const { hash } of versions) dropped.add(hash);
      await changeVersions(workspace.store, file, (all) => all.filter(isKept));
    }
    for (const { id, steps } of listPlans(workspace.store).filter(({ at }) => at < limit)) {
      for (const { before, after } of steps) dropped.add(before).add(after);
      workspace.store.remove(planRecord(id));
    }
    if (dropped.size > 0) removeUnused(workspace, dropped);
  });
}

export function removeSnapshot(workspace: Workspace, { id, files }: Snapshot): Promise<void> {
  return workspace.store.withWriteLock(() => {
    workspace.store.remove(snapshotRecord(id));
    for (const folder of [VERSIONS, SNAPSHOTS, PLANS]) workspace.store.reread(folder);
    if (canReadAll(workspace)) removeUnused(workspace, new Set(files.map(({ hash }) => hash)));
  });
}
