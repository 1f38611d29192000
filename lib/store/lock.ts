import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { Refusal } from '../base/refusal';
import { errorCode, explainWriteError } from '../system/files';

/** A lock whose holder has shown no sign of life for this long is taken over. */
const STALE_MS = 5000;
const MAX_WAIT_MS = 60_000;
const RETRY_MS = 20;
const queues = new Map<string, Promise<unknown>>();

/** A process that was paused, or whose machine slept, can wake to find that another has taken its lock over. */
export interface Lock {
  isHeld(): boolean;
  /** Refuses if the lock was taken over. Call it just before a write. */
  assertHeld(): void;
}

/** Only a lock that is in use is waited for. A folder that cannot be written is refused at once. */
async function acquire(file: string, onCompromised: () => void): Promise<() => Promise<void>> {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  for (let waited = 0; waited < MAX_WAIT_MS; waited += RETRY_MS) {
    try {
      return await lockfile.lock(file, { realpath: false, stale: STALE_MS, onCompromised });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      await setTimeout(RETRY_MS);
    }
  }
  throw new Refusal(409, 'store.busy', { path: path.dirname(file) });
}

/**
 * proper-lockfile notices a takeover only at its next timer, which is too late. So each holder also leaves a mark,
 * and removes those of earlier holders.
 */
function leaveMark(file: string): string {
  const folder = `${file}.owner`;
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { mode: 0o700 });
  const mark = path.join(folder, randomUUID());
  fs.closeSync(fs.openSync(mark, 'w', 0o600));
  return mark;
}

async function holding<T>(file: string, work: (lock: Lock) => T | Promise<T>): Promise<T> {
  let isCompromised = false;
  let mark: string | undefined;
  const isHeld = (): boolean => !isCompromised && (mark === undefined || fs.existsSync(mark));
  const assertHeld = (): void => {
    if (!isHeld()) throw new Refusal(409, 'store.takenOver');
  };
  const release = await acquire(file, () => {
    isCompromised = true;
  });
  try {
    mark = leaveMark(file);
    return await work({ isHeld, assertHeld });
  } finally {
    // Releasing a lock that was taken over would release it for its new holder.
    if (isHeld()) {
      await fs.promises.rm(`${file}.owner`, { recursive: true, force: true }).catch(() => undefined);
      await release().catch(() => undefined);
    }
  }
}

/**
 * Runs `work` while no other process, and no other caller here, holds the lock named after `file`. A write that
 * fails in it becomes a refusal that names the cause.
 */
export function withLock<T>(file: string, work: (lock: Lock) => T | Promise<T>): Promise<T> {
  const run = (): Promise<T> => holding(file, work).catch((error) => Promise.reject(explainWriteError(error)));
  const result = (queues.get(file) ?? Promise.resolve()).then(run, run);
  queues.set(file, result);
  return result;
}
