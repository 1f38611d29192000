import * as z from 'zod';
import type { tally } from '../../ask/check/run-check';
import { folderRequest } from '../../ask/folder-request';
import { type ClaudeJob, findJob, JOB_KINDS, type JobKind, startJob } from '../../ask/jobs';
import { questionRecord } from '../../ask/questions';
import { MAX_QUESTION_LENGTH, memoryKey, recall } from '../../ask/recall';
import { OPINION_TASK, secondOpinion } from '../../ask/second-opinion';
import { tidyJob } from '../../ask/tidy';
import { TIDY_TASK } from '../../ask/tidy-task';
import { startupKey, type Verification, verify } from '../../ask/verify';
import { hashInput, pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { maskData } from '../../document/secrets/mask-data';
import type { Translate } from '../../i18n/message';
import { projectKey } from '../../store/ids';
import { endpoint, projectNamed } from '../endpoint';

const input = z.object({ project: pathInput });

function describeJob<Result>(job: ClaudeJob<Result> | undefined, t: Translate) {
  if (!job) return undefined;
  const { running, startedAt, done, total, paths, result, failure } = job;
  return { running, startedAt, done, total, paths, result, error: failure && t(failure.id, failure.values) };
}

/** The route that shows what a job on a project's whole memory would send. */
const previewOf = (task: string) =>
  endpoint({
    method: 'GET',
    input,
    async run({ project }, { workspace, locale }) {
      const { batches, ...rest } = await folderRequest(workspace, workspace.project(project), task, locale);
      return { ...rest, batches: batches.map(({ files, prompt }) => ({ files: files.size, prompt })) };
    },
  });

/** The route that starts such a job, if it would send just what was shown. */
const starterOf = (kind: JobKind, task: string, run: typeof secondOpinion | typeof tidyJob) =>
  endpoint({
    method: 'POST',
    input: input.extend({ fingerprint: hashInput }),
    async run({ project: path, fingerprint }, { workspace, locale }) {
      const project = workspace.project(path);
      const request = await folderRequest(workspace, project, task, locale);
      if (request.fingerprint !== fingerprint) throw new Refusal(409, 'claude.outdated');
      startJob(workspace, kind, project, (job) => run(workspace, project, request, job));
    },
  });

export const claudeEndpoints = {
  jobs: endpoint({
    method: 'GET',
    input: input.partial(),
    async run({ project: path }, { workspace, t }) {
      const project = projectNamed(workspace, path);
      const verified = describeJob(findJob<Verification>(workspace, 'verify', project), t);
      const context = project && verified?.result && (await workspace.survey(project)).context;
      return {
        verify: verified && { ...verified, outOfDate: !!context && startupKey(context) !== verified.result?.memory },
        opinion: describeJob(findJob<Awaited<ReturnType<typeof secondOpinion>>>(workspace, 'opinion', project), t),
        tidy: describeJob(findJob<Awaited<ReturnType<typeof tidyJob>>>(workspace, 'tidy', project), t),
        recall: describeJob(findJob<undefined>(workspace, 'recall', project), t),
        check: describeJob(findJob<Awaited<ReturnType<typeof tally>>>(workspace, 'check'), t),
      };
    },
  }),
  'jobs/cancel': endpoint({
    method: 'POST',
    harmless: true,
    input: input.partial().extend({ kind: z.enum(JOB_KINDS) }),
    run: ({ project, kind }, { workspace }) => findJob(workspace, kind, projectNamed(workspace, project))?.cancel(),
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
  'opinion/preview': previewOf(OPINION_TASK),
  opinion: starterOf('opinion', OPINION_TASK, secondOpinion),
  'tidy/ask/preview': previewOf(TIDY_TASK),
  'tidy/ask': starterOf('tidy', TIDY_TASK, tidyJob),
  questions: endpoint({
    method: 'GET',
    input,
    async run({ project: path }, { workspace }) {
      const { context, project } = await workspace.survey(workspace.project(path));
      return {
        ...workspace.store.read(questionRecord(projectKey(project.path))),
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
      workspace.store.change(questionRecord(projectKey(workspace.project(project).path)), ({ questions }) => ({
        questions: questions.filter(
          ({ text }) => text !== question && maskData({ text }, workspace.secrets.get()).text !== question,
        ),
      })),
  }),
};
