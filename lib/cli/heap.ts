// A dashboard runs all day, and V8's defaults trade much memory for a little speed.

const DEFAULTS =
  '--heap-growing-percent=0 --semi-space-growth-factor=2 --min-semi-space-size=0 --max-semi-space-size=0';
const KEY = 'heap flags';

const setFlags = (flags: string): void => process.getBuiltinModule('node:v8').setFlagsFromString(flags);
const threads = () => process.getBuiltinModule('node:worker_threads');

function limitHeap(growthPercent: number): void {
  // The space for young objects would grow to 32 MB on each thread. Its sizes apply only to threads that start later.
  const young = '--semi-space-growth-factor=1 --min-semi-space-size=4 --max-semi-space-size=4';
  threads().setEnvironmentData(KEY, `--heap-growing-percent=${growthPercent} ${young}`);
  setLimits();
}

const setLimits = (): void => setFlags(String(threads().getEnvironmentData(KEY)));

/** A launch only adds to the heap, so collecting often would just delay the first page. */
export function limitHeapForLaunch(): void {
  limitHeap(100);
  // A thread that starts sets the limits that it was born with, which may be older.
  process.on('worker', (worker) => worker.once('message', setLimits));
}

/** Without this, the heap may grow to several times what is in use. */
export const keepHeapSmall = (): void => limitHeap(30);

/** V8 takes compiled code only under the flags that it was made with. So a thread lifts the limits while it loads some. */
export function withoutHeapLimits<T>(load: () => T): T {
  if (!threads().getEnvironmentData(KEY)) return load();
  setFlags(DEFAULTS);
  const loaded = load();
  setLimits();
  return loaded;
}
