import type { EventEmitter } from 'node:events';
import type { KnownSecrets } from '../document/secrets';
import type { Project } from '../projects/project';
import type { StartOptions, Survey } from '../projects/survey';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import type { Pool } from '../system/pool';
import type { CommitDates } from './commit-dates';
import type { SeenSecrets } from './secrets';

/** A survey of something other than the project as it is: a plan's overlay, or another way of starting. */
export interface Variant {
  disk?: Disk;
  start?: StartOptions;
}

/** The projects of an environment, and what their files hold. */
export interface Catalogue extends Environment {
  /** Every project, the one that Memoscope was started for first. */
  projects(): Project[];
  /** A known project by its folder, or a refusal. */
  project(path: string): Project;
  /** The project that Memoscope was started for. Unlike `projects`, this looks at no other. */
  startProject(): Project;
  /** The folders added on the command line. They belong to the start project. */
  readonly addDirs: readonly string[];
  startOptions(project: Project): StartOptions;
  /** A project's survey, made once the facts of its files are at hand. That of a variant is not cached. */
  survey(project: Project, variant?: Variant): Promise<Survey>;
  /** A project's survey, at once. Outside a computation, `survey` is the one to call. */
  surveyNow(project: Project): Survey;
  /** A cached answer about a project. */
  derived<T>(name: string, project: Project, compute: () => T, equal?: (a: T, b: T) => boolean): T;
  readonly commits: CommitDates;
  readonly secrets: SeenSecrets;
  /** Only the dashboard has one, since only it has requests to answer meanwhile. */
  readonly pool?: Pool;
  /** The secrets of every project, for where it is worth waiting until all have been read. */
  allSecrets(): Promise<KnownSecrets>;
  /** `change` makes every open page ask again. Emit it when an answer may have changed without a watched file. */
  readonly events: EventEmitter<{ change: [] }>;
}
