import { frontmatterOf } from '../document/parse';
import type { Disk } from '../system/disk/disk';
import { listMemoryFiles } from './memory-files';
import type { Plugin } from './plugins';
import type { Setup } from './setup';

/** The agents that one start of Claude Code knows. Each goes by the name of its memory folder. */
export interface Agents {
  /** Each agent's `memory` scope. */
  scopes: Map<string, unknown>;
  fromPlugins: Set<string>;
  /** The agent that runs the main conversation, and the file that says so. */
  main?: { agent: string; source: string };
}

const folderNameOf = (agent: string): string => agent.replaceAll(':', '-');
const isName = (name: unknown): name is string => typeof name === 'string' && /^[^\\/.][^\\/]*$/.test(name);

/** The frontmatter of each definition in a folder, or of the one that `place` is. */
function definitionsAt(disk: Disk, place: string) {
  const isFile = disk.isFile(place);
  const names = isFile ? [disk.path.basename(place)] : listMemoryFiles(disk, place).names;
  return names.map((file) => {
    const content = disk.content(isFile ? place : disk.path.join(place, file));
    return { file, data: (content && frontmatterOf(content)?.data) ?? {} };
  });
}

/** A plugin's agent is called `PLUGIN:SUBFOLDER:NAME`, and takes its file's name if it has none. */
function agentsOfPlugin(disk: Disk, plugin: Plugin): [string, unknown][] {
  return plugin.agentPlaces
    .flatMap((place) => definitionsAt(disk, place))
    .map(({ file, data }): [string, unknown] => {
      const parts = file.replace(/\.md$/, '').split('/');
      return [[plugin.name, ...parts.with(-1, String(data.name ?? parts.at(-1)))].join(':'), data.memory];
    })
    .filter(([name]) => isName(name));
}

/** Of two agents with one name, a project's replaces the user's, and a managed one replaces both. */
export function readAgentDefinitions(setup: Setup, startFolder: string, plugins: readonly Plugin[]): Agents {
  const { disk, configDir, cwd, repository, launch, settings } = setup;
  const projectFolders = disk.ancestors(startFolder).filter((folder) => disk.contains(repository?.root ?? cwd, folder));
  const plain = [
    disk.path.join(configDir, 'agents'),
    ...[...projectFolders, launch.managedDir].map((folder) => disk.path.join(folder, '.claude', 'agents')),
  ]
    .flatMap((folder) => definitionsAt(disk, folder))
    .flatMap(({ data }): [string, unknown][] =>
      isName(data.name) && data.description ? [[data.name, data.memory]] : [],
    );
  const ofPlugins = plugins.flatMap((plugin) => agentsOfPlugin(disk, plugin));
  const all = [...ofPlugins, ...plain];
  const names = all.map(([name]) => name);
  const { value, path = '' } =
    (settings.agent.value ? settings.agent : plugins.findLast(({ main }) => main)?.main) ?? {};
  const main = value && (names.find((name) => name === value) ?? names.find((name) => name.endsWith(`:${value}`)));
  return {
    scopes: new Map(all.map(([name, scope]) => [folderNameOf(name), scope])),
    fromPlugins: new Set(ofPlugins.map(([name]) => folderNameOf(name))),
    main: main ? { agent: folderNameOf(main), source: path } : undefined,
  };
}
