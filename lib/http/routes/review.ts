import * as z from 'zod';
import { localDay } from '../../base/days';
import { flagInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { describeChanges } from '../../history/compare';
import { overviewOf } from '../../inventory/overview';
import { reviewChanges, snapshotsOf } from '../../review/changes';
import { decide, standingQueue } from '../../review/decisions';
import { candidatesOf, doubtsOf } from '../../review/queue';
import { DECISIONS, QUEUE_LENGTH, reviewRecord } from '../../review/record';
import { reviewReport } from '../../review/report';
import { discardReview, finishReview, overviewsToReview, startReview } from '../../review/review';
import { reviewStatus } from '../../review/status';
import { describeItem } from '../../views/item';
import type { Catalogue } from '../../workspace/catalogue';
import { download, endpoint, pageInput, pageOf, projectNamed } from '../endpoint';

/** Without a project, each route is about the review of all projects. */
const input = z.object({ project: pathInput.optional() });
const limit = pageInput.limit.default(QUEUE_LENGTH);

async function lastReview(catalogue: Catalogue, path?: string) {
  const project = projectNamed(catalogue, path);
  const { last } = catalogue.store.read(reviewRecord(project?.path));
  if (!last) throw new Refusal(404, 'review.none');
  return { project, last, changes: await reviewChanges(catalogue, project?.path, last) };
}

export const reviewEndpoints = {
  review: endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace }) {
      const project = projectNamed(workspace, path);
      const status = reviewStatus(workspace.store, project && (await overviewOf(workspace, project)));
      const { active, last } = workspace.store.read(reviewRecord(project?.path));
      return {
        active: active && { ...active, queue: standingQueue(workspace, active) },
        last: last && { ...last, hasSnapshots: snapshotsOf(workspace.store, last) !== undefined },
        status,
      };
    },
  }),
  /** What a review would hold if it started now. */
  'review/queue': endpoint({
    method: 'GET',
    input: input.extend({ partial: flagInput, everyNote: flagInput, offset: pageInput.offset, limit }),
    async run(wanted, { workspace, t }) {
      const { overviews, scan } = await overviewsToReview(
        workspace,
        projectNamed(workspace, wanted.project),
        wanted.partial,
      );
      const { items, page } = pageOf(candidatesOf(workspace, overviews, wanted.everyNote), wanted);
      const rows = items.map(({ item, project, isDoubted, isNew }) => ({
        ...describeItem(workspace, item, t),
        project,
        isDoubted,
        isNew,
        doubts: doubtsOf(item).map(({ message }) => t(message.id, message.values)),
      }));
      return { rows, page, scan };
    },
  }),
  'review/start': endpoint({
    method: 'POST',
    input: input.extend({ limit, everyNote: flagInput }),
    run: ({ project, limit, everyNote }, { workspace, t }) =>
      startReview(workspace, projectNamed(workspace, project), everyNote ? 'all' : limit, t),
  }),
  /** A null decision takes the earlier one back. */
  'review/decide': endpoint({
    method: 'POST',
    input: input.extend({
      path: pathInput,
      decision: z.enum(DECISIONS).nullable(),
      hash: z.string().max(64).optional(),
    }),
    run: ({ project, path, decision, hash }, { workspace }) =>
      decide(workspace, projectNamed(workspace, project)?.path, path, decision ?? undefined, hash),
  }),
  'review/discard': endpoint({
    method: 'POST',
    input,
    run: ({ project }, { workspace }) => discardReview(workspace, projectNamed(workspace, project)),
  }),
  'review/finish': endpoint({
    method: 'POST',
    input,
    run: async ({ project }, { workspace, t }) => ({
      finished: await finishReview(workspace, projectNamed(workspace, project), t),
    }),
  }),
  /** The files that the last review changed, with their diffs. */
  'review/changes': endpoint({
    method: 'GET',
    input: input.extend(pageInput),
    async run(wanted, { workspace }) {
      const { items, page } = pageOf((await lastReview(workspace, wanted.project)).changes, wanted);
      return { files: await describeChanges(workspace, items), page };
    },
  }),
  'review/report': endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace, t }) {
      const { project, last, changes } = await lastReview(workspace, path);
      const described = await describeChanges(workspace, changes);
      const report = reviewReport(project?.name ?? t('review.allProjects'), last, described, workspace.machine.home, t);
      const name = `review-${project?.name ?? 'all'}-${localDay(last.finishedAt)}.md`;
      return download(report, 'text/markdown; charset=utf-8', name);
    },
  }),
};
