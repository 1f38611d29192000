import { type PlanRequest as EditRequest, planFor, planWith, type RequestOf } from '../edits/planners';
import { reject, takeBackVersion } from '../inbox/reject';
import type { Plan } from '../plans/plan';
import { tidyAccepted } from '../tidy/choices/accepted';
import type { Workspace } from '../workspace/workspace';

/** The planners of the layers above `edits`. */
const TASK_PLANNERS = { reject, takeBack: takeBackVersion, tidyAccepted };

/** Everything that a page can ask to have planned. */
export type PlanRequest = EditRequest | RequestOf<typeof TASK_PLANNERS>;

const isTask = (request: PlanRequest): request is RequestOf<typeof TASK_PLANNERS> =>
  Object.hasOwn(TASK_PLANNERS, request.kind);

export function planRequested(workspace: Workspace, request: PlanRequest): Promise<Plan> {
  return isTask(request) ? planWith(TASK_PLANNERS[request.kind], workspace, request) : planFor(workspace, request);
}
