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
import { type AuditJob, jobFor, runJob, runJobOn } from './pipeline';
import type { Finding } from './types';

/** Below this, starting a thread costs more than it saves. */
export const JOBS_A_THREAD = 8;
/** A thread has its next job at hand while this one is busy, and works while git does. */
const LANES_A_THREAD = 2;
export const CHECKS_AT_ONCE = 8;

const threadsFor = (jobs: number): number => Math.floor(jobs / JOBS_A_THREAD) - 1;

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
  const auditAll = async (due: readonly Project[]): Promise<void> => {
    // Most of many projects will never change, so their facts are not worth keeping.
    const laneOf = (run: (job: AuditJob) => Promise<Audited>) => async (project: Project) => {
      const audited = await run({ ...jobFor(workspace, project), keepsNoFacts: due.length > JOBS_A_THREAD });
      noteSecrets(workspace, project, audited);
      finish(project, audited);
    };
    const threads = Math.min(pool?.size ?? 0, threadsFor(due.length));
    const aside =
      pool && threads > 0
        ? times(
            threads,
            laneOf((job) => runJobOn(pool, job)),
          )
        : [];
    // With the largest last, one thread would be left to finish it alone.
    const sizeOf = ({ path }: Project): number => workspace.trees.get(path).files.length;
    await inLanes(
      due.toSorted((a, b) => sizeOf(b) - sizeOf(a)),
      times(LANES_A_THREAD, [...aside, laneOf(runJob)]).flat(),
    );
  };

  // A thread loads its code while this one walks the source trees.
  pool?.prepare(threadsFor(projects.filter((project) => !hasKept(workspace.store, project)).length));
  let checked = 0;
  const check = async (project: Project): Promise<void> => {
    finish(project, await restore(workspace, project));
    checked += 1;
    pool?.prepare(threadsFor(checked - results.size));
  };
  await inLanes(projects, times(CHECKS_AT_ONCE, check));
  await auditAll(projects.filter((project) => !results.has(project)));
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
