import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import { readStateVariables } from './claude-state';
import type { Machine } from './machine';
import type { Repository } from './repository';
import { readManagedSettings, readProjectSettings, readSettingsFile, type SettingsFile } from './settings-files';
import { readVariable, type Setting, type Source, strongest, switchOf, type Variable } from './variables';

export type { Setting };

const INSTRUCTION_MODES = ['claude-md-or-agents-md', 'claude-md-and-agents-md', 'claude-md', 'managed-only'] as const;
type InstructionMode = (typeof INSTRUCTION_MODES)[number];

/** Names that Windows keeps for devices are refused on every system. */
const PROJECT_DIR_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[\w-]{1,64}$/i;

/** AGENTS.md is read by a built-in plugin, which has this id and an older one. */
const AGENTS_MD_IDS = ['cc-plugin-agents-md@builtin', 'agents-md@builtin'];

const UNSET = { value: undefined, scope: 'default' } as const;

export interface Settings {
  /** From weakest to strongest, absent ones too. */
  files: SettingsFile[];
  autoMemoryEnabled: Setting<boolean>;
  /** As written, or the variable that overrides it. `memoryFolder` says whether it takes effect. */
  autoMemoryDirectory: Setting<string | undefined>;
  autoDreamEnabled: Setting<boolean | undefined>;
  claudeMdExcludes: Setting<string>[];
  instructionFiles: Setting<InstructionMode>;
  /** Whether `enabledPlugins` leaves on the plugin that reads AGENTS.md. Without it, `instructionFiles` does nothing. */
  agentsMdEnabled: Setting<boolean>;
  managedText: Setting<string | undefined>;
  /** Whether a variable switches off every layer. */
  switchedOff: Setting<boolean>;
  /** Whether a variable stops everything that would load after the start. */
  laterOff: Setting<boolean>;
  addedFoldersLoad: Setting<boolean>;
  /** Replaces the slug, if set. */
  projectDirName: Setting<string | undefined>;
  /** Holds auto memory and the user's subagent memory in place of the config folder, if set. */
  memoryHome: Setting<string | undefined>;
  /** The agent that runs the main conversation, if set. */
  agent: Setting<string | undefined>;
}

interface ConfigHome {
  configDir: string;
  /** The path of `.claude.json`. `CLAUDE_CONFIG_DIR` moves it only from the real environment, not from an `env` block. */
  stateFile: string;
  /** Whether `CLAUDE_CONFIG_DIR` is set. */
  moved: boolean;
  /** The user's settings files: the default folder's too, if an `env` block moves the folder. */
  files: SettingsFile[];
}

export function findConfigHome(disk: Disk, { home, env, managedDir }: Machine): ConfigHome {
  const { path } = disk;
  const firstDir = path.resolve(home, env.CLAUDE_CONFIG_DIR || '.claude');
  const olderStateFile = path.join(firstDir, '.config.json');
  const stateFile = disk.exists(olderStateFile)
    ? olderStateFile
    : path.join(env.CLAUDE_CONFIG_DIR ? firstDir : home, '.claude.json');
  const settingsIn = (folder: string) => readSettingsFile(disk, path.join(folder, 'settings.json'), 'user');
  const first = settingsIn(firstDir);
  const sources = [readStateVariables(disk, stateFile), first, ...readManagedSettings(disk, managedDir)];
  const named = readVariable(sources, env, 'CLAUDE_CONFIG_DIR').value;
  const configDir = named ? path.resolve(home, named) : firstDir;
  // When settings move the config folder, Claude Code keeps only the `env` block of the first folder's file.
  const files = configDir === firstDir ? [first] : [{ ...first, data: { env: first.data.env } }, settingsIn(configDir)];
  return { configDir, stateFile, moved: Boolean(named), files };
}

/** What a block of settings holds under the first of a plugin's ids that it has. */
const underId = (block: unknown, ids: readonly string[]): unknown =>
  isRecord(block) ? ids.map((id) => block[id]).find((value) => value !== undefined) : undefined;

