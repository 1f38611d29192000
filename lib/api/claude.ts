import * as z from 'zod';
import { findJob, JOB_KINDS, type Job, startJob } from '../claude/jobs';
import { projectKey } from '../claude/opinions';
import { questionRecord } from '../claude/questions';
import { MAX_QUESTION_LENGTH, memoryKey, recall } from '../claude/recall';
import { opinionRequest, secondOpinion } from '../claude/second-opinion';
import { type Verification, verify } from '../claude/verify';
import { hashInput } from '../history/objects';
import type { Translate } from '../i18n/message';
import { Refusal } from '../i18n/refusal';
import { changeRecord, recordOf } from '../store/workspace-records';
import { tokensOf } from '../text/tokens';
import { endpoint, pathInput } from './endpoint';

const input = z.object({ project: pathInput });

function describeJob<Result>(job: Job<Result> | undefined, t: Translate) {
  if (!job) return undefined;
  const { running, startedAt, done, total, result, failure } = job;
  return { running, startedAt, done, total, result, error: failure && t(failure.id, failure.values) };
}

export const claudeEndpoints = {
  jobs: endpoint({
    method: 'GET',
    input,
    run({ project: path }, { workspace, t }) {
      const project = workspace.project(path);
      return {
        verify: describeJob(findJob<Verification>(workspace, 'verify', project), t),
        opinion: describeJob(findJob<Awaited<ReturnType<typeof secondOpinion>>>(workspace, 'opinion', project), t),
        recall: describeJob(findJob<undefined>(workspace, 'recall', project), t),
      };
    },
  }),
  'jobs/cancel': endpoint({
    method: 'POST',
    harmless: true,
    input: input.extend({ kind: z.enum(JOB_KINDS) }),
    run: ({ project, kind }, { workspace }) => findJob(workspace, kind, workspace.project(project))?.cancel(),
  }),
  verify: endpoint({
    method: 'POST',
    harmless: true,
    input,
    run({ project: path }, { workspace }) {
      const project = workspace.project(path);
      startJob(workspace, 'verify', project, ({ signal }) => verify(workspace, project, signal));
    },
  }),
  'opinion/preview': endpoint({
    method: 'GET',
    input,
    async run({ project }, { workspace, locale }) {
      const { batches, ...rest } = opinionRequest(
        workspace,
        await workspace.survey(workspace.project(project)),
        locale,
      );
      const tokens = batches
        .flatMap(({ files }) => [...files.values()])
        .reduce((sum, { content }) => sum + tokensOf(content), 0);
      return { ...rest, tokens, batches: batches.map(({ files, prompt }) => ({ files: files.size, prompt })) };
    },
  }),
  opinion: endpoint({
    method: 'POST',
    input: input.extend({ fingerprint: hashInput }),
    async run({ project: path, fingerprint }, { workspace, locale }) {
      const project = workspace.project(path);
      const request = opinionRequest(workspace, await workspace.survey(project), locale);
      if (request.fingerprint !== fingerprint) throw new Refusal(409, 'claude.outdated');
      startJob(workspace, 'opinion', project, (task) => secondOpinion(workspace, project, request, task));
    },
  }),
  questions: endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace }) {
      const { context, project } = await workspace.survey(workspace.project(path));
      return {
        ...recordOf(workspace, questionRecord(projectKey(project.path))),
        memory: context && memoryKey(context),
      };
    },
  }),
  'questions/ask': endpoint({
    method: 'POST',
    input: input.extend({ question: z.string().trim().min(1).max(MAX_QUESTION_LENGTH) }),
    run({ project: path, question }, { workspace }) {
      const project = workspace.project(path);
      startJob(workspace, 'recall', project, (task) => recall(workspace, project, question, task));
    },
  }),
  'questions/remove': endpoint({
    method: 'POST',
    input: input.extend({ question: z.string() }),
    run: ({ project, question }, { workspace }) =>
      changeRecord(workspace, questionRecord(projectKey(workspace.project(project).path)), ({ questions }) => ({
        questions: questions.filter(({ text }) => text !== question),
      })),
  }),
};
