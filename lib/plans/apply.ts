import { Refusal } from '../base/refusal';
import { type AppliedPlan, JOURNAL } from '../history/applied-plans';
import { findInterruption } from '../history/interruptions';
import { recordStartingPoint } from '../history/record-plan';
import type { Environment } from '../store/environment';
import type { Lock } from '../store/lock';
import { errorCode } from '../system/files';
import { uninterrupted } from '../system/signals';
import type { Catalogue } from '../workspace/catalogue';
import { rememberChosenMemory } from '../workspace/chosen-memory';
import { type Attempt, advance, attemptOf, settle } from './attempt';
import { withFileTimes } from './file-times';
import { journalOf } from './journal';
import type { Plan } from './plan';
import { settleJournal, standsAfterTakeover } from './recover';
import { conflictAt, removeEmpty } from './steps';

const endedPartly = ([path = '']: string[]): Refusal => new Refusal(409, 'plan.partly', { path });

async function begin(catalogue: Catalogue, plan: Plan, lock: Lock): Promise<Attempt> {
  const { store } = catalogue;
  if (store.hasOpenPlan()) {
    await settleJournal(catalogue, lock);
    // This plan may have been worked out from the half of that one.
    throw new Refusal(409, 'plan.open');
  }
  const found = await journalOf(catalogue, plan);
  if (found.steps.length === 0) throw new Refusal(409, 'plan.nothing');
  await recordStartingPoint(catalogue, found);
  // A plan that changes a setting can send the last project away from a memory folder.
  if (found.steps.some(({ path }) => path.endsWith('.json'))) await rememberChosenMemory(catalogue);
  const journal = await withFileTimes(store, found);
  lock.assertHeld();
  await store.change(JOURNAL, () => journal, { quietly: true });
  return attemptOf(catalogue, lock, journal);
}

/** Takes a plan's steps, or takes them back and throws. False if the lock was lost, which leaves the outcome open. */
async function carryOut(attempt: Attempt): Promise<boolean> {
  try {
    await advance(attempt, attempt.plan.steps);
  } catch (error) {
    const ending = await settle(attempt).catch(() => undefined);
    if (!attempt.lock.isHeld()) return false;
    if (!ending) throw new Refusal(409, 'plan.unfinished');
    if (ending.outcome === 'partly') throw endedPartly(ending.changed);
    const { dest, path = '' } = error as NodeJS.ErrnoException & { dest?: string };
    throw errorCode(error) === 'EEXIST' ? conflictAt(dest ?? path) : error;
  }
  // The plan stands. If tidying up fails, the journal stays and the next write or start does it.
  await settle(attempt).catch(() => undefined);
  return true;
}

async function assertStands(environment: Environment, attempt: Attempt): Promise<void> {
  if (await standsAfterTakeover(environment, attempt)) return;
  const ending = findInterruption(attempt.store, attempt.plan.id);
  throw ending?.outcome === 'partly' ? endedPartly(ending.changed) : new Refusal(409, 'store.takenOver');
}

/**
 * Applies a plan wholly, or changes nothing; where another program makes both impossible, every text stays in its
 * folder and the refusal says so. This is the only way in which a user's file is written.
 */
export async function applyPlan(catalogue: Catalogue, plan: Plan): Promise<AppliedPlan> {
  const { store, readOnly } = catalogue;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  const locked = <T>(work: (lock: Lock) => Promise<T>): Promise<T> =>
    store.withPlanLock((lock) => uninterrupted(() => work(lock)));
  const emptied = plan.undoes?.folders ?? [];
  try {
    const { attempt, isSettled } = await locked(async (lock) => {
      const begun = await begin(catalogue, plan, lock);
      return { attempt: begun, isSettled: await carryOut(begun) };
    });
    if (!isSettled) await locked((lock) => assertStands(catalogue, { ...attempt, lock }));
    removeEmpty(emptied);
    return attempt.plan;
  } finally {
    store.touched([...plan.operations.map((operation) => operation.path), ...emptied]);
  }
}
