export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** How many milliseconds `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeat<T>(times: number, sample: (run: number) => Promise<T>): Promise<T[]> {
  const samples: T[] = [];
  for (let run = 0; run < times; run++) samples.push(await sample(run));
  return samples;
}

export const medianOf = async (times: number, sample: (run: number) => Promise<number>): Promise<number> =>
  median(await repeat(times, sample));

/** Prints a figure beside its limit, if it has one. */
export function report(name: string, value: number, limit: number | undefined, unit: string, note = ''): void {
  const figure = `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`.padStart(10);
  const verdict = limit === undefined ? '' : `${value <= limit ? 'within' : 'MISSES'} ${String(limit).padEnd(5)}`;
  console.log(`  ${name.padEnd(52)}${figure}   ${verdict} ${note}`);
}