/** What `enabledPlugins` says of a plugin, if anything. */
export function pluginSwitch(files: readonly Source[], ...ids: string[]): Setting<boolean> | undefined {
  const found = strongest(files, ({ data }) => underId(data.enabledPlugins, ids));
  return found && { ...found, value: found.value !== false };
}

function modeIn({ scope, data }: Source): InstructionMode | undefined {
  if (scope !== 'user' && scope !== 'managed') return undefined;
  const plugin = underId(data.pluginConfigs, AGENTS_MD_IDS);
  const value = isRecord(plugin) && isRecord(plugin.options) ? plugin.options.instructionFiles : undefined;
  return INSTRUCTION_MODES.find((mode) => mode === value);
}

function projectDirName({ env }: Machine, config: ConfigHome): Setting<string | undefined> {
  const variable = 'CLAUDE_CODE_PROJECT_DIR_NAME';
  const value = env[variable] ?? '';
  return config.moved && PROJECT_DIR_NAME.test(value) ? { value, scope: 'environment', variable } : UNSET;
}

export function readSettings(
  disk: Disk,
  machine: Machine,
  config: ConfigHome,
  cwd: string,
  repository?: Repository,
): Settings {
  const managed = readManagedSettings(disk, machine.managedDir);
  const userFile = config.files.at(-1)?.path;
  const ofProject = readProjectSettings(disk, machine, cwd, repository).filter((file) => file.path !== userFile);
  const files = [...config.files, ...ofProject, ...managed];
  const sources = [readStateVariables(disk, config.stateFile), ...files];
  const key = <T>(name: string, fallback: T, from = files): Setting<T> =>
    strongest(from, (file) => file.data[name] as T | undefined) ?? { value: fallback, scope: 'default' };
  const flag = (name: Variable): Setting<boolean | undefined> => {
    const variable = readVariable(sources, machine.env, name);
    return { ...variable, value: switchOf(variable.value) };
  };
  const isOn = (...names: Variable[]): Setting<boolean> => {
    const on = names.map(flag).find(({ value }) => value);
    return on ? { ...on, value: true } : { value: false, scope: 'default' };
  };
  const folderIn = (name: Variable): Setting<string | undefined> | undefined => {
    const variable = readVariable(sources, machine.env, name);
    return variable.value && disk.path.isAbsolute(variable.value) ? variable : undefined;
  };
  const disabled = flag('CLAUDE_CODE_DISABLE_AUTO_MEMORY');
  const override = folderIn('CLAUDE_COWORK_MEMORY_PATH_OVERRIDE');
  const memoryHome = folderIn('CLAUDE_CODE_REMOTE_MEMORY_DIR');
  // A remote start keeps no memory unless it is given a folder. No `env` block can make a start remote.
  const enabled: Setting<boolean> =
    switchOf(machine.env.CLAUDE_CODE_REMOTE) && !override && !memoryHome
      ? { value: false, scope: 'environment', variable: 'CLAUDE_CODE_REMOTE' }
      : key('autoMemoryEnabled', true);

  return {
    files,
    autoMemoryEnabled: disabled.value === undefined ? enabled : { ...disabled, value: !disabled.value },
    autoMemoryDirectory: override ?? key('autoMemoryDirectory', undefined),
    autoDreamEnabled: key<boolean | undefined>('autoDreamEnabled', undefined),
    claudeMdExcludes: files.flatMap(({ data, scope, path }) =>
      ((data.claudeMdExcludes ?? []) as string[]).map((value) => ({ value, scope, path })),
    ),
    instructionFiles: strongest(files, modeIn) ?? { value: 'claude-md-or-agents-md', scope: 'default' },
    agentsMdEnabled: pluginSwitch(files, ...AGENTS_MD_IDS) ?? { value: true, scope: 'default' },
    managedText: key('claudeMd', undefined, managed),
    switchedOff: isOn('CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_DISABLE_CLAUDE_MDS'),
    laterOff: isOn('CLAUDE_CODE_DISABLE_ATTACHMENTS'),
    addedFoldersLoad: isOn('CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD'),
    projectDirName: projectDirName(machine, config),
    memoryHome: memoryHome ?? UNSET,
    agent: key('agent', undefined),
  };
}
