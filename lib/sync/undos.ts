// Undoing a sync takes the agreement back with the files. Otherwise it would look like an edit, and delete everywhere.
// The plans themselves say which files those are, so no kill, new remote or passing of time can turn it into one.

import path from 'node:path';
import type { AppliedPlan, ListedPlan } from '../history/applied-plans';
import { type Agreement, withBases } from './agreements';

export type Plans = readonly ListedPlan[];

/** The name that a file has in a sync, if it lies in `folder`. */
export function nameIn(folder: string, file: string): string | undefined {
  if (!file.startsWith(folder + path.sep)) return undefined;
  const relative = file.slice(folder.length + 1);
  return relative.replaceAll(path.sep, '/').normalize('NFC');
}

/** `undoable` with one more plan, which changes the files of `names`. */
export function withUndoable({ files, undoable }: Agreement, plan: string | undefined, names: readonly string[]) {
  const taken = new Set(names);
  const before = files.filter(([name]) => taken.has(name));
  return plan && before.length > 0 ? [...undoable, { plan, before }] : undoable;
}

/**
 * The agreement without what has been undone since. A file of which nothing was noted is joined anew. `syncedAt` is
 * the time of the last sync.
 */
export function afterUndos(agreed: Agreement, plans: Plans, folder: string, syncedAt = 0): Agreement {
  const byId = new Map(plans.map((plan) => [plan.id, plan]));
  // A plan that is no longer kept may have been a sync.
  const isOfSync = (plan?: AppliedPlan): boolean =>
    !plan ||
    plan.title.id === 'sync.settleTitle' ||
    (plan.undoes ? isOfSync(byId.get(plan.undoes)) : plan.steps.some(({ machine }) => machine));
  const namesOf = ({ steps }: AppliedPlan): string[] =>
    steps.flatMap((step) => nameIn(folder, step.path) ?? nameIn(agreed.folder, step.path) ?? []);
  const undos = plans.filter((plan) => plan.undoes && isOfSync(plan) && namesOf(plan).length > 0);
  // A sync that allows for an undo takes the undone plan out of `undoable`.
  const isAllowedFor = ({ id, at, undoes }: AppliedPlan): boolean =>
    agreed.undos?.includes(id) ?? (at <= syncedAt && agreed.undoable.every(({ plan }) => plan !== undoes));
  const fresh = undos.filter((plan) => !isAllowedFor(plan));
  // An undo and its own undo cancel out.
  const inForce = fresh.filter(({ undone, undoes }) => !undone && fresh.every(({ id }) => id !== undoes));
  const bases = inForce.toReversed().flatMap((plan) => {
    const before = new Map(agreed.undoable.find((each) => each.plan === plan.undoes)?.before);
    return namesOf(plan).map((name): [string, string | null] => [name, before.get(name) ?? null]);
  });
  return {
    ...withBases(agreed, bases),
    undoable: agreed.undoable.filter(({ plan }) => byId.get(plan)?.undone === false),
    undos: undos.map(({ id }) => id),
  };
}
