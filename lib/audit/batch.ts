import { on } from 'node:events';
import os from 'node:os';
import { Worker } from 'node:worker_threads';
import { yieldToRequests } from '../base/slices';
import { maskData } from '../document/secrets/mask-data';
import type { Project } from '../projects/discover';
import { rememberSecrets } from '../store/secrets';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace';
import { findingsAcross } from './across';
import { auditAfresh, lookUp, type ProjectResult, type ProjectToAudit } from './cache';
import { splitDismissed } from './dismissals';
import { leaveForHooks } from './for-hooks';
import type { Finding } from './types';

/** Below this, starting a thread costs more than it saves. */
export const JOBS_A_THREAD = 16;
const MAX_THREADS = 4;

/** What `thread.ts` is started with. It answers with one message a job, in order. */
export interface Share {
  options: Omit<WorkspaceOptions, 'now'>;
  now: number;
  jobs: ProjectToAudit[];
}

async function* inThisThread(options: WorkspaceOptions, jobs: ProjectToAudit[]): AsyncGenerator<ProjectResult> {
  for (const job of jobs) {
    yield auditAfresh(options, job);
    await yieldToRequests();
  }
}

async function* inNewThread(
  { now, ...options }: WorkspaceOptions,
  jobs: ProjectToAudit[],
): AsyncGenerator<ProjectResult> {
  const workerData: Share = { options, now: now(), jobs };
  // This code is bundled into `dist/chunks`.
  const worker = new Worker(new URL('../audit-thread.mjs', import.meta.url), { workerData });
  for await (const [result] of on(worker, 'message', { close: ['exit'] })) yield result;
}

/**
 * Each project's open findings in the order given, then any that span them. Projects that are not in the cache are
 * shared out among threads. `build` names this build of Memoscope, whose rules the findings come from.
 */
export async function auditProjects(
  workspace: Workspace,
  projects: readonly Project[],
  build: string,
  onProgress?: (done: number) => void,
): Promise<Finding[][]> {
  const results = new Map<Project, ProjectResult>();
  const finish = (project: Project, result: ProjectResult): void => {
    results.set(project, result);
    leaveForHooks(workspace, project, result.findings);
    onProgress?.(results.size);
  };
  for (const { path, stranded } of projects) if (!stranded) void workspace.trees.load(path);
  const jobs: ProjectToAudit[] = [];
  for (const project of projects) {
    const found = await lookUp(workspace, project, build);
    if ('findings' in found) finish(project, found);
    else jobs.push(found);
  }
  const threads = Math.min(os.availableParallelism(), MAX_THREADS, Math.floor(jobs.length / JOBS_A_THREAD)) || 1;
  const runShare = async (thread: number): Promise<void> => {
    const share = jobs.filter((_, at) => at % threads === thread);
    const answers = (thread === threads - 1 ? inThisThread : inNewThread)(workspace.options, share);
    for (const { project } of share) {
      const answer = await answers.next();
      if (answer.done) throw new Error(`A thread ended before it had audited ${project.path}.`);
      finish(project, answer.value);
    }
  };
  await Promise.all(Array.from({ length: threads }, (_, thread) => runShare(thread)));
  // A secret that has just been found in one project may stand without its label in another.
  await rememberSecrets(
    workspace.store,
    [...results.values()].flatMap(({ secrets }) => secrets.held),
  );
  for (const [project, { secrets }] of results) {
    if (!workspace.secrets.isMissedBy(secrets)) continue;
    const found = await lookUp(workspace, project, build);
    finish(project, 'findings' in found ? found : await auditAfresh(workspace.options, found));
  }
  const findings = projects.map((project) => results.get(project)?.findings ?? []);
  const across = findingsAcross(
    workspace,
    projects.flatMap((project) => results.get(project)?.prints ?? []),
  );
  if (across.length > 0) findings.push(splitDismissed(workspace, across).open);
  return maskData(findings, workspace.secrets.remembered());
}
