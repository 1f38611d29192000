import { isRecord } from '../base/is-record';
import type { Machine } from './machine';
import type { SettingsFile, SettingsScope } from './settings-files';

/** A value with the place that won. `variable` is set where an environment variable decided. */
export interface Setting<T> {
  value: T;
  scope: SettingsScope | 'environment' | 'default';
  path?: string;
  variable?: string;
}

/** A settings file, or `.claude.json`, which has an `env` block too. */
export type Source = Pick<SettingsFile, 'path' | 'scope' | 'data'>;

/** The variables that bear on loading, and whether the `env` block of a project's settings can set each. */
export const VARIABLES = {
  CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: { fromProjects: true },
  CLAUDE_CODE_DISABLE_ATTACHMENTS: { fromProjects: false },
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: { fromProjects: true },
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: { fromProjects: true },
  CLAUDE_CODE_REMOTE_MEMORY_DIR: { fromProjects: false },
  CLAUDE_CODE_SAFE_MODE: { fromProjects: false },
  CLAUDE_CODE_SIMPLE: { fromProjects: false },
  CLAUDE_CONFIG_DIR: { fromProjects: false },
  CLAUDE_COWORK_MEMORY_PATH_OVERRIDE: { fromProjects: false },
};
export type Variable = keyof typeof VARIABLES;

/** All that the loader and the audit read from the environment. Claude Code sets many more for its hooks. */
export const BEARING_VARIABLES = [
  ...Object.keys(VARIABLES),
  'CLAUDE_CODE_PROJECT_DIR_NAME',
  'CLAUDE_CODE_REMOTE',
  'XDG_CONFIG_HOME',
];

/** The value from the last source that has one. */
export function strongest<T>(
  sources: readonly Source[],
  read: (source: Source) => T | undefined,
): Setting<T> | undefined {
  const source = sources.findLast((each) => read(each) !== undefined);
  return source && { value: read(source) as T, scope: source.scope, path: source.path };
}

function variableIn({ data, scope }: Source, name: Variable): string | undefined {
  if (!VARIABLES[name].fromProjects && (scope === 'project' || scope === 'local')) return undefined;
  const value = isRecord(data.env) ? data.env[name] : undefined;
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** A variable as Claude Code sees it: an `env` block beats the environment. */
export function readVariable(
  sources: readonly Source[],
  env: Machine['env'],
  variable: Variable,
): Setting<string | undefined> {
  const fromFile = strongest(sources, (source) => variableIn(source, variable));
  if (fromFile) return { ...fromFile, variable };
  return env[variable] === undefined
    ? { value: undefined, scope: 'default' }
    : { value: env[variable], scope: 'environment', variable };
}

/** Whether a variable's value means on or off. Any other word means neither. */
export function switchOf(value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(word)) return true;
  return ['0', 'false', 'no', 'off'].includes(word) ? false : undefined;
}
