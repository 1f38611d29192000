import { perObject } from '../base/per-object';
import { asRefusal, Refusal } from '../base/refusal';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Catalogue } from '../workspace/catalogue';

export const JOB_KINDS = ['verify', 'opinion', 'recall', 'check', 'tidy'] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface Task {
  signal: AbortSignal;
  report(done: number, total: number): void;
}

/** A run of Claude Code that a page has started. It goes on when the page is left, until it ends or is cancelled. */
export interface ClaudeJob<Result = unknown> {
  running: boolean;
  startedAt: number;
  done: number;
  total: number;
  /** The files that it is about, if it is not about a whole project. */
  paths: readonly string[];
  result?: Result;
  failure?: Refusal;
  cancel(): void;
}

const jobsOf = perObject(() => new Map<string, ClaudeJob>());

/** A check can span projects, so it belongs to none. */
export function findJob<Result>(environment: Environment, kind: JobKind, project?: Project) {
  return jobsOf(environment).get(`${kind}\0${project?.path}`) as ClaudeJob<Result> | undefined;
}

export function startJob(
  catalogue: Catalogue,
  kind: JobKind,
  project: Project | undefined,
  work: (task: Task) => Promise<unknown>,
  paths: readonly string[] = [],
): void {
  if (findJob(catalogue, kind, project)?.running) throw new Refusal(409, 'claude.busy');
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const job: ClaudeJob = { running: true, startedAt: catalogue.now(), done: 0, total: 1, paths, cancel };
  const update = (change: Partial<ClaudeJob>): void => {
    Object.assign(job, change);
    catalogue.events.emit('change');
  };
  jobsOf(catalogue).set(`${kind}\0${project?.path}`, job);
  catalogue.events.emit('change');
  work({ signal: controller.signal, report: (done, total) => update({ done, total }) }).then(
    (result) => update({ running: false, result }),
    (error) => update({ running: false, failure: asRefusal(error) }),
  );
}
