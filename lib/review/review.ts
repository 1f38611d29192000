import { compareSnapshot } from '../history/compare';
import { removeSnapshot } from '../history/retention';
import { listSnapshots, takeSnapshot } from '../history/snapshots';
import type { Translate } from '../i18n/message';
import { joinedFindings } from '../inventory/findings';
import { type Overview, overviewsOf } from '../inventory/overview';
import { summaryOf } from '../inventory/summary';
import type { Project } from '../projects/project';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { standingQueue } from './decisions';
import { candidatesOf } from './queue';
import { type ReviewFigures, reviewRecord } from './record';
import { withdrawMark } from './still-true';

/** What a review covers: one project, or all. A stranded folder misleads nobody, since Claude loads none of it. */
export function overviewsToReview(workspace: Workspace, project: Project | undefined, partial = false) {
  const projects = project ? [project] : workspace.projects().filter(({ stranded }) => !stranded);
  return overviewsOf(workspace, projects, partial);
}

function figuresOf(overviews: readonly Overview[]): ReviewFigures {
  const files = overviews.flatMap(({ items }) => items.flatMap(({ file }) => (file.archived ? [] : file.realPath)));
  const summaries = overviews.map(summaryOf);
  return {
    files: new Set(files).size,
    indexLines: summaries.reduce((sum, { meter }) => sum + (meter?.lines ?? 0), 0),
    tokens: summaries.reduce((sum, { tokens }) => sum + tokens, 0),
    findings: joinedFindings(overviews.map(({ audit }) => audit)).open.length,
  };
}

/** Takes a snapshot and lines up at most `limit` memories, or every note. A review that is under way is left as it is. */
export async function startReview(
  workspace: Workspace,
  project: Project | undefined,
  limit: number | 'all',
  t: Translate,
): Promise<void> {
  const type = reviewRecord(project?.path);
  if (workspace.store.read(type).active) return;
  const { id: snapshot, at: startedAt } = await takeSnapshot(workspace, project, t('review.startSnapshot'));
  const { overviews } = await overviewsToReview(workspace, project);
  const queue = candidatesOf(workspace, overviews, limit === 'all')
    .slice(0, limit === 'all' ? undefined : limit)
    .map(({ item, project: owner, isNew }) => ({ path: item.file.path, project: owner, isNew }));
  const projects = project ? undefined : overviews.map((each) => each.project.path);
  const active = { startedAt, snapshot, before: figuresOf(overviews), queue, projects };
  await workspace.store.change(type, (record) => ({ active, ...record }));
}

/** Ends a review without a report, and withdraws its "still true" marks. Changes to files stay. */
export async function discardReview(catalogue: Catalogue, project: Project | undefined): Promise<void> {
  const type = reviewRecord(project?.path);
  const { active } = catalogue.store.read(type);
  if (!active) return;
  for (const { mark } of active.queue) if (mark) await withdrawMark(catalogue.store, mark);
  await catalogue.store.change(type, ({ last }) => ({ last }));
  const snapshot = listSnapshots(catalogue.store).find(({ id }) => id === active.snapshot);
  if (snapshot && (await compareSnapshot(catalogue, snapshot)).length === 0)
    await removeSnapshot(catalogue.store, snapshot);
}

/** Ends a review with a report. One in which nothing was decided is discarded instead, and false is returned. */
export async function finishReview(workspace: Workspace, project: Project | undefined, t: Translate): Promise<boolean> {
  const type = reviewRecord(project?.path);
  const { active } = workspace.store.read(type);
  if (!active) return false;
  const queue = standingQueue(workspace, active);
  if (!queue.some(({ decision }) => decision && decision !== 'skipped')) {
    await discardReview(workspace, project);
    return false;
  }
  const { id: endSnapshot, at: finishedAt } = await takeSnapshot(workspace, project, t('review.endSnapshot'));
  const after = figuresOf((await overviewsToReview(workspace, project)).overviews);
  await workspace.store.change(type, () => ({ last: { ...active, queue, finishedAt, endSnapshot, after } }));
  return true;
}
