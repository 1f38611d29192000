// A tidy-up or a repair may have carried a change's text into another file, where a rejection would not reach it.

import { splitLines } from '../document/lines';
import { MemoryDocument } from '../document/model';
import type { ListedPlan } from '../history/applied-plans';
import type { Environment } from '../store/environment';
import { storedText } from '../store/objects';
import { type FileChange, type Part, textsOf } from './file-change';
import { hasWords } from './take-back';

const linesIn = (text = ''): Set<string> => new Set(splitLines(text).map((line) => line.trim()));

/** The steps of the later plans that touched a change's file, and the names that those gave it. */
function stepsAround(plans: readonly ListedPlan[], { path, at }: FileChange) {
  const names = new Set([path]);
  // An undo or a rejection only puts texts back, and a rejection follows a whole folder that was merged into another.
  const later = plans.filter((plan) => plan.at > at && !plan.undone && !plan.undoes && !plan.rejects && !plan.merges);
  const steps = later.reverse().flatMap((plan) => {
    if (!plan.steps.some((step) => names.has(step.path))) return [];
    for (const step of plan.steps) if (step.movedFrom && names.has(step.movedFrom)) names.add(step.path);
    return plan.steps;
  });
  return { names, steps };
}

/** The file that took over a part's note, or that a later plan gave one of its lines. Of a file that is gone, all count. */
export function carriedTo({ disk, store }: Environment, plans: readonly ListedPlan[], { change, hunks }: Part) {
  const { names, steps } = stepsAround(plans, change);
  const heir = steps.find((step) => names.has(step.path) && step.carriedTo && !names.has(step.carriedTo))?.carriedTo;
  if (heir && disk.exists(heir) && !disk.exists(change.path)) return heir;
  const targets = steps.filter(({ path, movedFrom, machine }) => !names.has(path) && !movedFrom && !machine);
  if (targets.length === 0) return undefined;
  const [added, now] = [new Set(hunks.flatMap((hunk) => hunk.added)), disk.text(change.path)];
  const staying = linesIn(now);
  const own = new MemoryDocument(textsOf(store.dataDir, change)?.after ?? '').lines
    .filter(({ kind, number }) => kind !== 'frontmatter' && (now === undefined || added.has(number)))
    .map(({ text }) => text.trim())
    .filter((line) => hasWords(line) && !staying.has(line));
  return targets.find(({ path, before }) => {
    const [had, has] = [linesIn(storedText(store.dataDir, before)), linesIn(disk.text(path))];
    return own.some((line) => has.has(line) && !had.has(line));
  })?.path;
}
