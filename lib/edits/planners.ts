import * as z from 'zod';
import { Refusal } from '../base/refusal';
import { checkRepair } from '../plans/check-repair';
import type { Plan, Planner } from '../plans/plan';
import type { Workspace } from '../workspace/workspace';
import { actionPlanners } from './actions/planners';
import { restoreSnapshot, restoreVersions } from './actions/restore';
import { undoPlanner } from './actions/undo';
import { repairPlanners } from './repairs/planners';

/** Everything that a page can ask to have done, by name. */
export const planners = { ...actionPlanners, ...repairPlanners, undo: undoPlanner, restoreSnapshot, restoreVersions };

export type PlanKind = keyof typeof planners;
export type PlanRequest = { [Kind in PlanKind]: { kind: Kind } & z.input<(typeof planners)[Kind]['input']> }[PlanKind];

export async function planFor(workspace: Workspace, { kind, ...rest }: PlanRequest): Promise<Plan> {
  if (!Object.hasOwn(planners, kind)) throw new Refusal(400, 'error.badInput', { detail: `kind: ${kind}` });
  const chosen: Planner = planners[kind];
  const input = chosen.input.safeParse(rest);
  if (!input.success) throw new Refusal(400, 'error.badInput', { detail: z.prettifyError(input.error) });
  const plan = await chosen.plan(input.data, workspace);
  if (Object.hasOwn(repairPlanners, kind)) await checkRepair(workspace, plan);
  return plan;
}
