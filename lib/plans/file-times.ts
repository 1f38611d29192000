// Claude Code warns Claude of an old note by the file's time alone, so a text that keeps its age keeps that time too.

import { passedBy } from '../base/days';
import { mapInSlices } from '../base/slices';
import { MemoryDocument } from '../document/model';
import { usableModified } from '../evidence/age';
import type { AppliedPlan, FileStep } from '../history/applied-plans';
import { datesKeptBy } from '../history/record-plan';
import { storedText } from '../store/objects';
import type { Store } from '../store/store';
import { mtimeOf } from '../system/files';

const SAME_TIME_MS = 1000;

function timeOf(store: Store, plan: AppliedPlan, step: FileStep): number | undefined {
  const dates = step.after !== null && /\.md$/i.test(step.path) ? datesKeptBy(store, plan, step) : undefined;
  if (!dates) return undefined;
  const { modified } = new MemoryDocument(storedText(store.dataDir, step.after) ?? '').fields;
  const changed = dates.changedAt ?? usableModified(modified, passedBy(plan.at)) ?? dates.mtime;
  if (changed === undefined) return undefined;
  const kept = Math.max(changed, dates.confirmedAt ?? 0);
  // Other programs tell by a later time that a file has changed since they read it.
  const present = step.before === null ? undefined : mtimeOf(step.path);
  return present !== undefined && Math.abs(present - kept) < SAME_TIME_MS ? Math.floor(present) + 1.5 : kept;
}

/** Gives each step the time of the age that its text keeps. The history must hold the plan's starting point. */
export async function withFileTimes(store: Store, plan: AppliedPlan): Promise<AppliedPlan> {
  const steps = await mapInSlices(plan.steps, (step) => ({ ...step, mtime: timeOf(store, plan, step) ?? step.mtime }));
  return { ...plan, steps };
}
