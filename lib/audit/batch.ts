import { inLanes, times } from '../base/lanes';
import { maskData } from '../document/secrets/mask-data';
import type { Project } from '../projects/project';
import type { Pool } from '../system/pool';
import type { Workspace } from '../workspace/workspace';
import { findingsAcross } from './across';
import { splitDismissed } from './dismissals';
import { leaveForHooks } from './for-hooks';
import { shownAudit } from './index';
import { type Audited, hasKept, noteSecrets, restore, secretsHold } from './kept';
import { jobFor, runJob, runJobOn } from './pipeline';
import type { Finding } from './types';

/** Below this, starting a thread costs more than it saves. */
export const JOBS_A_THREAD = 8;
/** A thread has its next job at hand while this one is busy, and works while git does. */
const LANES_A_THREAD = 2;
export const CHECKS_AT_ONCE = 8;

interface BatchOptions {
  pool?: Pool;
  onProgress?(done: number): void;
}

/** The audits of one command, shared between this thread and a pool. What is kept of a project is taken if it holds. */
async function auditBatch(workspace: Workspace, projects: readonly Project[], { pool, onProgress }: BatchOptions) {
  const results = new Map<Project, Audited>();
  const finish = (project: Project, audited: Audited): void => {
    results.set(project, audited);
    onProgress?.(results.size);
  };
  const threadsFor = (jobs: number): number =>
    Math.min(pool?.size ?? 0, Math.max(0, Math.floor(jobs / JOBS_A_THREAD) - 1));

  /** Audits one of `count` projects, here or on the pool `aside`. */
  const lane = (count: number, aside?: Pool) => async (project: Project) => {
    // Most of many projects will never change, so their facts are not worth keeping.
    const job = { ...jobFor(workspace, project), keepsNoFacts: count > JOBS_A_THREAD };
    const audited = await (aside ? runJobOn(aside, job) : runJob(job));
    noteSecrets(workspace, project, audited);
    finish(project, audited);
  };

  async function audit(due: readonly Project[]): Promise<void> {
    // With the largest last, one thread would be left to finish it alone.
    const sizeOf = ({ path }: Project): number => workspace.trees.get(path).count;
    const largestFirst = due.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    const aside = times(threadsFor(due.length), lane(due.length, pool));
    await inLanes(largestFirst, times(LANES_A_THREAD, [...aside, lane(due.length)]).flat());
  }

  async function restoreOrAudit(some: readonly Project[]): Promise<void> {
    let missed = 0;
    const check = async (project: Project): Promise<void> => {
      const kept = await restore(workspace, project);
      if (kept) finish(project, kept);
      else pool?.prepare(threadsFor(++missed));
    };
    await inLanes(some, times(CHECKS_AT_ONCE, check));
    await audit(some.filter((project) => !results.has(project)));
  }

  // The threads get their first jobs before this one walks all the source trees.
  const fresh = projects.filter((project) => !hasKept(workspace.store, project) && !project.stranded);
  const threads = threadsFor(fresh.length);
  pool?.prepare(threads);
  const early = fresh.slice(fresh.length - threads * LANES_A_THREAD);
  const others = projects.filter((project) => !early.includes(project));
  await Promise.all(early.map(({ path }) => workspace.trees.load(path)));
  await Promise.all([...early.map(lane(fresh.length, pool)), restoreOrAudit(others)]);

  // A secret that has just been found in one project may stand without its label in another.
  await workspace.secrets.load();
  const doubted: Project[] = [];
  for (const [project, audited] of results)
    if (!(await secretsHold(workspace, project, audited))) doubted.push(project);
  await audit(doubted);
  pool?.endIdle();
  return results;
}

/** For a command: each project's open findings in the order given, then any that span them. */
export async function auditProjects(
  workspace: Workspace,
  projects: readonly Project[],
  options: BatchOptions = {},
): Promise<Finding[][]> {
  const results = await auditBatch(workspace, projects, options);
  const audits = projects.map((project) => shownAudit(workspace, project, results.get(project) as Audited));
  for (const { project, open } of audits) leaveForHooks(workspace, project, open);
  const findings = audits.map(({ open }) => open);
  const across = await findingsAcross(workspace, audits);
  if (across.length > 0) findings.push(splitDismissed(workspace.store, across).open);
  return maskData(findings, workspace.secrets.get());
}
