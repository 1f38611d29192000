import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 6;
/** A thread of the pool has only its other jobs to let in. */
const LONG_SLICE_MS = 50;
/** Nearly every request is answered within this time. */
const FIRST_SLICE_MS = 50;
/** A turn of the event loop that takes longer than this had other work in it. */
const IDLE_TURN_MS = 0.3;
const MAX_PAUSE_MS = 30;

let sliceMs = SLICE_MS;
let sliceEnd = 0;
/** Those who have yielded get a slice each, in turn. */
let lastInLine = Promise.resolve();

const isSliceOver = (): boolean => performance.now() >= sliceEnd;

/** A request takes several turns of the event loop, so this lasts until two have passed idle. */
async function waitForIdleTurn(): Promise<void> {
  const deadline = performance.now() + MAX_PAUSE_MS;
  for (let idleTurns = 0; idleTurns < 2 && performance.now() < deadline; ) {
    const start = performance.now();
    await setImmediate();
    idleTurns = performance.now() - start < IDLE_TURN_MS ? idleTurns + 1 : 0;
  }
  sliceEnd = performance.now() + sliceMs;
}

export function takeLongSlices(): void {
  sliceMs = LONG_SLICE_MS;
}

/** Lets a request that has just come in run for a while before it has to take turns with the background. */
export function beginRequest(): void {
  sliceEnd = performance.now() + FIRST_SLICE_MS;
}

/** Lets waiting requests in if the current run of work has had its share of time. */
export async function yieldToRequests(): Promise<void> {
  if (!isSliceOver()) return;
  lastInLine = lastInLine.then(waitForIdleTurn);
  await lastInLine;
}

/** Runs `work` on each item in slices short enough that no request waits long. */
export async function inSlices<T>(items: Iterable<T>, work: (item: T) => unknown): Promise<void> {
  for (const item of items) {
    work(item);
    if (isSliceOver()) await yieldToRequests();
  }
}

/** `map` in such slices. */
export async function mapInSlices<Item, T>(items: Iterable<Item>, work: (item: Item) => T): Promise<T[]> {
  const results: T[] = [];
  await inSlices(items, (item) => results.push(work(item)));
  return results;
}

/** Runs `work` on the items one after another, letting requests in between. */
export async function inTurn<Item, T>(items: readonly Item[], work: (item: Item) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const item of items) {
    results.push(await work(item));
    await yieldToRequests();
  }
  return results;
}

/** A computation that yields wherever it may be paused. */
export type Pausable<T> = Generator<void, T, void>;

export async function finishInSlices<T>(steps: Pausable<T>): Promise<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await yieldToRequests();
  }
}
