import * as z from 'zod';
import { localDay } from '../../base/days';
import { flagInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { describeChanges } from '../../history/compare';
import { overviewOf } from '../../inventory/overview';
import type { Project } from '../../projects/project';
import { reviewChanges, snapshotsOf } from '../../review/changes';
import { decide, standingQueue } from '../../review/decisions';
import { candidatesOf, doubtsOf } from '../../review/queue';
import { DECISIONS, QUEUE_LENGTH, reviewRecord } from '../../review/record';
import { reviewReport } from '../../review/report';
import { discardReview, finishReview, overviewsToReview, startReview } from '../../review/review';
import { reviewStatus } from '../../review/status';
import { describeItem } from '../../views/item';
import type { Catalogue } from '../../workspace/catalogue';
import { anyProject, download, get, pageInput, pageOf, post } from '../endpoint';

const limit = pageInput.limit.default(QUEUE_LENGTH);
const queueInput = { ...anyProject, partial: flagInput, everyNote: flagInput, offset: pageInput.offset, limit };
const startInput = { ...anyProject, limit, everyNote: flagInput };
const decisionInput = {
  ...anyProject,
  path: pathInput,
  decision: z.enum(DECISIONS).nullable(),
  hash: z.string().max(64).optional(),
};

async function lastReview(catalogue: Catalogue, project?: Project) {
  const { last } = catalogue.store.read(reviewRecord(project?.path));
  if (!last) throw new Refusal(404, 'review.none');
  return { last, changes: await reviewChanges(catalogue, project?.path, last) };
}

/** Without a project, each route is about the review of all projects. */
export const reviewEndpoints = {
  review: get(anyProject, async (_, { workspace, project }) => {
    const status = reviewStatus(workspace.store, project && (await overviewOf(workspace, project)));
    const { active, last } = workspace.store.read(reviewRecord(project?.path));
    return {
      active: active && { ...active, queue: standingQueue(workspace, active) },
      last: last && { ...last, hasSnapshots: snapshotsOf(workspace.store, last) !== undefined },
      status,
    };
  }),
  /** What a review would hold if it started now. */
  'review/queue': get(queueInput, async (wanted, { workspace, project, t }) => {
    const { overviews, scan } = await overviewsToReview(workspace, project, wanted.partial);
    const { items, page } = pageOf(candidatesOf(workspace, overviews, wanted.everyNote), wanted);
    const rows = items.map(({ item, project, isDoubted, isNew }) => ({
      ...describeItem(workspace, item, t),
      project,
      isDoubted,
      isNew,
      doubts: doubtsOf(item).map(({ message }) => t(message.id, message.values)),
    }));
    return { rows, page, scan };
  }),
  'review/start': post(startInput, ({ limit, everyNote }, { workspace, project, t }) =>
    startReview(workspace, project, everyNote ? 'all' : limit, t),
  ),
  /** A null decision takes the earlier one back. */
  'review/decide': post(decisionInput, ({ path, decision, hash }, { workspace, project }) =>
    decide(workspace, project?.path, path, decision ?? undefined, hash),
  ),
  'review/discard': post(anyProject, (_, { workspace, project }) => discardReview(workspace, project)),
  'review/finish': post(anyProject, async (_, { workspace, project, t }) => ({
    finished: await finishReview(workspace, project, t),
  })),
  /** The files that the last review changed, with their diffs. */
  'review/changes': get({ ...anyProject, ...pageInput }, async (wanted, { workspace, project }) => {
    const { items, page } = pageOf((await lastReview(workspace, project)).changes, wanted);
    return { files: await describeChanges(workspace, items), page };
  }),
  'review/report': get(anyProject, async (_, { workspace, project, t }) => {
    const { last, changes } = await lastReview(workspace, project);
    const described = await describeChanges(workspace, changes);
    const report = reviewReport(project?.name ?? t('review.allProjects'), last, described, workspace.machine.home, t);
    const name = `review-${project?.name ?? 'all'}-${localDay(last.finishedAt)}.md`;
    return download(report, 'text/markdown; charset=utf-8', name);
  }),
};
