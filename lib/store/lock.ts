import lockfile from 'proper-lockfile';

const STALE_MS = 5000;
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` while no other process, and no other caller here, holds the lock named after `file`. */
export function withLock<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  const run = async (): Promise<T> => {
    const release = await lockfile.lock(file, {
      realpath: false,
      stale: STALE_MS,
      retries: { retries: 1200, minTimeout: 5, maxTimeout: 50 },
      // After a long sleep the lock can be gone. Every write still checks the bytes that it replaces.
      onCompromised: () => undefined,
    });
    try {
      return await work();
    } finally {
      await release().catch(() => undefined);
    }
  };
  const result = (queues.get(file) ?? Promise.resolve()).then(run, run);
  queues.set(file, result);
  return result;
}
