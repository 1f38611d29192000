import * as z from 'zod';
import { idInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { mergeIndex } from '../../document/diff/merge-index';
import { linesOf } from '../../document/edit/text-edits';
import { type AppliedPlan, type FileStep, listPlans, PLANS, planRecord } from '../../history/applied-plans';
import type { Message } from '../../i18n/message';
import { INDEX_NAME } from '../../loader/index-cut';
import { puttingBack } from '../../plans/intent';
import { type Operation, planner } from '../../plans/plan';
import { hashInPlace, isPresent } from '../../plans/progress';
import { requireObject, storedText } from '../../store/objects';
import { hashAt } from '../../system/files';
import type { Catalogue } from '../../workspace/catalogue';
import { isSubIndex } from '../steps/index-lines';
import { liesIn } from '../steps/lies-in';

/**
 * The plan that `undo` means when none is named: the project's newest that is still in force and no undo itself. A sync
 * that reaches beyond the project counts only where the project has no plan of its own.
 */
export function lastPlan(catalogue: Catalogue): AppliedPlan {
  const start = catalogue.startProject();
  const liesHere = liesIn(catalogue, start);
  const isInProject = ({ path }: FileStep): boolean => liesHere(path);
  const isOwn = ({ project, steps }: AppliedPlan): boolean =>
    steps.some(({ machine }) => machine)
      ? steps.every(isInProject)
      : !project || project === start.path || liesHere(project) || steps.some(isInProject);
  const all = listPlans(catalogue.store).filter(({ undone, undoes }) => !undone && !undoes);
  const plan = all.find(isOwn) ?? all.find(({ steps }) => steps.some(isInProject));
  // A later plan whose record is damaged may be the one that is meant.
  for (const id of catalogue.store.ids(PLANS).filter((each) => each > (plan?.id ?? ''))) {
    const { fault } = catalogue.store.inspect(planRecord(id));
    if (fault) throw fault;
  }
  if (!plan && all[0]?.project) throw new Refusal(404, 'plan.undoElsewhere', { path: all[0].project });
  if (!plan) throw new Refusal(404, 'plan.nothingToUndo');
  return plan;
}

/**
 * Takes only one step back in an index or a sub-index that has changed since. Undefined for any other file, and
 * where that would touch a later change.
 */
function undoneInIndex({ disk, store }: Catalogue, step: FileStep): Operation | undefined {
  const [theirs, base] = [step.before, step.after].map((hash) => storedText(store.dataDir, hash));
  const present = disk.content(step.path);
  if (typeof theirs !== 'string' || typeof base !== 'string' || !present) return undefined;
  const isList = disk.path.basename(step.path) === INDEX_NAME || isSubIndex(theirs);
  if (!isList || step.link || step.machine || present.encoding !== 'utf-8') return undefined;
  const { text, isClean } = mergeIndex({ base, ours: present.text, theirs });
  const [left, merged] = [new Set(linesOf(base)), new Set(linesOf(text))];
  const isWhole = [present.text, theirs].flatMap(linesOf).every((line) => left.has(line) || merged.has(line));
  return isClean && isWhole ? { path: step.path, expected: present.hash, content: text, keepsDate: true } : undefined;
}

export const undoPlanner = planner({
  input: z.object({ id: idInput, overwrite: z.boolean().default(false) }),
  plan({ id, overwrite }, workspace) {
    const applied = listPlans(workspace.store).find((each) => each.id === id);
    if (!applied) throw new Refusal(404, 'plan.nothingToUndo');
    if (applied.undone) throw new Refusal(409, 'plan.undoneAlready');
    const moves = new Map(applied.steps.map((step) => [step.movedFrom, step.path]));
    const later: string[] = [];
    const operations = applied.steps.map((step): Operation => {
      const { path: file, before, after, mode, link } = step;
      const expected = isPresent(step) ? hashAt(file) : null;
      const inPlace = hashInPlace(step);
      if (inPlace !== after && inPlace !== before) {
        const merged = overwrite ? undefined : undoneInIndex(workspace, step);
        if (merged) return merged;
        later.push(file);
      }
      const content = before === null ? null : requireObject(workspace.store.dataDir, before, file);
      const movedFrom = moves.get(file);
      return { path: file, expected, content, mode, movedFrom, link: content && !expected ? link : undefined };
    });
    if (later[0] && !overwrite)
      throw new Refusal(409, 'plan.changedSince', { path: later[0], count: later.length - 1 });
    return {
      title: { id: applied.undoes ? 'plan.redo' : 'plan.undo' },
      project: applied.project,
      operations,
      intent: { ...puttingBack(operations), retires: {} },
      undoes: applied,
      notes: [
        ...later.map((file): Message => ({ id: 'plan.overwrites', values: { path: file } })),
        ...(applied.steps.some((step) => step.machine) ? [{ id: 'sync.note.undo' } as const] : []),
      ],
    };
  },
});
