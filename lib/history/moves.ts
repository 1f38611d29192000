import type { Environment } from '../store/environment';
import type { Store } from '../store/store';
import type { Disk } from '../system/disk/disk';
import { type ListedPlan, listPlans } from './applied-plans';
import { historyOf } from './versions';

/** A file as someone last had it: its real path, the time, and the hash of its text. */
interface LastKnown {
  path: string;
  since: number;
  hash: string | null;
}

/** After another program's rename: the one file in the same folder that holds the text and did not before. */
function renamedOutside({ store, disk }: Environment, { path, since, hash }: LastKnown): string | undefined {
  const hashes = [hash, historyOf(store, path)?.versions.findLast((version) => version.hash)?.hash];
  const folder = disk.path.dirname(path);
  const found = disk
    .list(folder)
    .filter((name) => disk.path.extname(name) === disk.path.extname(path))
    .map((name) => disk.child(folder, name))
    .filter((file) => {
      const content = disk.content(file);
      if (!content || !hashes.includes(content.hash)) return false;
      return historyOf(store, file)?.versions.findLast(({ at }) => at < since)?.hash !== content.hash;
    });
  return found.length === 1 ? found[0] : undefined;
}

/** A file's place once a plan has merged its memory folder into another. */
function afterMerge(disk: Disk, file: string, { merges, undone }: ListedPlan): string {
  const merge = undone ? undefined : merges?.find(([from]) => disk.contains(from, file));
  return merge ? disk.path.join(merge[1], disk.relative(merge[0], file)) : file;
}

const plansSince = (store: Store, since: number) => listPlans(store).filter(({ at }) => at >= since);

/** Where a deleted file belongs now: under its name, wherever its folder has gone. */
export function formerPlace({ store, disk }: Environment, { path, since }: Omit<LastKnown, 'hash'>): string {
  return plansSince(store, since).reduceRight((from, plan) => afterMerge(disk, from, plan), path);
}

/** Where a file is now, after any renames and moves. A file that was deleted keeps its last name. */
export function presentPath(environment: Environment, known: LastKnown): string {
  const { store, disk } = environment;
  const afterPlan = (from: string, plan: ListedPlan): string =>
    plan.steps.find((step) => step.movedFrom === from)?.path ?? afterMerge(disk, from, plan);
  const path = plansSince(store, known.since).reduceRight(afterPlan, known.path);
  return disk.exists(path) ? path : (renamedOutside(environment, { ...known, path }) ?? path);
}
