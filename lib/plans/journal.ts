import path from 'node:path';
import { fold } from '../base/fold';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import { mapInSlices } from '../base/slices';
import type { AppliedPlan, FileStep } from '../history/applied-plans';
import type { Environment } from '../store/environment';
import { newId } from '../store/ids';
import { storeObject } from '../store/objects';
import { CachedVolume } from '../system/disk/cached-volume';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { bytesAt, modeOf, mtimeOf } from '../system/files';
import type { Operation, Plan } from './plan';
import { isPresent } from './progress';
import { conflictAt } from './steps';

/** Both paths of each move whose two names are one name on macOS and Windows. */
function caseOnlyPaths(operations: readonly Operation[]): Set<string> {
  return new Set(
    operations.flatMap(({ path: to, movedFrom: from }) =>
      from && from !== to && path.dirname(from) === path.dirname(to) && fold(from) === fold(to) ? [from, to] : [],
    ),
  );
}

/** Checks an operation against the disk, and stores the bytes on both of its sides. */
function prepare(disk: Disk, dataDir: string, operation: Operation, caseOnly: true | undefined): FileStep {
  const { content, expected, movedFrom, datesFrom, keepsDate, dates } = operation;
  const own = disk.ownPath(operation.path);
  const item = disk.volume.item(own);
  const link = operation.link ?? (content === null && item.kind === 'link' ? item.target : undefined);
  const file = link || caseOnly ? own : disk.realPath(own);
  const before = isPresent({ path: file, caseOnly }) ? bytesAt(file) : undefined;
  if ((before ? hashOf(before) : null) !== expected) throw conflictAt(operation.path);
  const source = datesFrom ?? movedFrom;
  return {
    path: file,
    before: before ? storeObject(dataDir, before, true) : null,
    after: content === null ? null : storeObject(dataDir, content, true),
    mode: modeOf(file) ?? operation.mode ?? (source === undefined ? undefined : modeOf(source)),
    mtime: dates?.changedAt ?? dates?.mtime ?? (source === undefined || before ? undefined : mtimeOf(source)),
    link,
    movedFrom: movedFrom && disk.ownPath(movedFrom),
    datesFrom: datesFrom && disk.realPath(datesFrom),
    keepsDate,
    caseOnly,
    machine: operation.machine,
    dates,
  };
}

/** New files come first and removals last, so that no link is dead and no text absent at any moment. */
function rankOf({ before, after, link, caseOnly }: FileStep): number {
  // The old spelling of a name has to go before the new one can be made.
  if (after === null) return caseOnly ? -1 : link ? 3 : 4;
  return link ? 2 : before === null ? 0 : 1;
}

/** A plan as the steps to take, in their order. No file of the user's is written yet. */
export async function journalOf({ store: { dataDir }, now, machine }: Environment, plan: Plan): Promise<AppliedPlan> {
  // Links are followed as they are now, whatever the cache holds.
  const disk = new Disk(new CachedVolume(nodeVolume));
  const caseOnly = caseOnlyPaths(plan.operations);
  const prepared = await mapInSlices(plan.operations, (operation) => ({
    ...prepare(disk, dataDir, operation, caseOnly.has(operation.path) || undefined),
    carriedTo: plan.intent?.carries?.get(operation.path),
  }));
  const managed = prepared.find((step) => disk.contains(disk.realPath(machine.managedDir), step.path));
  if (managed) throw new Refusal(403, 'locked.managed', { path: managed.path });
  const steps = prepared.filter(({ before, after }) => before !== after).sort((a, b) => rankOf(a) - rankOf(b));
  const needed = steps.flatMap((step) => (step.after === null ? [] : disk.ancestors(path.dirname(step.path))));
  const folders = [...new Set(needed)].filter((folder) => !disk.exists(folder));
  const { title, project, merges, undoes, rejects } = plan;
  return { id: newId(now()), at: now(), title, project, steps, folders, merges, undoes: undoes?.id, rejects };
}
