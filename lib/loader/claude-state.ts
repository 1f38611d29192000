import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import type { Summarise } from '../system/disk/volume';
import { type JsonFault, parseJson } from './json-file';
import { type Source, VARIABLES } from './variables';

/** `.claude.json` also holds caches, and grows far past the size of any memory file. */
const MAX_STATE_BYTES = 256 * 1024 * 1024;

interface ClaudeState {
  path: string;
  projects: Record<string, { approved: boolean; trusted: boolean }>;
  /** Only the variables that bear on loading: others can hold credentials. */
  env: Record<string, unknown>;
  fault?: JsonFault;
}

/** On Windows the keys have forward slashes, and one folder can be there under both `c:` and `C:`. */
const projectKey = (disk: Disk, folder: string): string =>
  disk.path.normalize(folder).replace(/^[a-z](?=:)/, (drive) => drive.toUpperCase());

function projectsIn(disk: Disk, written: unknown): ClaudeState['projects'] {
  const projects = new Map<string, ClaudeState['projects'][string]>();
  for (const [folder, value] of Object.entries(isRecord(written) ? written : {})) {
    const project = isRecord(value) ? value : {};
    const key = projectKey(disk, folder);
    const earlier = projects.get(key);
    projects.set(key, {
      approved: earlier?.approved || project.hasClaudeMdExternalIncludesApproved === true,
      trusted: earlier?.trusted || project.hasTrustDialogAccepted === true,
    });
  }
  return Object.fromEntries(projects);
}

/** The few facts that Memoscope takes from `.claude.json`. Claude Code rewrites the rest all the time. */
export function readClaudeState(disk: Disk, path: string): ClaudeState {
  const summarise: Summarise<Omit<ClaudeState, 'path'>> = (content) => {
    const { data, fault } = parseJson(content);
    const env = Object.entries(isRecord(data?.env) ? data.env : {}).filter(([name]) => Object.hasOwn(VARIABLES, name));
    return { projects: projectsIn(disk, data?.projects), env: Object.fromEntries(env), fault };
  };
  const read = (): ClaudeState => ({ path, ...disk.summary(path, MAX_STATE_BYTES, summarise) });
  return disk.memo(`claude-state\0${path}`, read, isDeepStrictEqual);
}

// The next two are cached apart, so that a change to one project's record does not load every project again.

export function readStateVariables(disk: Disk, path: string): Source {
  const read = (): Source => ({ path, scope: 'user', data: { env: readClaudeState(disk, path).env } });
  return disk.memo(`state-variables\0${path}`, read, isDeepStrictEqual);
}

/** Whether the user let a project import from outside its working directory. */
export function importsApproved(disk: Disk, path: string, project: string): boolean {
  const read = (): boolean => readClaudeState(disk, path).projects[projectKey(disk, project)]?.approved === true;
  return disk.memo(`approved\0${path}\0${project}`, read);
}
