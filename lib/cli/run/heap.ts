// A dashboard runs all day, and V8's defaults trade much memory for a little speed.
import v8 from 'node:v8';

/** A launch only adds to the heap, so collecting often would just delay the first page. */
export function limitHeapForLaunch(): void {
  // The second flag keeps the space for young objects from growing to 32 MB, until a second thread is started.
  v8.setFlagsFromString('--heap-growing-percent=100 --semi-space-growth-factor=1');
}

/** Without this, the heap may grow to several times what is in use. */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=10');
}
