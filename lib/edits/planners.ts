import * as z from 'zod';
import { checkedInput } from '../base/bad-input';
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

const kindInput = z.object({ kind: z.enum(Object.keys(planners)) });

export async function planFor(workspace: Workspace, { kind, ...rest }: PlanRequest): Promise<Plan> {
  checkedInput(kindInput, { kind });
  const chosen: Planner = planners[kind];
  const plan = await chosen.plan(checkedInput(chosen.input, rest), workspace);
  if (Object.hasOwn(repairPlanners, kind)) await checkRepair(workspace, plan);
  return plan;
}
