import type { Store } from '../store/store';
import { listPlans } from './applied-plans';
import type { FileHistory } from './versions';

/** The files that are gone and can be brought back, newest first, each with its last text. A moved one is not gone. */
export function deletedFiles(store: Store, histories: readonly FileHistory[]) {
  const plans = new Map(listPlans(store).map((plan) => [plan.id, plan]));
  const moves = new Set([...plans].flatMap(([id, { steps }]) => steps.map((step) => `${id}\0${step.movedFrom}`)));
  const alive = new Set(histories.map(({ versions }) => versions.at(-1)?.hash));
  const files = histories.flatMap(({ path, versions }) => {
    const [text, removal] = [versions.at(-2), versions.at(-1)];
    if (removal?.hash !== null || !text?.hash || text.purged) return [];
    const plan = plans.get(removal.plan ?? '');
    // Without a plan to ask, a text that lives on under another name counts as moved.
    const wasMoved = plan ? moves.has(`${plan.id}\0${path}`) : alive.has(text.hash);
    const wasUnmade = plan?.undoes !== undefined && versions.length === 2 && plan.undoes === text.plan;
    return wasMoved || wasUnmade ? [] : { path, hash: text.hash, at: removal.at, by: removal.by };
  });
  return files.sort((a, b) => b.at - a.at);
}
