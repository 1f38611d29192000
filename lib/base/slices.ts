import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 6;
let sliceStart = 0;

/** Lets waiting requests in if the current run of work has had its share of time. */
export async function yieldToRequests(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await setImmediate();
  sliceStart = performance.now();
}

/** Runs `work` on each item in slices short enough that no request waits long. */
export async function inSlices<T>(items: Iterable<T>, work: (item: T) => unknown): Promise<void> {
  for (const item of items) {
    work(item);
    if (performance.now() - sliceStart >= SLICE_MS) await yieldToRequests();
  }
}
