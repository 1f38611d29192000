// Claude Code warns Claude of an old note by the file's time alone, so a text that keeps its age keeps that time too.

import { passedBy } from '../base/days';
import { mapInSlices } from '../base/slices';
import { usableModified } from '../evidence/age';
import type { AppliedPlan, FileStep } from '../history/applied-plans';
import { datesKeptBy } from '../history/record-plan';
import type { TextDates } from '../history/versions';
import type { Store } from '../store/store';
import { factOfEach, storedTexts } from '../store/text-facts';
import { mtimeOf } from '../system/files';

const SAME_TIME_MS = 1000;

function timeOf(plan: AppliedPlan, step: FileStep, dates: TextDates, modified?: number): number | undefined {
  const changed = dates.changedAt ?? usableModified(modified, passedBy(plan.at)) ?? dates.mtime;
  if (changed === undefined) return undefined;
  const kept = Math.max(changed, dates.confirmedAt ?? 0);
  // Other programs tell by a later time that a file has changed since they read it.
  const present = step.before === null ? undefined : mtimeOf(step.path);
  return present !== undefined && Math.abs(present - kept) < SAME_TIME_MS ? Math.floor(present) + 1.5 : kept;
}

/** Gives each step the time of the age that its text keeps. The history must hold the plan's starting point. */
export async function withFileTimes(store: Store, plan: AppliedPlan): Promise<AppliedPlan> {
  const dates = await mapInSlices(plan.steps, (step) =>
    step.after !== null && /\.md$/i.test(step.path) ? datesKeptBy(store, plan, step) : undefined,
  );
  const hashes = plan.steps.flatMap(({ after }, at) => (dates[at] ? after : []));
  const fields = await factOfEach(store.pool, 'modified', storedTexts(store.dataDir, hashes));
  const modified = new Map(hashes.map((hash, at) => [hash, fields[at]]));
  const steps = plan.steps.map((step, at) => ({
    ...step,
    mtime: (dates[at] && timeOf(plan, step, dates[at], modified.get(step.after))) ?? step.mtime,
  }));
  return { ...plan, steps };
}
