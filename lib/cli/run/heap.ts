// A dashboard runs all day, and V8's defaults trade much memory for a little speed.
import v8 from 'node:v8';

/** The space for young objects would grow to 32 MB on each thread. */
const stopYoungGrowth = (): void => v8.setFlagsFromString('--semi-space-growth-factor=1');

/** A launch only adds to the heap, so collecting often would just delay the first page. */
export function limitHeapForLaunch(): void {
  // The sizes apply only to threads that start later.
  v8.setFlagsFromString('--heap-growing-percent=100 --min-semi-space-size=4 --max-semi-space-size=4');
  stopYoungGrowth();
  // V8 undoes that whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', stopYoungGrowth));
}

/** Without this, the heap may grow to several times what is in use. */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=30');
}
