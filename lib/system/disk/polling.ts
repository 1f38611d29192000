import { setTimeout } from 'node:timers/promises';
import { inSlices } from '../../base/slices';
import { contains, type Host } from '../programs/host';

const MIN_PAUSE_MS = 1000;
/** The pause is at least this many times as long as a round took, so that polling stays cheap with many files. */
const PAUSE_FACTOR = 20;

/**
 * Returns a test of which folders get no watch. `CHOKIDAR_USEPOLLING` says that the system's events do not arrive, as
 * on a Docker or WSL mount. On Windows, a watch keeps every folder above it from being renamed, so only those in
 * `neverRenamed` get one.
 */
export function pollingTest(host: Pick<Host, 'platform' | 'env'>, neverRenamed: readonly string[]) {
  const pollsAll = !['', '0', 'false'].includes(host.env.CHOKIDAR_USEPOLLING?.toLowerCase() ?? '');
  return (folder: string): boolean =>
    pollsAll || (host.platform === 'win32' && !neverRenamed.some((each) => contains(host, each, folder)));
}

/** Looks at `folders` again and again, until the function that it returns is called. */
export function poll(folders: ReadonlySet<string>, hasChanged: (folder: string) => boolean, onChange: () => void) {
  let isStopped = false;
  const rounds = async (): Promise<void> => {
    for (let took = 0; ; ) {
      await setTimeout(Math.max(MIN_PAUSE_MS, took * PAUSE_FACTOR), undefined, { ref: false });
      if (isStopped) return;
      let changed = false;
      took = 0;
      await inSlices([...folders], (folder) => {
        const start = performance.now();
        if (hasChanged(folder)) changed = true;
        took += performance.now() - start;
      });
      if (changed) onChange();
    }
  };
  void rounds();
  return (): void => {
    isStopped = true;
  };
}
