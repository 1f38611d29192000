import * as z from 'zod';
import { actionPlanners } from '../actions/planners';
import { hashOf } from '../disk/volume';
import { Refusal } from '../i18n/refusal';
import { repairPlanners } from '../repairs/planners';
import type { Workspace } from '../server/workspace';
import { assertNoNewError } from './effect';
import type { Plan, Planner } from './plan';
import { restoreSnapshot, restoreVersions } from './restore';
import { undoPlanner } from './undo';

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
  if (Object.hasOwn(repairPlanners, kind)) await assertNoNewError(workspace, plan);
  return plan;
}

/** Names what a plan would do, so that only what was previewed gets applied. */
export function fingerprintOf({ operations }: Plan): string {
  return hashOf(
    JSON.stringify(
      operations.map(({ path, expected, content }) => [path, expected, content === null ? null : hashOf(content)]),
    ),
  );
}
