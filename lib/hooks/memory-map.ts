// Whether a file is memory. Most are known by their names. For imports and for memory folders that a setting has
// moved, the loader's answer is kept, and worked out again as soon as a file that it depends on changes.

import path from 'node:path';
import { pathKey } from '../loader/slug';
import { nodeVolume } from '../system/disk/node-volume';
import { contains } from '../system/programs/host';
import { type HookCall, objectIn } from './call';
import { type MemoryMap, mapCache } from './map-cache';

const INSTRUCTION_FILES = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];
const IN_CONFIG = /^(?:projects\/[^/]+\/memory(?:\/|$)|agent-memory(?:-local)?(?:\/|$)|rules(?:$|\/.*\.md$))/;

/** Whether Claude Code takes a path for memory in whichever project it lies. */
export function hasMemoryName({ machine, disk }: HookCall, file: string): boolean {
  const { platform, home, env } = machine;
  const keyOf = (name: string): string => pathKey(name, platform).replaceAll(path.sep, '/');
  const configDir = path.resolve(home, env.CLAUDE_CONFIG_DIR || '.claude');
  const configs = [configDir, disk.realPath(configDir)].map((folder) => `${keyOf(folder)}/`);
  return [file, disk.realPath(file)].map(keyOf).some((key) => {
    const inConfig = configs.flatMap((folder) => (key.startsWith(folder) ? key.slice(folder.length) : []));
    return (
      INSTRUCTION_FILES.some((name) => key.endsWith(`/${keyOf(name)}`)) ||
      [...inConfig, ...key.split('/.claude/').slice(1)].some((rest) => IN_CONFIG.test(rest))
    );
  });
}

const stillHolds = ({ stamps, listings }: MemoryMap): boolean =>
  stamps.every(([file, stamp]) => nodeVolume.item(file).stamp === stamp) &&
  listings.every(([folder, names]) => String(nodeVolume.list(folder)) === names);

const maps = new WeakMap<HookCall, MemoryMap>();

/** The project's map, with the instruction files in the folders above `file` followed too. */
async function mapFor(call: HookCall, file: string): Promise<MemoryMap> {
  const { disk, cwd } = call;
  const kept = maps.get(call) ?? mapCache(call).read();
  const known = kept?.nestedFolders ?? [];
  const unknown = disk
    .ancestors(path.dirname(file))
    .filter((folder) => folder !== cwd && disk.contains(cwd, folder) && !known.includes(folder))
    .filter((folder) => [...INSTRUCTION_FILES, '.claude'].some((name) => disk.exists(path.join(folder, name))));
  const map =
    kept && unknown.length === 0 && (maps.has(call) || stillHolds(kept))
      ? kept
      : (await import('./map-memory')).mapMemory(call, [...known, ...unknown]);
  maps.set(call, map);
  return map;
}

async function placesWith(call: HookCall, file: string): Promise<MemoryMap['places']> {
  const { machine, disk } = call;
  const real = disk.realPath(file);
  const key = pathKey(real, machine.platform);
  const { places } = await mapFor(call, real);
  return places.filter((place) => contains(machine, pathKey(place.path, machine.platform), key));
}

/** Whether a file is memory, or a folder holds nothing else. */
export const isMemory = async (call: HookCall, file: string): Promise<boolean> =>
  hasMemoryName(call, file) || (await placesWith(call, file)).length > 0;

/** A command with more paths than this is looked at only this far. */
const MAX_PATHS = 200;

export async function memoryAmong(call: HookCall, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const each of [...new Set(paths)].slice(0, MAX_PATHS)) if (await isMemory(call, each)) found.push(each);
  return found;
}

/** Whether a memory file's text may be stored: it is a kind that Claude Code loads, and awaits no confirmation. */
export async function mayStore(call: HookCall, file: string): Promise<boolean> {
  const { disk, dataDir } = call;
  const places = await placesWith(call, file);
  if (!file.endsWith('.md') && !places.some((place) => place.path === disk.realPath(file))) return false;
  if (places.length === 0 || places.some(({ outside }) => !outside)) return true;
  const { confirmed } = objectIn(disk.text(path.join(dataDir, 'places.json')));
  return Array.isArray(confirmed) && places.some(({ outside }) => confirmed.includes(outside));
}
