import { groupBy } from '../base/group-by';
import type { Store } from '../store/store';
import { mtimeOf } from '../system/files';
import type { Catalogue } from '../workspace/catalogue';
import type { AppliedPlan, FileStep } from './applied-plans';
import { decide } from './decisions';
import { withNewsMarked } from './news';
import { type Observation, recordObservations } from './record';
import { takeInSpool } from './take-in';
import { historyOf, type TextDates, type Version } from './versions';

function observationOf({ project }: AppliedPlan, { path, mode, link }: FileStep, hash: string | null): Observation {
  return { path, hash, mode, link, projects: project ? [project] : [] };
}

/** Records the files as a plan finds them. The caller holds the write lock. */
export async function recordStartingPoint(catalogue: Catalogue, plan: AppliedPlan): Promise<void> {
  await takeInSpool(catalogue);
  const found = plan.steps.map((step) => ({ ...observationOf(plan, step, step.before), mtime: mtimeOf(step.path) }));
  // A plan also writes settings and .gitignore, whose changes are no news of memory.
  const byKind = groupBy(found, ({ path }) => /\.md$/i.test(path));
  const all = [...(await withNewsMarked(catalogue, byKind.get(true) ?? [])), ...(byKind.get(false) ?? [])];
  await recordObservations(catalogue.store, all, catalogue.now());
}

/** The version whose dates a step's text keeps, if any. */
function continuedBy(store: Store, plan: AppliedPlan, step: FileStep): Version | undefined {
  const source = step.datesFrom ?? step.movedFrom ?? (step.keepsDate ? step.path : undefined);
  const versions = source === undefined ? undefined : historyOf(store, source)?.versions;
  return versions?.findLast((version) => version.hash && version.plan !== plan.id);
}

/** The dates that a step's text will have in the history, unless it is new there. */
export function datesKeptBy(store: Store, plan: AppliedPlan, step: FileStep): TextDates | undefined {
  const same = historyOf(store, step.path)?.versions.findLast(({ hash }) => hash === step.after);
  return same ?? step.dates ?? continuedBy(store, plan, step);
}

/** Records the files as a plan leaves them. The caller holds the write lock. */
export async function recordPlan(store: Store, plan: AppliedPlan, now: number): Promise<void> {
  const left = plan.steps.map((step) => ({
    ...observationOf(plan, step, step.after),
    plan: plan.id,
    mtime: step.mtime,
    machine: step.machine,
    inherits: step.dates ?? continuedBy(store, plan, step),
  }));
  await recordObservations(store, left, now);
  await decide(store, plan.rejects ?? [], plan.id);
}
