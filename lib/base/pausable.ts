/** A computation that yields wherever it may be paused. */
export type Pausable<T> = Generator<void, T, void>;

export function finish<T>(steps: Pausable<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
