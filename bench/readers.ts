import { setImmediate } from 'node:timers/promises';
import { hostileTexts, READERS, textOf } from '../e2e/fuzz/readers';
import { MAX_FILE_BYTES } from '../lib/system/disk/volume';
import { report, timed } from './measure';

/** Under this, a time says more about the clock and the collector than about the reader. */
const NOISE_MS = 40;

/** Each reader's worst growth in time from 1 MiB to 4 MiB of hostile text. Linear is 4, quadratic 16. */
export async function readers(): Promise<void> {
  for (const [name, read] of Object.entries(READERS)) {
    let worst = { growth: 0, ms: 0, unit: '' };
    let slowest = 0;
    for (const hostile of hostileTexts(60)) {
      const time = async (bytes: number): Promise<number> => {
        // What a reader holds weakly is only let go once the event loop has turned.
        await setImmediate();
        const text = textOf(hostile, bytes);
        return timed(() => read(text));
      };
      const measure = async () => {
        const [small, ms] = [await time(MAX_FILE_BYTES / 4), await time(MAX_FILE_BYTES)];
        return { growth: ms / Math.max(small, NOISE_MS), ms, unit: hostile.unit };
      };
      const first = await measure();
      // A pause of the collector does not come twice at one place.
      const second = first.growth > 6 ? await measure() : first;
      const steadier = second.growth < first.growth ? second : first;
      if (steadier.growth > worst.growth) worst = steadier;
      slowest = Math.max(slowest, steadier.ms);
    }
    report(name, worst.growth, 8, '×', `on ${JSON.stringify(worst.unit)}; slowest 4 MiB: ${slowest.toFixed(0)} ms`);
  }
}
