// Tells a branch switch or a pull from an edit.

import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { groupBy } from '../base/group-by';
import { plainText } from '../document/edit/text-edits';
import { findRepository } from '../loader/repository';
import { readObject, storeObject } from '../store/objects';
import type { Store } from '../store/store';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { headsBetween, storedFiles } from '../system/git/checked-out';
import { noAnswer } from '../system/git/run-git';
import type { Observation } from './record';
import { lastVersionOf } from './versions';

const BUSY_WAIT_MS = 2000;
const BUSY_STEP_MS = 100;

/** Git writes the files of a checkout first, and moves `HEAD` once it has let go of this lock. */
async function awaitCheckout(root: string): Promise<void> {
  const lock = path.join(root, '.git', 'index.lock');
  const isBusy = (): boolean => fs.existsSync(lock);
  if (!isBusy()) return;
  for (let waited = 0; waited < BUSY_WAIT_MS && isBusy(); waited += BUSY_STEP_MS) await setTimeout(BUSY_STEP_MS);
  await setTimeout(BUSY_STEP_MS);
}

/** Git may change line ends on the way to the working file. */
const isSame = (a?: Buffer, b?: Buffer): boolean => Boolean(a && b && plainText(String(a)) === plainText(String(b)));

async function judge(store: Store, root: string, changes: Observation[]): Promise<Map<Observation, Observation[]>> {
  await awaitCheckout(root);
  const lastOf = ({ path: file }: Observation) => lastVersionOf(store, file);
  const spanOf = (change: Observation): string => `${lastOf(change)?.at ?? ''} ${change.at ?? ''}`;
  const verdicts = new Map<Observation, Observation[]>();
  for (const some of groupBy(changes, spanOf).values()) {
    const [first] = some;
    const to = first.at ?? Date.now();
    const heads = await headsBetween(root, lastOf(first)?.at ?? to, to);
    // While a merge waits for its conflicts, its files are in the index: merged, or as the other side's.
    const places = [...new Set([...heads, 'MERGE_HEAD', ':0', ':3'])];
    const nameOf = (place: string, { path: file }: Observation): string =>
      `${place}:${path.relative(root, file).replaceAll(path.sep, '/')}`;
    const names = some.flatMap((change) => places.map((place) => nameOf(place, change)));
    const stored = await storedFiles(root, names);
    for (const change of some) {
      const at = (place = ''): Buffer | undefined => stored.get(nameOf(place, change));
      const [head, formerHead] = [at(heads[0]), at(heads.at(-1))];
      const text = change.hash === null ? undefined : readObject(store.dataDir, change.hash);
      const isMerging = at(':3') !== undefined || (at('MERGE_HEAD') !== undefined && isSame(at(':0'), text));
      const isGits = text ? isSame(head, text) || isMerging : !head && heads.some((each) => at(each));
      const last = lastOf(change)?.hash;
      const lastText = last ? readObject(store.dataDir, last) : undefined;
      // Several moves within one second leave it open which head came first.
      const hasMoved = !isSame(head, formerHead) || heads.some((each) => isSame(at(each), lastText));
      const wasPulled = head && last && hasMoved && !isSame(head, lastText);
      if (isGits) verdicts.set(change, [{ ...change, git: true }]);
      // Git had the file before Memoscope did, so this is not its making.
      else if (head && !lastOf(change)) verdicts.set(change, [{ ...change, isNew: false }]);
      // An edit on top of a pull is two changes, so that taking the edit back leaves the pull.
      else if (wasPulled)
        verdicts.set(change, [{ ...change, hash: storeObject(store.dataDir, head), isNew: false }, change]);
    }
  }
  return verdicts;
}

/** Marks those of the new changes that git's own text explains. Where git gives no answer, they stay edits. */
export async function withGitMarked(store: Store, observations: readonly Observation[]): Promise<Observation[]> {
  const disk = new Disk(nodeVolume);
  const doubtful = observations.filter(({ isNew, writer, path: file }) => isNew && !writer && !file.includes('\n'));
  const verdicts = new Map<Observation, Observation[]>();
  for (const [root, changes] of groupBy(doubtful, (each) => findRepository(disk, path.dirname(each.path))?.root)) {
    const judged = root ? await judge(store, root, changes).catch(noAnswer) : undefined;
    for (const [change, verdict] of judged ?? []) verdicts.set(change, verdict);
  }
  return observations.flatMap((each) => verdicts.get(each) ?? each);
}
