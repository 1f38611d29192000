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
import { hashInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { maskData } from '../../document/secrets/mask-data';
import type { Translate } from '../../i18n/message';
import { projectKey } from '../../store/ids';
import { anyProject, get, oneProject, post } from '../endpoint';

const questionInput = { ...oneProject, question: z.string().trim().min(1).max(MAX_QUESTION_LENGTH) };
const jobInput = { ...anyProject, kind: z.enum(JOB_KINDS) };

function describeJob<Result>(job: ClaudeJob<Result> | undefined, t: Translate) {
  if (!job) return undefined;
  const { running, startedAt, done, total, paths, result, failure } = job;
  return { running, startedAt, done, total, paths, result, error: failure && t(failure.id, failure.values) };
}

/** The route that shows what a job on a project's whole memory would send. */
const previewOf = (task: string) =>
  get(oneProject, async (_, { workspace, project, locale }) => {
    const { batches, ...rest } = await folderRequest(workspace, project, task, locale);
    return { ...rest, batches: batches.map(({ files, prompt }) => ({ files: files.size, prompt })) };
  });

/** The route that starts such a job, if it would send just what was shown. */
const starterOf = (kind: JobKind, task: string, run: typeof secondOpinion | typeof tidyJob) =>
  post({ ...oneProject, fingerprint: hashInput }, async ({ fingerprint }, { workspace, project, locale }) => {
    const request = await folderRequest(workspace, project, task, locale);
    if (request.fingerprint !== fingerprint) throw new Refusal(409, 'claude.outdated');
    startJob(workspace, kind, project, (job) => run(workspace, project, request, job));
  });

export const claudeEndpoints = {
  jobs: get(anyProject, async (_, { workspace, project, t }) => {
    const verified = describeJob(findJob<Verification>(workspace, 'verify', project), t);
    const context = project && verified?.result && (await workspace.survey(project)).context;
    return {
      verify: verified && { ...verified, outOfDate: !!context && startupKey(context) !== verified.result?.memory },
      opinion: describeJob(findJob<Awaited<ReturnType<typeof secondOpinion>>>(workspace, 'opinion', project), t),
      tidy: describeJob(findJob<Awaited<ReturnType<typeof tidyJob>>>(workspace, 'tidy', project), t),
      recall: describeJob(findJob<undefined>(workspace, 'recall', project), t),
      check: describeJob(findJob<Awaited<ReturnType<typeof tally>>>(workspace, 'check'), t),
    };
  }),
  'jobs/cancel': post(jobInput, { harmless: true }, ({ kind }, { workspace, project }) =>
    findJob(workspace, kind, project)?.cancel(),
  ),
  verify: post(oneProject, { harmless: true }, (_, { workspace, project }) => {
    startJob(workspace, 'verify', project, ({ signal }) => verify(workspace, project, signal));
  }),
  'opinion/preview': previewOf(OPINION_TASK),
  opinion: starterOf('opinion', OPINION_TASK, secondOpinion),
  'tidy/ask/preview': previewOf(TIDY_TASK),
  'tidy/ask': starterOf('tidy', TIDY_TASK, tidyJob),
  questions: get(oneProject, async (_, { workspace, project }) => {
    const { context } = await workspace.survey(project);
    return { ...workspace.store.read(questionRecord(projectKey(project.path))), memory: context && memoryKey(context) };
  }),
  'questions/ask': post(questionInput, ({ question }, { workspace, project }) => {
    startJob(workspace, 'recall', project, (task) => recall(workspace, project, question, task));
  }),
  'questions/remove': post({ ...oneProject, question: z.string() }, ({ question }, { workspace, project }) =>
    workspace.store.change(questionRecord(projectKey(project.path)), ({ questions }) => ({
      questions: questions.filter(
        ({ text }) => text !== question && maskData({ text }, workspace.secrets.get()).text !== question,
      ),
    })),
  ),
};
