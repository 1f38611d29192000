import { setTimeout } from 'node:timers/promises';
import { checkInBackground } from '../../audit/references/load';
import { observeProject } from '../../history/observe';
import { startHistory } from '../../history/start';
import { startInbox } from '../../inbox/inbox';
import { scanAll } from '../../inventory/overview';
import { keepRecovering } from '../../plans/recover';
import { startTranscripts } from '../../transcripts/start';
import { keepRemembering } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';

/** How long the page that opens first has the machine to itself. */
const HEAD_START_MS = 800;

/** The work that a dashboard does unasked. One part's failure leaves the others running. */
export async function startBackground(workspace: Workspace): Promise<void> {
  checkInBackground(workspace);
  const headStart = setTimeout(HEAD_START_MS);
  // A failure here comes again in `startHistory`, which reports it.
  await observeProject(workspace, workspace.startProject()).catch(() => undefined);
  await headStart;
  await Promise.all(
    [scanAll, startHistory, startTranscripts, startInbox, keepRecovering, keepRemembering].map((start) =>
      start(workspace).catch(console.error),
    ),
  );
}
