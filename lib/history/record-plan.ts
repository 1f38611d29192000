import type { Store } from '../store/store';
import { mtimeOf } from '../system/files';
import type { AppliedPlan, Step } from './applied-plans';
import { type Observation, recordObservations } from './record';
import { historyOf, type Version } from './versions';

function observationOf({ project }: AppliedPlan, { path, mode, link }: Step, hash: string | null): Observation {
  return { path, hash, mode, link, projects: project ? [project] : [] };
}

/** Records the files as a plan finds them. The caller holds the write lock. */
export function recordStartingPoint(store: Store, plan: AppliedPlan, now: number): Promise<void> {
  const found = plan.steps.map((step) => ({ ...observationOf(plan, step, step.before), mtime: mtimeOf(step.path) }));
  return recordObservations(store, found, now);
}

/** The version whose dates a step's text keeps, if any. */
function continuedBy(store: Store, plan: AppliedPlan, step: Step): Version | undefined {
  const source = step.datesFrom ?? step.movedFrom ?? (step.keepsDate ? step.path : undefined);
  const versions = source === undefined ? undefined : historyOf(store, source)?.versions;
  return versions?.findLast((version) => version.hash && version.plan !== plan.id);
}

/** Records the files as a plan leaves them. The caller holds the write lock. */
export function recordPlan(store: Store, plan: AppliedPlan, now: number): Promise<void> {
  const left = plan.steps.map((step) => ({
    ...observationOf(plan, step, step.after),
    plan: plan.id,
    mtime: step.mtime,
    inherits: continuedBy(store, plan, step),
  }));
  return recordObservations(store, left, now);
}
