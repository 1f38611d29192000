import { startTranscripts } from '../claude/start';
import { startHistory } from '../history/start';
import { scanAll } from './overview';
import type { Workspace } from './workspace';

/** The work that a dashboard does unasked. One part's failure leaves the others running. */
export async function startBackground(workspace: Workspace): Promise<void> {
  await Promise.all([scanAll, startHistory, startTranscripts].map((start) => start(workspace).catch(console.error)));
}
