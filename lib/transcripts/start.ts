import type { Catalogue } from '../workspace/catalogue';
import { scanTranscripts } from './usage';

/** A conversation adds lines many times a second. */
const PAUSE_MS = 400;

/** Reads the transcripts in the background, and again whenever the watcher sees a change. */
export async function startTranscripts(catalogue: Catalogue): Promise<void> {
  const scanAgain = (): void => {
    awaitChange();
    scanTranscripts(catalogue).catch(console.error);
  };
  const awaitChange = (): unknown => catalogue.events.once('change', () => setTimeout(scanAgain, PAUSE_MS).unref());
  awaitChange();
  await scanTranscripts(catalogue);
}
