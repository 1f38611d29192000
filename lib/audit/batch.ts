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

/**
 * For a command: each project's open findings in the order given, then any that span them. The projects whose kept
 * findings do not hold are shared between this thread and `pool`.
 */
export async function auditProjects(
  workspace: Workspace,
  projects: readonly Project[],
  { pool, onProgress }: { pool?: Pool; onProgress?(done: number): void } = {},
): Promise<Finding[][]> {
  const results = new Map<Project, Audited>();
  const finish = (project: Project, audited: Audited | undefined): void => {
    if (audited) results.set(project, audited);
    onProgress?.(results.size);
  };
  const laneOf = (count: number, threads?: Pool) => async (project: Project) => {
    // Most of many projects will never change, so their facts are not worth keeping.
    const job = { ...jobFor(workspace, project), keepsNoFacts: count > JOBS_A_THREAD };
    const audited = await (threads ? runJobOn(threads, job) : runJob(job));
    noteSecrets(workspace, project, audited);
    finish(project, audited);
  };
  const threadsFor = (jobs: number): number =>
    Math.min(pool?.size ?? 0, Math.max(0, Math.floor(jobs / JOBS_A_THREAD) - 1));
  const auditAll = async (due: readonly Project[]): Promise<void> => {
    // With the largest last, one thread would be left to finish it alone.
    const sizeOf = ({ path }: Project): number => workspace.trees.get(path).files.length;
    const aside = times(threadsFor(due.length), laneOf(due.length, pool));
    await inLanes(
      due.toSorted((a, b) => sizeOf(b) - sizeOf(a)),
      times(LANES_A_THREAD, [...aside, laneOf(due.length)]).flat(),
    );
  };

  // The threads get their first jobs before this one walks all the source trees.
  const fresh = projects.filter((project) => !hasKept(workspace.store, project) && !project.stranded);
  pool?.prepare(threadsFor(fresh.length));
  const early = fresh.slice(fresh.length - threadsFor(fresh.length) * LANES_A_THREAD);
  await Promise.all(early.map(({ path }) => workspace.trees.load(path)));
  const rest = projects.filter((project) => !early.includes(project));
  let missed = 0;
  const check = async (project: Project): Promise<void> => {
    finish(project, await restore(workspace, project));
    if (!results.has(project)) pool?.prepare(threadsFor(++missed));
  };
  const auditRest = async (): Promise<void> => {
    await inLanes(rest, times(CHECKS_AT_ONCE, check));
    await auditAll(rest.filter((project) => !results.has(project)));
  };
  await Promise.all([...early.map(laneOf(fresh.length, pool)), auditRest()]);
  // A secret that has just been found in one project may stand without its label in another.
  await workspace.secrets.load();
  const doubted: Project[] = [];
  for (const [project, audited] of results)
    if (!(await secretsHold(workspace, project, audited))) doubted.push(project);
  await auditAll(doubted);
  pool?.endIdle();

  const audits = projects.map((project) => shownAudit(workspace, project, results.get(project) as Audited));
  for (const { project, open } of audits) leaveForHooks(workspace, project, open);
  const findings = audits.map(({ open }) => open);
  const across = findingsAcross(
    workspace,
    audits.map(({ prints }) => prints),
  );
  if (across.length > 0) findings.push(splitDismissed(workspace.store, across).open);
  return maskData(findings, workspace.secrets.get());
}
