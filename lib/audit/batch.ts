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

/** The audits of one command, shared between this thread and a pool. */
class Batch {
  readonly results = new Map<Project, Audited>();
  readonly #workspace: Workspace;
  readonly #pool?: Pool;
  readonly #onProgress?: (done: number) => void;

  constructor(workspace: Workspace, { pool, onProgress }: BatchOptions) {
    this.#workspace = workspace;
    this.#pool = pool;
    this.#onProgress = onProgress;
  }

  /** Takes what is kept of each project where that holds, and audits the others. */
  async bringUpToDate(projects: readonly Project[]): Promise<void> {
    // The threads get their first jobs before this one walks all the source trees.
    const fresh = projects.filter((project) => !hasKept(this.#workspace.store, project) && !project.stranded);
    const threads = this.#threadsFor(fresh.length);
    this.#pool?.prepare(threads);
    const early = fresh.slice(fresh.length - threads * LANES_A_THREAD);
    await Promise.all(early.map(({ path }) => this.#workspace.trees.load(path)));
    await Promise.all([
      ...early.map(this.#lane(fresh.length, this.#pool)),
      this.#restoreAll(projects.filter((project) => !early.includes(project))).then((due) => this.audit(due)),
    ]);
  }

  async audit(due: readonly Project[]): Promise<void> {
    // With the largest last, one thread would be left to finish it alone.
    const sizeOf = ({ path }: Project): number => this.#workspace.trees.get(path).count;
    const aside = times(this.#threadsFor(due.length), this.#lane(due.length, this.#pool));
    await inLanes(
      due.toSorted((a, b) => sizeOf(b) - sizeOf(a)),
      times(LANES_A_THREAD, [...aside, this.#lane(due.length)]).flat(),
    );
  }

  /** Returns the projects whose kept findings do not hold. */
  async #restoreAll(projects: readonly Project[]): Promise<Project[]> {
    let missed = 0;
    const check = async (project: Project): Promise<void> => {
      const kept = await restore(this.#workspace, project);
      if (kept) this.#finish(project, kept);
      else this.#pool?.prepare(this.#threadsFor(++missed));
    };
    await inLanes(projects, times(CHECKS_AT_ONCE, check));
    return projects.filter((project) => !this.results.has(project));
  }

  /** Audits one of `count` projects, here or on `pool`. */
  #lane(count: number, pool?: Pool) {
    return async (project: Project): Promise<void> => {
      // Most of many projects will never change, so their facts are not worth keeping.
      const job = { ...jobFor(this.#workspace, project), keepsNoFacts: count > JOBS_A_THREAD };
      const audited = await (pool ? runJobOn(pool, job) : runJob(job));
      noteSecrets(this.#workspace, project, audited);
      this.#finish(project, audited);
    };
  }

  #threadsFor(jobs: number): number {
    return Math.min(this.#pool?.size ?? 0, Math.max(0, Math.floor(jobs / JOBS_A_THREAD) - 1));
  }

  #finish(project: Project, audited: Audited): void {
    this.results.set(project, audited);
    this.#onProgress?.(this.results.size);
  }
}

/** For a command: each project's open findings in the order given, then any that span them. */
export async function auditProjects(
  workspace: Workspace,
  projects: readonly Project[],
  options: BatchOptions = {},
): Promise<Finding[][]> {
  const batch = new Batch(workspace, options);
  const { results } = batch;
  await batch.bringUpToDate(projects);
  // A secret that has just been found in one project may stand without its label in another.
  await workspace.secrets.load();
  const doubted: Project[] = [];
  for (const [project, audited] of results)
    if (!(await secretsHold(workspace, project, audited))) doubted.push(project);
  await batch.audit(doubted);
  options.pool?.endIdle();

  const audits = projects.map((project) => shownAudit(workspace, project, results.get(project) as Audited));
  for (const { project, open } of audits) leaveForHooks(workspace, project, open);
  const findings = audits.map(({ open }) => open);
  const across = await findingsAcross(
    workspace,
    audits.map(({ prints }) => prints),
  );
  if (across.length > 0) findings.push(splitDismissed(workspace.store, across).open);
  return maskData(findings, workspace.secrets.get());
}
