import { checkTexts, historyNotices } from '../history/health';
import { describeInterruption, markInterruptionSeen, unseenInterruptions } from '../history/interruptions';
import type { TextUse } from '../history/stored-texts';
import { perWorkspace, type Workspace } from '../workspace/workspace';
import { t } from './options';
import { printable, remark } from './output';

const toldSoFar = perWorkspace(() => new Set<string>());

function warnOnce(workspace: Workspace, lines: readonly string[]): void {
  const told = toldSoFar(workspace);
  for (const line of lines) {
    if (![...told].some((earlier) => earlier.includes(line))) remark(`memoscope: ${printable(line)}`);
    told.add(line);
  }
}

/** Says what was found wrong with the history. */
export function printHistoryNotices(workspace: Workspace): void {
  warnOnce(workspace, historyNotices(workspace, t));
}

/** Names the damaged records, and the damage among the stored texts that a command is about. */
export async function printDamage(workspace: Workspace, uses: readonly TextUse[]): Promise<void> {
  await checkTexts(workspace, uses);
  printHistoryNotices(workspace);
}

/** Says once how each interrupted plan ended. One that left copies to sort out also stays on the dashboard. */
export async function printInterruptions(workspace: Workspace): Promise<void> {
  const { store } = workspace;
  for (const interruption of unseenInterruptions(store)) {
    const { id, summary, details } = describeInterruption(interruption, t);
    warnOnce(workspace, [summary, ...details]);
    if (!interruption.kept.some((copy) => store.disk.exists(copy)))
      await markInterruptionSeen(store, id).catch(() => undefined);
  }
}
