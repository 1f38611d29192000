import { perObject } from '../base/per-object';
import { checkTexts, historyNotices } from '../history/health';
import { describeInterruption, markInterruptionSeen, unseenInterruptions } from '../history/interruptions';
import type { TextUse } from '../history/stored-texts';
import type { Environment } from '../store/environment';
import type { Catalogue } from '../workspace/catalogue';
import { t } from './options';
import { printable, remark } from './output';

const toldSoFar = perObject(() => new Set<string>());

function warnOnce(environment: Environment, lines: readonly string[]): void {
  const told = toldSoFar(environment);
  for (const line of lines) {
    if (![...told].some((earlier) => earlier.includes(line))) remark(`memoscope: ${printable(line)}`);
    told.add(line);
  }
}

/** Says what was found wrong with the history. */
export function printHistoryNotices(environment: Environment): void {
  warnOnce(environment, historyNotices(environment, t));
}

/** Names the damaged records, and the damage among the stored texts that a command is about. */
export async function printDamage(catalogue: Catalogue, uses: readonly TextUse[]): Promise<void> {
  await checkTexts(catalogue, uses);
  printHistoryNotices(catalogue);
}

/** Says once how each interrupted plan ended. One that left copies to sort out also stays on the dashboard. */
export async function printInterruptions(environment: Environment): Promise<void> {
  const { store } = environment;
  for (const interruption of unseenInterruptions(store)) {
    const { id, summary, details } = describeInterruption(interruption, t);
    warnOnce(environment, [summary, ...details]);
    if (!interruption.kept.some((copy) => store.disk.exists(copy)))
      await markInterruptionSeen(store, id).catch(() => undefined);
  }
}
