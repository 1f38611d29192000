import type { Workspace } from '../workspace/workspace';
import { scanTranscripts } from './usage';

/** A conversation adds lines many times a second. */
const PAUSE_MS = 400;

/** Reads the transcripts in the background, and again whenever the watcher sees a change. */
export async function startTranscripts(workspace: Workspace): Promise<void> {
  const scanAgain = (): void => {
    awaitChange();
    scanTranscripts(workspace).catch(console.error);
  };
  const awaitChange = (): unknown => workspace.events.once('change', () => setTimeout(scanAgain, PAUSE_MS).unref());
  awaitChange();
  await scanTranscripts(workspace);
}
