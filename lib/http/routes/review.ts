import * as z from 'zod';
import { localDay } from '../../base/days';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { confirmText } from '../../history/observe';
import { overviewOf } from '../../inventory/overview';
import { DECISIONS, reviewRecord } from '../../review/record';
import { reviewReport } from '../../review/report';
import { decide, finishReview, reviewChanges, reviewStatus, startReview } from '../../review/review';
import { findFile } from '../../workspace/find-file';
import { download, endpoint } from '../endpoint';

const input = z.object({ project: pathInput });

export const reviewEndpoints = {
  review: endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace }) {
      const overview = await overviewOf(workspace, workspace.project(path));
      const { active, last } = workspace.store.read(reviewRecord(overview.project.path));
      const present = new Set(overview.items.map(({ file }) => file.path));
      return {
        active: active && {
          ...active,
          queue: active.queue.map((each) => ({ ...each, exists: present.has(each.path) })),
        },
        last,
        status: reviewStatus(workspace, overview),
      };
    },
  }),
  'review/start': endpoint({
    method: 'POST',
    input,
    run: ({ project }, { workspace, t }) => startReview(workspace, workspace.project(project), t),
  }),
  'review/decide': endpoint({
    method: 'POST',
    input: input.extend({ path: pathInput, decision: z.enum(DECISIONS) }),
    async run({ project: wanted, path, decision }, { workspace }) {
      const project = workspace.project(wanted);
      if (decision === 'confirmed')
        await confirmText(workspace, project, (await findFile(workspace, path, wanted)).file);
      await decide(workspace, project, path, decision);
    },
  }),
  'review/finish': endpoint({
    method: 'POST',
    input,
    run: ({ project }, { workspace, t }) => finishReview(workspace, workspace.project(project), t),
  }),
  'review/report': endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace, t }) {
      const project = workspace.project(path);
      const { last } = workspace.store.read(reviewRecord(project.path));
      if (!last) throw new Refusal(404, 'review.none');
      const report = reviewReport(
        project,
        last,
        (await reviewChanges(workspace, last)) ?? [],
        workspace.machine.home,
        t,
      );
      return download(report, 'text/markdown; charset=utf-8', `review-${project.name}-${localDay(last.finishedAt)}.md`);
    },
  }),
};
