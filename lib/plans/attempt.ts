// The two ways in which a plan in the journal ends: its steps are all taken, or it is taken back.

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { inSlices } from '../base/slices';
import { type AppliedPlan, type FileStep, JOURNAL, planRecord } from '../history/applied-plans';
import { type Ending, noteInterruption } from '../history/interruptions';
import { recordPlan } from '../history/record-plan';
import type { Environment } from '../store/environment';
import type { Lock } from '../store/lock';
import type { Store } from '../store/store';
import { progressOf } from './progress';
import { appendedTo, keepHardLinks, perform, removeEmpty, revert, type Site, stage, tidy } from './steps';

/** Time for another program's write that is under way to land, before the file that it has open is read and removed. */
const LATE_WRITE_MS = 20;

export interface Attempt {
  store: Store;
  lock: Lock;
  plan: AppliedPlan;
  site: Site;
  now(): number;
}

export function attemptOf({ store, now, machine }: Environment, lock: Lock, plan: AppliedPlan): Attempt {
  const site = { id: plan.id, dataDir: store.dataDir, platform: machine.platform };
  return { store, lock, plan, site, now };
}

function eachStep({ lock }: Attempt, steps: readonly FileStep[], work: (step: FileStep) => unknown): Promise<void> {
  return inSlices(steps, (step) => {
    lock.assertHeld();
    work(step);
  });
}

export const isRecorded = ({ store, plan }: Attempt): boolean =>
  fs.existsSync(path.join(store.dataDir, planRecord(plan.id).file));

/** Takes the steps and records the plan, which makes it count as applied. */
export async function advance(attempt: Attempt, steps: readonly FileStep[]): Promise<void> {
  const { store, lock, plan } = attempt;
  for (const folder of plan.folders)
    fs.mkdirSync(folder, { recursive: true, mode: folder.startsWith(store.dataDir) ? 0o700 : undefined });
  await eachStep(attempt, steps, (step) => stage(attempt.site, step));
  await eachStep(attempt, steps, (step) => perform(attempt.site, step));
  lock.assertHeld();
  await store.change(planRecord(plan.id), () => plan);
  lock.assertHeld();
}

/**
 * Takes a plan's steps back, and returns those that it cannot: someone has rewritten their files since. Such a file
 * may link to the plan's new files, so then those stay too. Lines that were only appended are no obstacle.
 */
async function takeBack(attempt: Attempt): Promise<FileStep[]> {
  const { store, plan } = attempt;
  const [done, stuck]: [FileStep[], FileStep[]] = [[], []];
  await eachStep(attempt, plan.steps.toReversed(), (step) => {
    const progress = progressOf(plan.id, step);
    if (progress === 'done') done.push(step);
    else if (progress === 'overwritten')
      (step.before !== null && appendedTo(store.dataDir, step.after, step.path) ? done : stuck).push(step);
  });
  const stays = (step: FileStep): boolean => stuck.length > 0 && step.before === null && !step.caseOnly;
  await eachStep(attempt, done, (step) => stays(step) || revert(attempt.site, step));
  if (done.length > 0) await setTimeout(LATE_WRITE_MS);
  return stuck;
}

/**
 * Ends the plan in the journal: it goes into the history if it was recorded, and is taken back if not. An ending
 * that people would not expect is noted for them, and with `wasCutOff` any ending.
 */
export async function settle(attempt: Attempt, wasCutOff = false): Promise<Ending> {
  const { store, lock, plan, now } = attempt;
  const isApplied = isRecorded(attempt);
  try {
    const stuck = new Set(isApplied ? [] : await takeBack(attempt));
    const kept: string[] = [];
    await eachStep(attempt, plan.steps, (step) => {
      if (isApplied) keepHardLinks(attempt.site, step);
      const copy = tidy(attempt.site, step, stuck.has(step));
      if (copy) kept.push(copy);
    });
    if (isApplied) await recordPlan(store, plan, now());
    else removeEmpty(plan.folders);
    const outcome = isApplied ? 'applied' : stuck.size > 0 ? 'partly' : 'undone';
    const ending: Ending = { outcome, changed: [...stuck].map((step) => step.path), kept };
    if (wasCutOff || outcome === 'partly' || kept.length > 0) await noteInterruption(store, plan, ending);
    lock.assertHeld();
    store.remove(JOURNAL);
    return ending;
  } finally {
    store.touched(plan.steps.map((step) => step.path));
  }
}
