import { Refusal } from '../base/refusal';
import { listPlans } from '../history/applied-plans';
import { historyOf } from '../history/versions';
import type { Environment } from '../store/environment';
import { findFile } from '../workspace/find-file';
import type { Workspace } from '../workspace/workspace';
import { type Decision, type QueueEntry, reviewRecord, type StartedReview } from './record';
import { hasText, markStillTrue, withdrawMark } from './still-true';

/** A review's queue as it stands. A decision that changed a file ends when that change is undone. */
export function standingQueue({ store, disk }: Environment, { queue, startedAt }: StartedReview) {
  const plans = listPlans(store).filter(({ at, undoes }) => at >= startedAt && !undoes);
  return queue.map(({ path, project, isNew, decision, decidedAt = Number.POSITIVE_INFINITY }) => {
    const exists = disk.exists(path);
    const entry = { path, project, isNew, exists, decision, plan: undefined };
    if (!decision || decision === 'confirmed' || decision === 'skipped') return entry;
    const names = [path, disk.realPath(path)];
    const plan = plans.find(({ at, steps }) => at <= decidedAt && steps.some((step) => names.includes(step.path)));
    const isTakenBack = plan && (plan.undone || (decision === 'archived' && exists));
    return isTakenBack ? { ...entry, decision: undefined } : { ...entry, plan: plan?.id };
  });
}

/**
 * Records a decision in the review of `scope`, a project or all, in place of any earlier one. Without `decision`, the
 * file is undecided again. A file that the queue lacks joins it. `seenHash` names the text that was on the page.
 */
export async function decide(
  workspace: Workspace,
  scope: string | undefined,
  path: string,
  decision?: Decision,
  seenHash?: string,
): Promise<void> {
  const { store, disk, now } = workspace;
  const type = reviewRecord(scope);
  const old = store.read(type).active?.queue.find((each) => each.path === path);
  const project = old?.project ?? scope ?? historyOf(store, disk.realPath(path))?.projects[0];
  const found = decision === 'confirmed' ? await findFile(workspace, path, project) : undefined;
  if (found && seenHash !== undefined && !hasText(workspace, found.file.path, seenHash))
    throw new Refusal(409, 'review.changedUnseen');
  if (old?.mark) await withdrawMark(store, old.mark);
  const mark = found && (await markStillTrue(workspace, found));
  if (!old && !(decision && historyOf(store, disk.realPath(path)))) return;
  const entry: QueueEntry = { path, project, isNew: old?.isNew, decision, decidedAt: decision && now(), mark };
  const withEntry = (review: StartedReview): StartedReview => {
    const at = review.queue.findIndex((each) => each.path === path);
    return { ...review, queue: at < 0 ? [...review.queue, entry] : review.queue.with(at, entry) };
  };
  await store.change(type, ({ active, last }) => ({ last, active: active && withEntry(active) }));
}
