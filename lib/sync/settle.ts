// Settling a conflict is an ordinary edit of the local file. It also notes that the other text has been seen, so the
// next sync sends the result as a change of this machine's.

import { Refusal } from '../base/refusal';
import type { Preference, ThreeTexts } from '../document/diff/merge-note';
import { applyEdits, plainText, removeLines, withLayoutOf } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import { INDEX_NAME } from '../loader/index-cut';
import { applyPlan } from '../plans/apply';
import { puttingBack } from '../plans/intent';
import { job } from '../plans/job';
import type { Operation, Plan } from '../plans/plan';
import { readWhole } from '../store/records';
import type { Disk } from '../system/disk/disk';
import { MAX_FILE_BYTES } from '../system/disk/volume';
import { task } from '../system/pool';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { AGREEMENTS, withBases } from './agreements';
import { mergeFile } from './merge-pairs';
import { SyncRepository } from './repository';
import { type Conflict, LAST_SYNC, withSyncLock } from './state';
import { withUndoable } from './undos';

interface OpenConflict {
  conflict: Conflict;
  /** The hash of the local file. */
  hash: string;
  ours: string;
  theirs: string;
  /** All that merges by itself, with each disputed passage as one side has it, or as both do. */
  merged: Record<Preference, string>;
}

const mergesOf = task('conflict', (name: string, texts: ThreeTexts): OpenConflict['merged'] => {
  const merge = (preference: Preference): string => plainText(mergeFile(name, texts, preference).text);
  return { ours: merge('ours'), theirs: merge('theirs'), both: merge('both') };
});

export async function openConflict({ store, disk, machine, pool }: Catalogue, path: string): Promise<OpenConflict> {
  const conflict = readWhole(store.dataDir, LAST_SYNC).conflicts.find((each) => each.path === disk.realPath(path));
  const content = conflict && disk.content(conflict.path);
  if (!conflict || content?.encoding !== 'utf-8') throw new Refusal(409, 'sync.noConflict', { path });
  const blobs = [conflict.theirs, conflict.base ?? conflict.theirs];
  const stored = await withSyncLock(store, async () => (await SyncRepository.open(store.dataDir, machine)).read(blobs));
  const theirs = stored.get(conflict.theirs)?.toString();
  if (theirs === undefined) throw new Refusal(409, 'sync.noConflict', { path });
  const texts = { base: stored.get(conflict.base ?? '')?.toString(), ours: content.text, theirs };
  const merged = await mergesOf(pool, conflict.name, texts);
  return { conflict, hash: content.hash, ours: content.text, theirs, merged };
}

/**
 * Two notes of one name each came with an entry, theirs first. The one note keeps the entry of the side that was
 * taken, or one with the words of both.
 */
function oneEntry(disk: Disk, { conflict, merged }: OpenConflict, text: string): Operation[] {
  const path = disk.path.resolve(conflict.path, ...conflict.name.split('/').map(() => '..'), INDEX_NAME);
  const index = conflict.base || path === conflict.path ? undefined : disk.content(path);
  if (index?.encoding !== 'utf-8') return [];
  const { entries, lines } = new MemoryDocument(index.text);
  const [theirs, ours] = entries.filter(
    ({ references: [link], line, lastLine }) =>
      line === lastLine && link?.target.replace(/^\.\//, '').normalize('NFC') === conflict.name,
  );
  if (!theirs || ours?.line !== theirs.line + 1) return [];
  const side = (['ours', 'theirs'] as const).find((each) => merged[each] === plainText(text));
  const endOf = (line: number): number => (lines[line - 1]?.start ?? 0) + (lines[line - 1]?.text.length ?? 0);
  const [link] = ours.references;
  const words = index.text.slice(link?.markup?.[1] ?? link?.end, endOf(ours.line)).replace(/^[\s`—–:|-]+|[\s|]+$/g, '');
  const end = endOf(theirs.line) - (/[\s|]*$/.exec(lines[theirs.line - 1]?.text ?? '')?.[0].length ?? 0);
  const joined = side || !words ? index.text : applyEdits(index.text, [{ start: end, end, text: `; ${words}` }]);
  return [{ path, expected: index.hash, content: removeLines(joined, [side === 'ours' ? theirs.line : ours.line]) }];
}

async function planSettling({ disk }: Catalogue, open: OpenConflict, text: string): Promise<Plan> {
  const { conflict, hash, ours } = open;
  const { path, project } = conflict;
  const content = withLayoutOf(ours, plainText(text));
  if (Buffer.byteLength(content) > MAX_FILE_BYTES) throw new Refusal(413, 'sync.tooLarge', { path });
  const title = { id: 'sync.settleTitle', values: { name: disk.path.basename(path) } } as const;
  const note = content === ours ? [] : [{ path, expected: hash, content }];
  const operations = [...note, ...oneEntry(disk, open, text)];
  return { title, project, operations, intent: puttingBack(operations) };
}

const settlingJob = job('settle', planSettling);

/** The plan that gives a conflict's file the `text`. */
export const settlingPlan = (workspace: Workspace, open: OpenConflict, text: string): Promise<Plan> =>
  settlingJob(workspace, { texts: [open.ours, text] }, open, text);

/** Applies the plan, if it changes anything, and returns its id. It needs no network. */
export function settleConflict(catalogue: Catalogue, { conflict }: OpenConflict, plan: Plan) {
  const { store, readOnly } = catalogue;
  if (readOnly) throw new Refusal(403, 'error.readOnly');
  return withSyncLock(store, async () => {
    const isSame = ({ path, theirs }: Conflict): boolean => path === conflict.path && theirs === conflict.theirs;
    if (!readWhole(store.dataDir, LAST_SYNC).conflicts.some(isSame))
      throw new Refusal(409, 'sync.noConflict', { path: conflict.path });
    const applied = plan.operations.length > 0 ? await applyPlan(catalogue, plan) : undefined;
    await store.change(AGREEMENTS, (all) => {
      const agreed = all.places[conflict.place];
      if (!agreed) return all;
      const changesIndex = plan.operations.some(({ path }) => path !== conflict.path);
      const undoable = withUndoable(agreed, applied?.id, changesIndex ? [conflict.name, INDEX_NAME] : [conflict.name]);
      all.places[conflict.place] = { ...withBases(agreed, [[conflict.name, conflict.theirs]]), undoable };
      return all;
    });
    await store.change(LAST_SYNC, (last) => ({ ...last, conflicts: last.conflicts.filter((each) => !isSame(each)) }));
    return applied?.id;
  });
}
