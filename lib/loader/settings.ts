import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import type { Repository } from './repository';
import { readManagedSettings, readSettingsFile, type SettingsFile, type SettingsScope } from './settings-files';
import type { Machine } from './types';

const INSTRUCTION_MODES = ['claude-md-or-agents-md', 'claude-md-and-agents-md', 'claude-md', 'managed-only'] as const;
export type InstructionMode = (typeof INSTRUCTION_MODES)[number];

/** A value with the place that won. `variable` is set where an environment variable decided. */
export interface Setting<T> {
  value: T;
  scope: SettingsScope | 'environment' | 'default';
  path?: string;
  variable?: string;
}

export interface Settings {
  /** From weakest to strongest, absent ones too. */
  files: SettingsFile[];
  autoMemoryEnabled: Setting<boolean>;
  /** As written. `memoryFolder` says whether it takes effect. */
  autoMemoryDirectory: Setting<string | undefined>;
  autoDreamEnabled: Setting<boolean | undefined>;
  claudeMdExcludes: Setting<string>[];
  instructionFiles: Setting<InstructionMode>;
  managedText: Setting<string | undefined>;
  /** Whether a variable switches off every layer. */
  switchedOff: Setting<boolean>;
  addedFoldersLoad: Setting<boolean>;
  /** Replaces the slug, if set. */
  projectDirName: Setting<string | undefined>;
}

export interface ConfigHome {
  configDir: string;
  /** The folder that holds `.claude.json`. */
  stateDir: string;
  moved: boolean;
  /** The user's settings files: the default folder's too, if that is what moves the folder. */
  files: SettingsFile[];
}

export function defaultManagedDir(platform: NodeJS.Platform): string {
  if (platform === 'win32') return 'C:\\Program Files\\ClaudeCode';
  return platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
}

function variableIn(file: SettingsFile, name: string): string | undefined {
  const value = isRecord(file.data.env) ? file.data.env[name] : undefined;
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

function switchOf(value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(word)) return true;
  return ['0', 'false', 'no', 'off'].includes(word) ? false : undefined;
}

function strongest<T>(
  files: readonly SettingsFile[],
  read: (file: SettingsFile) => T | undefined,
): Setting<T> | undefined {
  const file = files.findLast((each) => read(each) !== undefined);
  return file && { value: read(file) as T, scope: file.scope, path: file.path };
}

/** A variable as Claude Code sees it: an `env` block in settings beats the environment. */
export function readVariable(
  files: readonly SettingsFile[],
  env: Machine['env'],
  variable: string,
): Setting<string | undefined> {
  const fromFile = strongest(files, (file) => variableIn(file, variable));
  if (fromFile) return { ...fromFile, variable };
  return env[variable] === undefined
    ? { value: undefined, scope: 'default' }
    : { value: env[variable], scope: 'environment', variable };
}

export function findConfigHome(disk: Disk, machine: Machine): ConfigHome {
  const { path } = disk;
  const fromEnvironment = machine.env.CLAUDE_CONFIG_DIR;
  const firstDir = fromEnvironment ? path.resolve(machine.home, fromEnvironment) : path.join(machine.home, '.claude');
  const first = readSettingsFile(disk, path.join(firstDir, 'settings.json'), 'user');
  const fromSettings = variableIn(first, 'CLAUDE_CONFIG_DIR');
  const configDir = fromSettings ? path.resolve(machine.home, fromSettings) : firstDir;
  const files =
    configDir === firstDir ? [first] : [first, readSettingsFile(disk, path.join(configDir, 'settings.json'), 'user')];
  const moved = Boolean(fromEnvironment || fromSettings);
  return { configDir, stateDir: moved ? configDir : machine.home, moved, files };
}

function modeIn(file: SettingsFile): InstructionMode | undefined {
  if (file.scope !== 'user' && file.scope !== 'managed') return undefined;
  const plugins = isRecord(file.data.pluginConfigs) ? file.data.pluginConfigs : {};
  const plugin = plugins['cc-plugin-agents-md@builtin'] ?? plugins['agents-md@builtin'];
  const value = isRecord(plugin) && isRecord(plugin.options) ? plugin.options.instructionFiles : undefined;
  return INSTRUCTION_MODES.find((mode) => mode === value);
}

export function readSettings(
  disk: Disk,
  machine: Machine,
  config: ConfigHome,
  cwd: string,
  repository?: Repository,
): Settings {
  const inProject = (folder: string, name: string): string => disk.path.join(folder, '.claude', name);
  const projectFile = inProject(cwd, 'settings.json');
  const files = [
    ...config.files,
    ...(config.files.some((file) => file.path === projectFile) ? [] : [readSettingsFile(disk, projectFile, 'project')]),
    ...[...new Set([cwd, repository?.main ?? cwd])].map((folder) =>
      readSettingsFile(disk, inProject(folder, 'settings.local.json'), 'local'),
    ),
    ...readManagedSettings(disk, machine.managedDir),
  ];
  const key = <T>(name: string, fallback: T, from = files): Setting<T> =>
    strongest(from, (file) => file.data[name] as T | undefined) ?? { value: fallback, scope: 'default' };
  const flag = (name: string): Setting<boolean | undefined> => {
    const variable = readVariable(files, machine.env, name);
    return { ...variable, value: switchOf(variable.value) };
  };
  const isOn = (...names: string[]): Setting<boolean> => {
    const on = names.map(flag).find(({ value }) => value);
    return on ? { ...on, value: true } : { value: false, scope: 'default' };
  };
  const disabled = flag('CLAUDE_CODE_DISABLE_AUTO_MEMORY');

  return {
    files,
    autoMemoryEnabled:
      disabled.value === undefined ? key('autoMemoryEnabled', true) : { ...disabled, value: !disabled.value },
    autoMemoryDirectory: key<string | undefined>('autoMemoryDirectory', undefined),
    autoDreamEnabled: key<boolean | undefined>('autoDreamEnabled', undefined),
    claudeMdExcludes: files.flatMap(({ data, scope, path }) =>
      ((data.claudeMdExcludes ?? []) as string[]).map((value) => ({ value, scope, path })),
    ),
    instructionFiles: strongest(files, modeIn) ?? { value: 'claude-md-or-agents-md', scope: 'default' },
    managedText: key<string | undefined>(
      'claudeMd',
      undefined,
      files.filter((file) => file.scope === 'managed'),
    ),
    switchedOff: isOn('CLAUDE_CODE_DISABLE_CLAUDE_MDS', 'CLAUDE_CODE_SAFE_MODE'),
    addedFoldersLoad: isOn('CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD'),
    projectDirName: config.moved
      ? readVariable(files, machine.env, 'CLAUDE_CODE_PROJECT_DIR_NAME')
      : { value: undefined, scope: 'default' },
  };
}
