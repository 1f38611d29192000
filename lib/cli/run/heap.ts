// By default V8 lets the heap grow to several times what is in use, and a dashboard runs all day.
import v8 from 'node:v8';

/** A launch only adds to the heap, so collecting often would just delay the first page. */
export function limitHeapForLaunch(): void {
  v8.setFlagsFromString('--heap-growing-percent=100');
}

/** The last two flags let the space for young objects shrink, and keep it from growing back to 32 MB. */
export function keepHeapSmall(): void {
  v8.setFlagsFromString('--heap-growing-percent=10 --optimize-for-size --semi-space-growth-factor=1');
}
