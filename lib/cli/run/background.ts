import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { checkInBackground } from '../../audit/current';
import { observeProject } from '../../history/observe';
import { startHistory } from '../../history/start';
import { startInbox } from '../../inbox/inbox';
import { scanAll, takeUpAllKept } from '../../inventory/overview';
import { keepRecovering } from '../../plans/recover';
import { keepForgettingSecrets } from '../../purge/fingerprints';
import { startTranscripts } from '../../transcripts/start';
import { keepRemembering } from '../../workspace/identities';
import { sweepSecrets } from '../../workspace/sweep';
import type { Workspace } from '../../workspace/workspace';
import { keepHeapSmall } from '../heap';

/** The page that opens first has the machine to itself: this long for the browser to ask, and then while it is served. */
const HEAD_START = { leastMs: 800, mostMs: 3000, stepMs: 50, busyShare: 0.5 };

async function giveHeadStart(): Promise<void> {
  await setTimeout(HEAD_START.leastMs);
  for (let waited = HEAD_START.leastMs; waited < HEAD_START.mostMs; waited += HEAD_START.stepMs) {
    const before = performance.eventLoopUtilization();
    await setTimeout(HEAD_START.stepMs);
    if (performance.eventLoopUtilization(before).utilization < HEAD_START.busyShare) return;
  }
}

/** The work that a dashboard does unasked. One part's failure leaves the others running. */
export async function startBackground(workspace: Workspace, loadPages: () => Promise<unknown>): Promise<void> {
  checkInBackground(workspace);
  const headStart = giveHeadStart();
  // A failure here comes again in `startHistory`, which reports it.
  await observeProject(workspace, workspace.startProject()).catch(() => undefined);
  // The first page waits for the search for secrets, which the scan would slow.
  await Promise.all([headStart, sweepSecrets(workspace).catch(() => undefined)]);
  await takeUpAllKept(workspace).catch(console.error);
  await loadPages().catch(console.error);
  keepHeapSmall();
  await Promise.all(
    [scanAll, startHistory, startTranscripts, startInbox, keepRecovering, keepRemembering, keepForgettingSecrets].map(
      (start) => start(workspace).catch(console.error),
    ),
  );
}
