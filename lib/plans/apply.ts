import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import { inSlices } from '../base/slices';
import { type AppliedPlan, JOURNAL, planRecord, type Step } from '../history/applied-plans';
import { type Observation, recordObservations } from '../history/record';
import { historyOf } from '../history/versions';
import { newId } from '../store/ids';
import { storeObject } from '../store/objects';
import { inspectRecord, updateRecord } from '../store/records';
import { CachedVolume } from '../system/disk/cached-volume';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { bytesAt, modeOf } from '../system/files';
import type { Workspace } from '../workspace/workspace';
import type { Operation, Plan } from './plan';
import { conflictAt, perform, removeEmpty, revert, stage, tidy } from './steps';

/** Checks an operation against the disk, and stores the bytes on both of its sides. */
function prepare(disk: Disk, dataDir: string, operation: Operation): Step {
  const { content, expected, movedFrom, keepsDate } = operation;
  const named = path.join(disk.realPath(path.dirname(operation.path)), path.basename(operation.path));
  const item = disk.volume.item(named);
  const link = operation.link ?? (content === null && item.kind === 'link' ? item.target : undefined);
  const file = link ? named : disk.realPath(named);
  const before = bytesAt(file);
  if ((before ? hashOf(before) : null) !== expected) throw conflictAt(operation.path);
  return {
    path: file,
    before: before ? storeObject(dataDir, before, true) : null,
    after: content === null ? null : storeObject(dataDir, content, true),
    mode: modeOf(file) ?? operation.mode ?? (movedFrom === undefined ? undefined : modeOf(movedFrom)),
    link,
    movedFrom: movedFrom && disk.realPath(movedFrom),
    keepsDate,
  };
}

async function journalOf(workspace: Workspace, plan: Plan): Promise<AppliedPlan> {
  const { dataDir, now, machine } = workspace.options;
  // Links are followed as they are now, whatever the cache holds.
  const disk = new Disk(new CachedVolume(nodeVolume));
  const prepared: Step[] = [];
  await inSlices(plan.operations, (operation) => prepared.push(prepare(disk, dataDir, operation)));
  const managed = prepared.find((step) => disk.contains(disk.realPath(machine.managedDir), step.path));
  if (managed) throw new Refusal(403, 'locked.managed', { path: managed.path });
  const rank = ({ before, after, link }: Step): number =>
    after === null ? (link ? 3 : 4) : link ? 2 : before === null ? 0 : 1;
  // New files come first and removals last, so that no link is dead and no text absent at any moment.
  const steps = prepared.filter(({ before, after }) => before !== after).sort((a, b) => rank(a) - rank(b));
  const needed = steps.flatMap((step) => (step.after === null ? [] : disk.ancestors(path.dirname(step.path))));
  const folders = [...new Set(needed)].filter((folder) => !disk.exists(folder));
  return {
    id: newId(now()),
    at: now(),
    title: plan.title,
    project: plan.project,
    steps,
    folders,
    undoes: plan.undoes?.id,
  };
}

const projectsOfPlan = ({ project }: AppliedPlan): string[] => (project ? [project] : []);

/** Ends the plan in the journal: it goes into the history if it was applied, and is taken back if not. */
async function settle(workspace: Workspace, plan: AppliedPlan): Promise<void> {
  const { dataDir } = workspace.options;
  const isApplied = fs.existsSync(path.join(dataDir, planRecord(plan.id).file));
  const projects = projectsOfPlan(plan);
  const observations: Observation[] = [];
  try {
    if (!isApplied) await inSlices(plan.steps.toReversed(), (step) => revert(dataDir, plan.id, step));
    await inSlices(plan.steps, (step) => {
      const stray = tidy(dataDir, plan.id, step);
      if (stray) observations.push({ path: step.path, hash: stray, projects });
      if (!isApplied || step.link) return;
      const source = step.movedFrom ?? (step.keepsDate ? step.path : undefined);
      const continued = source ? historyOf(workspace.store, source)?.versions.findLast(({ hash }) => hash) : undefined;
      observations.push({
        path: step.path,
        hash: step.after,
        projects,
        mode: step.mode,
        plan: plan.id,
        inherits: continued,
      });
    });
    if (!isApplied) removeEmpty(plan.folders);
    await recordObservations(workspace, observations);
    workspace.store.remove(JOURNAL);
  } finally {
    workspace.touched(plan.steps.map((step) => step.path));
  }
}

async function settleJournal(workspace: Workspace): Promise<void> {
  const { value, fault } = inspectRecord(new Disk(nodeVolume), workspace.options.dataDir, JOURNAL);
  if (fault) throw fault;
  if (value.id) await settle(workspace, value);
}

/** Finishes or takes back a plan that a kill or a crash left halfway. */
export async function recoverPlan(workspace: Workspace): Promise<void> {
  const { dataDir, readOnly } = workspace.options;
  if (!readOnly && fs.existsSync(path.join(dataDir, JOURNAL.file)))
    await workspace.store.withWriteLock(() => settleJournal(workspace));
}

async function applyLocked(workspace: Workspace, plan: Plan): Promise<AppliedPlan> {
  const { dataDir } = workspace.options;
  await settleJournal(workspace);
  const journal = await journalOf(workspace, plan);
  if (journal.steps.length === 0) throw new Refusal(409, 'plan.nothing');
  const projects = projectsOfPlan(journal);
  const mtimeOf = (file: string): number | undefined => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  await recordObservations(
    workspace,
    journal.steps.flatMap(({ path: file, before, mode, link }) =>
      link ? [] : { path: file, hash: before, projects, mode, mtime: mtimeOf(file) },
    ),
  );
  await updateRecord(dataDir, JOURNAL, () => journal);
  try {
    for (const folder of journal.folders)
      fs.mkdirSync(folder, { recursive: true, mode: folder.startsWith(dataDir) ? 0o700 : undefined });
    await inSlices(journal.steps, (step) => stage(dataDir, journal.id, step));
    await inSlices(journal.steps, (step) => perform(journal.id, step));
    await workspace.store.change(planRecord(journal.id), () => journal);
  } catch (error) {
    await settle(workspace, journal);
    throw error;
  }
  // The plan stands. If tidying up fails, the journal stays and the next write or start does it.
  await settle(workspace, journal)
    .then(() => removeEmpty(plan.undoes?.folders ?? []))
    .catch(() => undefined);
  workspace.touched(plan.undoes?.folders ?? []);
  return journal;
}

/** Applies a plan wholly, or changes nothing. This is the only way in which a user's file is written. */
export async function applyPlan(workspace: Workspace, plan: Plan): Promise<AppliedPlan> {
  if (workspace.options.readOnly) throw new Refusal(403, 'error.readOnly');
  try {
    return await workspace.store.withWriteLock(() => applyLocked(workspace, plan));
  } catch (error) {
    workspace.touched(plan.operations.map((operation) => operation.path));
    const { code, path: file = '', dest } = error as NodeJS.ErrnoException & { dest?: string };
    if (!code) throw error;
    if (code === 'EEXIST') throw conflictAt(dest ?? file);
    const cause = ['ENOSPC', 'EDQUOT'].includes(code)
      ? 'full'
      : ['EACCES', 'EPERM', 'EROFS'].includes(code)
        ? 'denied'
        : 'other';
    throw new Refusal(cause === 'full' ? 507 : 409, `plan.failed.${cause}`, {
      code,
      path: file.includes('.memoscope-') ? path.dirname(file) : file,
    });
  }
}
