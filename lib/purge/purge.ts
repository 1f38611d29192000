import fs from 'node:fs';
import path from 'node:path';
import { AUDIT_CACHE } from '../audit/cache';
import { findSecrets } from '../document/secrets';
import { listPlans, PLANS, planRecord } from '../history/applied-plans';
import { draftRecord } from '../history/drafts';
import { changeVersions } from '../history/record';
import { listSnapshots, SNAPSHOTS } from '../history/snapshots';
import { allHistories, VERSIONS } from '../history/versions';
import { readObject, removeObject } from '../store/objects';
import type { Workspace } from '../workspace/workspace';
import { forgetQuotes } from './quotes';

/** A file with the names that its text had before it was moved. */
function namesOf(workspace: Workspace, realPath: string): Set<string> {
  const names = new Set([realPath]);
  for (const { steps } of listPlans(workspace.store))
    for (const step of steps) if (step.movedFrom && names.has(step.path)) names.add(step.movedFrom);
  return names;
}

/** What purging a file's stored texts would remove and end. A text that some file holds now is left. */
export function purgeScope(workspace: Workspace, realPath: string, { onlySecrets = false } = {}) {
  const { dataDir } = workspace.options;
  const names = namesOf(workspace, realPath);
  const [plans, snapshots, histories] = [
    listPlans(workspace.store),
    listSnapshots(workspace.store),
    allHistories(workspace.store),
  ];
  const own = <T extends { path: string }>(items: T[]): T[] => items.filter((item) => names.has(item.path));
  const stored = [
    ...own(histories).flatMap(({ versions }) => versions.map(({ hash }) => hash)),
    ...own(plans.flatMap(({ steps }) => steps)).flatMap(({ before, after }) => [before, after]),
    ...own(snapshots.flatMap(({ files }) => files)).map(({ hash }) => hash),
  ];
  const present = new Set(
    histories.map(({ path: file }) => {
      const content = workspace.disk.read(file);
      return typeof content === 'string' ? undefined : content.hash;
    }),
  );
  const hashes = new Set(
    [...new Set(stored)].filter((hash) => {
      const bytes = hash && !present.has(hash) && readObject(dataDir, hash);
      return bytes && (!onlySecrets || findSecrets(bytes.toString()).length > 0);
    }),
  );
  return {
    names,
    hashes,
    plans: plans.filter(({ steps }) => steps.some(({ before }) => hashes.has(before))),
    snapshots: snapshots.filter(({ files }) => files.some(({ hash }) => hashes.has(hash))),
  };
}

/** Removes a file's stored versions, its draft and every cache that may quote it. */
export function purgeFile(workspace: Workspace, realPath: string, options: { onlySecrets?: boolean }): Promise<number> {
  return workspace.store.withWriteLock(async () => {
    for (const folder of [VERSIONS, SNAPSHOTS, PLANS]) workspace.store.reread(folder);
    const { names, hashes, plans } = purgeScope(workspace, realPath, options);
    for (const hash of hashes) if (hash) removeObject(workspace.options.dataDir, hash);
    for (const { path: file, versions } of allHistories(workspace.store)) {
      if (versions.some(({ hash }) => hashes.has(hash)))
        await changeVersions(workspace.store, file, (all) =>
          all.map((each) => (hashes.has(each.hash) ? { ...each, purged: true } : each)),
        );
    }
    for (const { id } of plans) await workspace.store.change(planRecord(id), (plan) => ({ ...plan, purged: true }));
    for (const name of names) workspace.store.remove(draftRecord(name));
    fs.rmSync(path.join(workspace.options.dataDir, AUDIT_CACHE), { recursive: true, force: true });
    await forgetQuotes(workspace, names);
    return hashes.size;
  });
}
