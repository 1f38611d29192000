// Settling a conflict is an ordinary edit of the local file. It also notes that the other text has been seen, so the
// next sync sends the result as a change of this machine's.

import { Refusal } from '../base/refusal';
import type { Preference } from '../document/diff/merge-note';
import { plainText, withLayoutOf } from '../document/edit/text-edits';
import { applyPlan } from '../plans/apply';
import type { Plan } from '../plans/plan';
import type { Workspace } from '../workspace/workspace';
import { AGREEMENTS, withUndoable } from './agreements';
import { mergeFile } from './merge-pairs';
import { SyncRepository } from './repository';
import { type Conflict, LAST_RUN, readWhole, withSyncLock } from './state';

export interface OpenConflict {
  conflict: Conflict;
  /** The hash of the local file. */
  hash: string;
  ours: string;
  theirs: string;
  /** All that merges by itself, with each disputed passage as one side has it, or as both do. */
  merged: Record<Preference, string>;
}

export async function openConflict(workspace: Workspace, path: string): Promise<OpenConflict> {
  const { store, disk, machine } = workspace;
  const conflict = readWhole(store, LAST_RUN).conflicts.find((each) => each.path === disk.realPath(path));
  const content = conflict && disk.read(conflict.path);
  if (!conflict || typeof content !== 'object' || content.encoding !== 'utf-8')
    throw new Refusal(409, 'sync.noConflict', { path });
  const blobs = [conflict.theirs, conflict.base ?? conflict.theirs];
  const stored = await withSyncLock(store, async () => (await SyncRepository.open(store.dataDir, machine)).read(blobs));
  const theirs = stored.get(conflict.theirs)?.toString();
  if (theirs === undefined) throw new Refusal(409, 'sync.noConflict', { path });
  const texts = { base: stored.get(conflict.base ?? '')?.toString(), ours: content.text, theirs };
  const merge = (preference: Preference): string => plainText(mergeFile(conflict.name, texts, preference).text);
  return {
    conflict,
    hash: content.hash,
    ours: content.text,
    theirs,
    merged: { ours: merge('ours'), theirs: merge('theirs'), both: merge('both') },
  };
}

export function settlingPlan(
  { disk }: Workspace,
  { conflict: { path, project }, hash, ours }: OpenConflict,
  text: string,
): Plan {
  const content = withLayoutOf(ours, plainText(text));
  const title = { id: 'sync.settleTitle', values: { name: disk.path.basename(path) } } as const;
  return { title, project, operations: content === ours ? [] : [{ path, expected: hash, content }] };
}

/** Applies the plan, if it changes anything, and returns its id. It needs no network. */
export function settleConflict(
  workspace: Workspace,
  { conflict }: OpenConflict,
  plan: Plan,
): Promise<string | undefined> {
  const { store, options } = workspace;
  if (options.readOnly) throw new Refusal(403, 'error.readOnly');
  return withSyncLock(store, async () => {
    const isSame = ({ path, theirs }: Conflict): boolean => path === conflict.path && theirs === conflict.theirs;
    if (!readWhole(store, LAST_RUN).conflicts.some(isSame))
      throw new Refusal(409, 'sync.noConflict', { path: conflict.path });
    const applied = plan.operations.length > 0 ? await applyPlan(workspace, plan) : undefined;
    await store.change(AGREEMENTS, (all) => {
      const agreed = all.places[conflict.place];
      if (!agreed) return all;
      agreed.undoable = withUndoable(agreed, applied?.id, [conflict.name]);
      agreed.files = [...new Map(agreed.files).set(conflict.name, conflict.theirs)];
      return all;
    });
    await store.change(LAST_RUN, (last) => ({ ...last, conflicts: last.conflicts.filter((each) => !isSame(each)) }));
    return applied?.id;
  });
}
