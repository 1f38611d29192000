// What has happened to a folder since its last sync that no plan did. Someone meant what a plan does.

import { groupBy } from '../base/group-by';
import type { FileStep } from '../history/applied-plans';
import { storedText } from '../store/objects';
import type { Store } from '../store/store';
import { type Agreement, lastSeen } from './agreements';
import type { Pair, TextOf } from './pairs';
import { blobOf } from './repository';
import { nameIn, type Plans } from './undos';

export interface OutsideChange {
  pair: Pair;
  /** The texts that other programs gave the file, oldest first. Null stands for its removal. */
  texts: (string | null)[];
  /** Whether a plan has written it too. */
  isPlanned: boolean;
  /** Whether it went with the undo of a move into the folder, which is no deletion. */
  isMovedOut: boolean;
}

export interface FolderSince {
  store: Store;
  folder: string;
  agreed: Agreement;
  plans: Plans;
  now: number;
  textOf: TextOf;
}

/** The steps of the plans since the agreement, oldest first, by the name of their file. */
function stepsSince({ folder, agreed, plans, now }: FolderSince) {
  const steps = plans
    .filter(({ at }) => at > (agreed.at ?? 0) && at <= now)
    .reverse()
    .flatMap(({ steps: all, undoes }, order) => {
      const leaving = new Set(all.flatMap((step) => (undoes && !nameIn(folder, step.path) ? step.movedFrom : [])));
      return all.map((step) => ({ ...step, order, isMovedOut: leaving.has(step.path) }));
    });
  return groupBy(steps, ({ path }) => nameIn(folder, path) ?? nameIn(agreed.folder, path));
}

/** The files that differ from the remote's by more than plans have done. */
export function outsideChanges(since: FolderSince, pairs: readonly Pair[]): OutsideChange[] {
  const { store, folder, agreed, textOf } = since;
  const [seen, byName] = [lastSeen(agreed), stepsSince(since)];
  const textOn = (some: readonly FileStep[], side: 'before' | 'after'): string | undefined =>
    storedText(store.dataDir, some.findLast((step) => step[side])?.[side]);
  return pairs.flatMap((pair) => {
    const { name, base, ours, theirs } = pair;
    const names = [...new Set([ours?.name ?? name, base?.name ?? name])];
    const left = names.map((each) => seen.get(each)).find(Boolean);
    if (ours?.blob === left || ours?.blob === theirs?.blob || ours?.blob === base?.blob) return [];
    const steps = names.flatMap((each) => byName.get(each) ?? []).sort((a, b) => a.order - b.order);
    const texts: OutsideChange['texts'] = [];
    let expected = left;
    // A plan's steps under both names of a move are one change.
    for (const some of groupBy(steps, ({ order }) => order).values()) {
      const [before, after] = [textOn(some, 'before'), textOn(some, 'after')];
      if (before !== undefined && blobOf(before) !== expected) texts.push(before);
      expected = after === undefined ? undefined : blobOf(after);
    }
    const isMovedOut = !ours && steps.findLast(({ path }) => nameIn(folder, path))?.isMovedOut === true;
    if (ours?.blob !== expected || isMovedOut) texts.push(ours ? (textOf(ours.blob) ?? '') : null);
    return texts.length > 0 ? { pair, texts, isPlanned: steps.length > 0, isMovedOut } : [];
  });
}

/** The files that have another name here, which no plan gave them. */
export function movedOutside(since: FolderSince, pairs: readonly Pair[]): Pair[] {
  const [seen, byName] = [lastSeen(since.agreed), stepsSince(since)];
  return pairs.filter(
    ({ base, ours }) => base && ours && ours.name !== base.name && !seen.has(ours.name) && !byName.has(ours.name),
  );
}
