import { type PlanRequest, planFor } from '../edits/planners';
import { applyPlan } from '../plans/apply';
import type { Plan } from '../plans/plan';
import { describePlan } from '../views/plan';
import type { Workspace } from '../workspace/workspace';
import { printEffect } from './effect';
import { printHistoryNotices, printInterruptions } from './history-notices';
import { openWorkspace, t } from './options';
import { print, printable, remark, shownPath, styled } from './output';
import { printDiff } from './patch';

/** A workspace for a command that may write. It says first how a plan that was cut off has ended. */
export async function openForWriting(): Promise<Workspace> {
  const workspace = await openWorkspace();
  await printInterruptions(workspace);
  printHistoryNotices(workspace);
  return workspace;
}

/** Prints a plan with its effect. Returns whether it changes anything. */
export async function printPlan(workspace: Workspace, plan: Plan): Promise<boolean> {
  const { title, files, notes, effect } = await describePlan(workspace, plan, t);
  print(styled('bold', printable(title)), '');
  for (const { path, change, diff } of files) {
    print(styled('bold', `${t(`change.${change}`)}  ${shownPath(path)}`));
    if (diff) printDiff(diff);
    print('');
  }
  if (effect && files.length > 0) printEffect(effect);
  print(...notes.map(printable));
  return files.length > 0;
}

/** Prints a plan, and applies it only with `yes`. */
export async function offerPlan(workspace: Workspace, request: PlanRequest | Plan, yes = false): Promise<void> {
  const plan = 'operations' in request ? request : await planFor(workspace, request);
  if (!(await printPlan(workspace, plan))) return remark(t('plan.nothing'));
  if (yes) await applyPlan(workspace, plan).finally(() => printInterruptions(workspace));
  remark(t(yes ? 'cli.applied' : 'cli.notApplied'));
}
