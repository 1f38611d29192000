import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import { readJson } from './json-file';
import { pluginSwitch } from './settings';
import type { Setup } from './setup';

/** A plugin that is switched on. It brings no instruction files, but its agents can have memory. */
export interface Plugin {
  name: string;
  /** The files and folders that define its agents. */
  agentPlaces: string[];
  /** The agent that it makes the main one, and the file that says so. */
  main?: { value: string; path: string };
}

/** `fallbackName` is for an installed plugin, which needs no manifest. */
function pluginAt(disk: Disk, folder: string, fallbackName?: string): Plugin[] {
  const { join, resolve } = disk.path;
  const { name = fallbackName, agents = 'agents' } =
    readJson(disk, join(folder, '.claude-plugin', 'plugin.json')).data ?? {};
  if (typeof name !== 'string') return [];
  const agentPlaces = [agents]
    .flat()
    .flatMap((place) => (typeof place === 'string' ? resolve(folder, place) : []))
    .filter((place) => disk.contains(folder, place));
  const path = join(folder, 'settings.json');
  const value = readJson(disk, path).data?.agent;
  return [{ name, agentPlaces, main: typeof value === 'string' ? { value, path } : undefined }];
}

/** The plugins from marketplaces that settings switch on, and those in the user's `skills` that none switches off. */
export function enabledPlugins({ disk, configDir, settings, cwd, repository }: Setup): Plugin[] {
  const { join, isAbsolute } = disk.path;
  const { plugins } = readJson(disk, join(configDir, 'plugins', 'installed_plugins.json')).data ?? {};
  const installed = Object.entries(isRecord(plugins) ? plugins : {}).flatMap(([id, records]) => {
    if (!pluginSwitch(settings.files, id)?.value) return [];
    const copies = [records].flat().filter(isRecord);
    const own = copies.find(({ projectPath }) => projectPath === (repository?.main ?? cwd));
    const folder = (own ?? copies[0])?.installPath;
    return typeof folder === 'string' && isAbsolute(folder) ? pluginAt(disk, folder, id.split('@')[0]) : [];
  });
  const skills = join(configDir, 'skills');
  const amongSkills = disk.memo(`skill-plugins\0${skills}`, () =>
    disk.list(skills).flatMap((name) => pluginAt(disk, join(skills, name))),
  );
  const isLeftOn = ({ name }: Plugin): boolean => pluginSwitch(settings.files, `${name}@skills-dir`)?.value !== false;
  return [...installed, ...amongSkills.filter(isLeftOn)];
}
