// Which records point to which stored texts.

import * as z from 'zod';
import type { Refusal } from '../base/refusal';
import type { RecordType } from '../store/records';
import type { Store } from '../store/store';
import { JOURNAL, listPlans, PLANS, planRecord } from './applied-plans';
import { listSnapshots, SNAPSHOTS, snapshotRecord } from './snapshots';
import { allHistories, historyRecord, VERSIONS } from './versions';

/** One use of a stored text: as a version of the file at `path`, in a snapshot of it, or on a side of a plan. */
export interface TextUse {
  hash: string;
  path: string;
}

const schema = z.object({ hashes: z.array(z.string()).default([]) });
const PURGED: RecordType<z.infer<typeof schema>> = { file: 'purged.json', format: 1, schema };

export function textUses(store: Store): TextUse[] {
  const steps = [...listPlans(store), store.read(JOURNAL)].flatMap((plan) => plan.steps);
  return [
    ...allHistories(store).flatMap(({ path, versions }) => versions.map(({ hash }) => ({ path, hash }))),
    ...listSnapshots(store).flatMap(({ files }) => files),
    ...steps.flatMap(({ path, before, after }) => [before, after].map((hash) => ({ path, hash }))),
  ].filter((use): use is TextUse => use.hash !== null);
}

/** The texts that are purged, or whose loss someone has accepted. The first release marked only their versions. */
export function purgedHashes(store: Store): Set<string | null> {
  const marked = allHistories(store).flatMap(({ versions }) => versions.filter(({ purged }) => purged));
  return new Set([...store.read(PURGED).hashes, ...marked.map(({ hash }) => hash)]);
}

export function notePurged(store: Store, hashes: Iterable<string>): Promise<void> {
  return store.change(PURGED, (record) => ({ hashes: [...new Set([...record.hashes, ...hashes])] }));
}

/** Takes in what another process has recorded. Call it under the write lock, before removing any text. */
export function rereadRecords(store: Store): void {
  for (const folder of [VERSIONS, SNAPSHOTS, PLANS]) store.reread(folder);
}

/** The faults of the records that point to stored texts: those that are damaged, or from a newer release. */
export function recordFaults(store: Store): Refusal[] {
  const types: RecordType<unknown>[] = [
    ...store.ids(VERSIONS).map(historyRecord),
    ...store.ids(SNAPSHOTS).map(snapshotRecord),
    ...store.ids(PLANS).map(planRecord),
    JOURNAL,
    PURGED,
  ];
  return types.flatMap((type) => store.inspect(type).fault ?? []);
}
