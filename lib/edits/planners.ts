import * as z from 'zod';
import { checkedInput } from '../base/bad-input';
import { checkAllRead, checkRepair, checkStartsNoImport } from '../plans/checks';
import type { Plan, Planner } from '../plans/plan';
import { endOpenPlan } from '../plans/recover';
import type { Workspace } from '../workspace/workspace';
import { connect, disconnect } from './actions/connect';
import { copyFromClone, copyFromRepository, useRepositoryMemory } from './actions/copies';
import { createInstructions, createMemory, createRule } from './actions/create';
import { move } from './actions/move';
import { archive, remove } from './actions/remove';
import { rename } from './actions/rename';
import { restoreSnapshot, restoreVersions } from './actions/restore';
import { save } from './actions/save';
import { setExcluded, setMemoryDirectory, setSwitch } from './actions/settings';
import { unarchive } from './actions/unarchive';
import { undoPlanner } from './actions/undo';
import { repairPlanners } from './repairs/planners';
import { holdsAny } from './steps/follow-moves';
import { tidy } from './tidying/plan';

/** Everything that a page can ask to have done, by name. */
export const planners = {
  save,
  createInstructions,
  createRule,
  createMemory,
  rename,
  archive,
  unarchive,
  remove,
  tidy,
  move,
  setSwitch,
  setMemoryDirectory,
  setExcluded,
  useRepositoryMemory,
  copyFromRepository,
  copyFromClone,
  connect,
  disconnect,
  ...repairPlanners,
  undo: undoPlanner,
  restoreSnapshot,
  restoreVersions,
};

export type PlanKind = keyof typeof planners;
export type RequestOf<Table extends Record<string, Planner>> = {
  [Kind in keyof Table]: { kind: Kind } & z.input<Table[Kind]['input']>;
}[keyof Table];
export type PlanRequest = RequestOf<typeof planners>;

/** These put stored bytes back, and so depend on nothing else. */
const RESTORING: readonly PlanKind[] = ['undo', 'restoreSnapshot', 'restoreVersions'];

/** These write what someone typed, bring a file back as it was, or have imports as their purpose. No other may start one. */
const MAY_IMPORT: readonly PlanKind[] = [
  'save',
  'createInstructions',
  'createRule',
  'unarchive',
  ...RESTORING,
  'repairFindings',
];

const kindInput = z.object({ kind: z.enum(Object.keys(planners)) });

/** Loads the source trees of the projects that hold a file which a plan takes away. Returns whether any was lacking. */
async function loadTreesAround(workspace: Workspace, { operations }: Plan): Promise<boolean> {
  const { disk, trees } = workspace;
  const leaving = operations.flatMap(({ path, content }) => (content === null ? path : []));
  const lacking = workspace
    .projects()
    .filter((each) => !each.stranded && !trees.has(each.path) && holdsAny(disk, each, leaving));
  await Promise.all(lacking.map(({ path }) => trees.load(path)));
  return lacking.length > 0;
}

export async function planWith(chosen: Planner, workspace: Workspace, request: object): Promise<Plan> {
  const input = checkedInput(chosen.input, request);
  const plan = await chosen.plan(input, workspace);
  // Only its tree shows the instructions in a project's subfolders, which may import such a file.
  return (await loadTreesAround(workspace, plan)) ? chosen.plan(input, workspace) : plan;
}

export async function planFor(workspace: Workspace, request: PlanRequest): Promise<Plan> {
  await endOpenPlan(workspace);
  return checkedPlan(workspace, request);
}

/** `planFor` for a workspace that may not end an open plan, since another has seen to that. */
export async function checkedPlan(workspace: Workspace, { kind, ...rest }: PlanRequest): Promise<Plan> {
  checkedInput(kindInput, { kind });
  const plan = await planWith(planners[kind], workspace, rest);
  if (!RESTORING.includes(kind)) await checkAllRead(workspace, plan);
  if (!MAY_IMPORT.includes(kind)) await checkStartsNoImport(workspace, plan);
  if (Object.hasOwn(repairPlanners, kind)) await checkRepair(workspace, plan);
  return plan;
}
