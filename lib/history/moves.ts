import type { Environment } from '../store/environment';
import { listPlans } from './applied-plans';
import { historyOf } from './versions';

/** A file as someone last had it: its real path, the time, and the hash of its text. */
interface LastKnown {
  path: string;
  since: number;
  hash: string | null;
}

/** After another program's rename: the one file in the same folder that holds the text and did not before. */
function renamedOutside(environment: Environment, { path, since, hash }: LastKnown): string | undefined {
  const { disk } = environment;
  const hashes = [hash, historyOf(environment.store, path)?.versions.findLast((version) => version.hash)?.hash];
  const folder = disk.path.dirname(path);
  const found = disk
    .list(folder)
    .filter((name) => disk.path.extname(name) === disk.path.extname(path))
    .map((name) => disk.child(folder, name))
    .filter((file) => {
      const content = disk.read(file);
      if (typeof content === 'string' || !hashes.includes(content.hash)) return false;
      return historyOf(environment.store, file)?.versions.findLast(({ at }) => at < since)?.hash !== content.hash;
    });
  return found.length === 1 ? found[0] : undefined;
}

/** Where a file is now, after any renames and moves. A file that was deleted keeps its last path. */
export function presentPath(environment: Environment, known: LastKnown): string {
  const path = listPlans(environment.store)
    .filter(({ at }) => at >= known.since)
    .reduceRight((from, { steps }) => steps.find((step) => step.movedFrom === from)?.path ?? from, known.path);
  return environment.disk.exists(path) ? path : (renamedOutside(environment, { ...known, path }) ?? path);
}
