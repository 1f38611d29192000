import { setTimeout } from 'node:timers/promises';
import { groupBy } from '../base/group-by';
import { Refusal } from '../base/refusal';
import { inSlices } from '../base/slices';
import { planRecord, readJournal } from '../history/applied-plans';
import { noteOutcome } from '../history/health';
import { findInterruption } from '../history/interruptions';
import type { Environment } from '../store/environment';
import type { Lock } from '../store/lock';
import { uninterrupted } from '../system/signals';
import type { Catalogue } from '../workspace/catalogue';
import { type Attempt, advance, attemptOf, isRecorded, settle } from './attempt';
import { progressOf } from './progress';
import { revert, tidy } from './steps';

const LOOK_AGAIN_MS = 2000;

/** Once someone has built on a step, the plan is finished if it can be, since taking it back would undo their work. */
async function finishIfBuiltOn(attempt: Attempt): Promise<void> {
  const steps = groupBy(attempt.plan.steps, (step) => progressOf(attempt.plan.id, step));
  if (!steps.has('overwritten') || steps.has('blocked')) return;
  // If this fails, the plan stays unrecorded and is taken back.
  await advance(attempt, steps.get('waiting') ?? []).catch(() => undefined);
}

/** Ends the plan that the journal holds, if any. The caller holds the write lock. */
export async function settleJournal(environment: Environment, lock: Lock): Promise<void> {
  const plan = readJournal(environment.store);
  if (!plan) return;
  const attempt = attemptOf(environment, lock, plan);
  if (!isRecorded(attempt)) await finishIfBuiltOn(attempt);
  await settle(attempt, true);
}

/**
 * Waits for a plan that is under way, or finishes or takes back one that a kill left halfway. Half a plan looks like
 * somebody's edit, so whatever plans or sends calls this first, and is refused if the plan cannot be ended.
 */
export async function endOpenPlan(environment: Environment): Promise<void> {
  const { store, readOnly } = environment;
  if (!store.hasOpenPlan()) return;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  await store.withPlanLock((lock) => uninterrupted(() => settleJournal(environment, lock)));
}

/** `endOpenPlan` for what only looks. If the plan cannot be ended, the history's notices say why. */
export async function recoverPlan(catalogue: Catalogue): Promise<void> {
  const error = await endOpenPlan(catalogue).catch((thrown) => thrown);
  noteOutcome(catalogue, 'recovery', error);
}

/** For a dashboard: also ends a plan that a command is killed in while the dashboard runs. */
export async function keepRecovering(catalogue: Catalogue): Promise<void> {
  for (;;) {
    await setTimeout(LOOK_AGAIN_MS, undefined, { ref: false });
    await recoverPlan(catalogue);
  }
}

/**
 * For a process that was paused in a plan and lost its lock: whether the plan stands, now that another has ended it.
 * The one step that it may have taken on waking is taken back.
 */
export async function standsAfterTakeover(environment: Environment, attempt: Attempt): Promise<boolean> {
  const { store, lock, plan } = attempt;
  await settleJournal(environment, lock);
  const stands = isRecorded(attempt) && (findInterruption(store, plan.id)?.outcome ?? 'applied') === 'applied';
  if (!stands) store.remove(planRecord(plan.id));
  await inSlices(plan.steps, (step) => {
    if (!stands && step.after === null) revert(attempt.site, step);
    tidy(attempt.site, step);
  });
  return stands;
}
