import { median, repeat, report } from './measure';

interface Baseline {
  /** Runs the baseline once, and returns its time. */
  floor(): Promise<number>;
}

/** Takes samples with a run of the baseline before each, since a machine's speed drifts. */
export async function beside<T>(home: Baseline, times: number, sample: (run: number) => Promise<T>) {
  const pairs = await repeat(times, async (run) => ({ floor: await home.floor(), value: await sample(run) }));
  return { floor: median(pairs.map(({ floor }) => floor)), values: pairs.map(({ value }) => value) };
}

/** Reports the median of `values` as a multiple of the baseline. */
export function compare(name: string, limit: number | undefined, floor: number, values: number[]): void {
  report(name, median(values) / floor, limit, '×', `${median(values).toFixed(0)} ms against ${floor.toFixed(0)} ms`);
}

export async function ratio(
  home: Baseline,
  name: string,
  limit: number | undefined,
  times: number,
  sample: (run: number) => Promise<number>,
): Promise<void> {
  const { floor, values } = await beside(home, times, sample);
  compare(name, limit, floor, values);
}
