import { lockOf } from '../edits/steps/locks';
import { compareSnapshot, type FileChange } from '../history/compare';
import { storableFiles } from '../history/observe';
import { listSnapshots, snapshotRecord, takeSnapshot } from '../history/snapshots';
import type { Translate } from '../i18n/message';
import { type Overview, overviewOf } from '../inventory/overview';
import { summaryOf } from '../inventory/summary';
import type { Project } from '../projects/discover';
import type { Workspace } from '../workspace/workspace';
import { type Decision, type FinishedReview, REVIEW_EVERY_DAYS, type ReviewFigures, reviewRecord } from './record';

async function figuresNow(workspace: Workspace, project: Project): Promise<ReviewFigures> {
  const overview = await overviewOf(workspace, project);
  const { files, meter, tokens } = summaryOf(overview);
  return { files, indexLines: meter?.lines ?? 0, tokens, findings: overview.open.length };
}

/** Takes a snapshot and lines the memories up. A review that is under way is left as it is. */
export async function startReview(workspace: Workspace, project: Project, t: Translate): Promise<void> {
  const type = reviewRecord(project.path);
  if (workspace.store.read(type).active) return;
  const { id: snapshot, at: startedAt } = await takeSnapshot(workspace, project, t('review.startSnapshot'));
  const { items } = await overviewOf(workspace, project);
  const queue = items
    .filter(({ file }) => file.content && file.role !== 'index' && !file.archived && !lockOf(workspace, file))
    .map(({ file }) => ({ path: file.path }));
  const before = await figuresNow(workspace, project);
  await workspace.store.change(type, (record) => ({ ...record, active: { startedAt, snapshot, before, queue } }));
}

export function decide(workspace: Workspace, project: Project, path: string, decision: Decision): Promise<void> {
  return workspace.store.change(reviewRecord(project.path), ({ active, last }) => ({
    last,
    active: active && {
      ...active,
      queue: active.queue.map((each) => (each.path === path ? { path, decision } : each)),
    },
  }));
}

export async function finishReview(workspace: Workspace, project: Project, t: Translate): Promise<void> {
  const type = reviewRecord(project.path);
  const { active } = workspace.store.read(type);
  if (!active) return;
  const { id: endSnapshot, at: finishedAt } = await takeSnapshot(workspace, project, t('review.endSnapshot'));
  const after = await figuresNow(workspace, project);
  await workspace.store.change(type, () => ({ last: { ...active, finishedAt, endSnapshot, after } }));
}

/** What a review changed. Undefined if one of its snapshots has been removed. */
export async function reviewChanges(
  workspace: Workspace,
  { snapshot, endSnapshot }: FinishedReview,
): Promise<FileChange[] | undefined> {
  const [from, to] = [snapshot, endSnapshot].map((id) => listSnapshots(workspace.store).find((each) => each.id === id));
  return from && to && compareSnapshot(workspace, from, to);
}

/** When a project was last reviewed, how many of its files have changed since, and when the next review is due. */
export function reviewStatus(workspace: Workspace, { project, survey }: Overview) {
  const { active, last } = workspace.store.read(reviewRecord(project.path));
  if (!last) return { active: active !== undefined };
  const snapshot = workspace.store.read(snapshotRecord(last.endSnapshot));
  const then = new Map(snapshot.files.map(({ path, hash }) => [path, hash]));
  const now = new Map(storableFiles(workspace, survey).map(({ realPath, content }) => [realPath, content.hash]));
  const changed = [...new Set([...then.keys(), ...now.keys()])].filter(
    (path) => then.get(path) !== now.get(path),
  ).length;
  const since = snapshot.at > 0 ? { snapshot: last.endSnapshot, changed } : undefined;
  return {
    active: active !== undefined,
    finishedAt: last.finishedAt,
    dueAt: last.finishedAt + REVIEW_EVERY_DAYS * 86_400_000,
    since,
  };
}
