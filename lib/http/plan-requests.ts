import { type PlanRequest as EditRequest, planWith, type RequestOf } from '../edits/planners';
import { reject, takeBackVersion } from '../inbox/reject';
import { endOpenPlan } from '../plans/recover';
import { tidyAccepted } from '../tidy/choices/accepted';
import type { Workspace } from '../workspace/workspace';
import type { Subject } from './plan-jobs';

/** The planners of the layers above `edits`. They build on what the dashboard has worked out, so they run in it. */
const TASK_PLANNERS = { reject, takeBack: takeBackVersion, tidyAccepted };

/** Everything that a page can ask to have planned. */
export type PlanRequest = EditRequest | RequestOf<typeof TASK_PLANNERS>;

const isTask = (request: PlanRequest): request is RequestOf<typeof TASK_PLANNERS> =>
  Object.hasOwn(TASK_PLANNERS, request.kind);

export async function subjectOf(workspace: Workspace, request: PlanRequest): Promise<Subject> {
  await endOpenPlan(workspace);
  return isTask(request) ? { plan: await planWith(TASK_PLANNERS[request.kind], workspace, request) } : { request };
}
