import { secretValuesOf } from '../document/masked';
import { importsOf } from '../document/parse';
import { isMovedByRepository, memoryFolder, memoryHome } from '../loader/auto-memory';
import { listNested } from '../loader/later';
import { findConfigHome } from '../loader/settings';
import { readSetup } from '../loader/setup';
import { readStartup } from '../loader/startup';
import type { Entry } from '../loader/types';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import type { HookSite } from './call';
import { type MemoryMap, mapCache } from './map-cache';

/** A file that loads, or will once it has been written. */
const canLoad = ({ lines, reason }: Entry): boolean =>
  lines !== undefined || ['absent', 'empty', 'import-missing'].includes(reason);

/** A password that starts with `@` is taken for an import, and its name must not be kept. */
const importsSecret = ({ content }: Entry): boolean =>
  content !== undefined &&
  importsOf(content).length > 0 &&
  secretValuesOf(content).some((each) => each.startsWith('@'));

/** Asks the loader where a project's memory lies, and keeps the answer with the stamps of all that it looked at. */
export function mapMemory(place: HookSite, nestedFolders: readonly string[]): MemoryMap {
  const [stamps, listings] = [new Map<string, string>(), new Map<string, string>()];
  const disk = new Disk({
    ...nodeVolume,
    item(file) {
      const item = nodeVolume.item(file);
      stamps.set(file, item.stamp);
      return item;
    },
    list(folder) {
      const names = nodeVolume.list(folder);
      listings.set(folder, String(names));
      return names;
    },
  });
  const setup = readSetup(disk, { ...place.machine, cwd: place.cwd });
  const start = readStartup(setup);
  const files = [...start, ...listNested(setup, nestedFolders, start)].filter(canLoad);

  const folder = disk.realPath(memoryFolder(setup));
  const isNamedByRepository = isMovedByRepository(setup) && !disk.contains(setup.repository?.root ?? setup.cwd, folder);
  const places = [
    ...files.map(({ realPath, outside }) => ({ path: realPath, outside })),
    { path: folder, outside: isNamedByRepository ? folder : undefined },
    { path: disk.realPath(disk.path.join(memoryHome(setup), 'agent-memory')) },
  ];

  // Claude Code rewrites this file all the time. The refresh at each conversation's start takes in what matters.
  stamps.delete(disk.realPath(findConfigHome(disk, place.machine).stateFile));
  const map = { places, nestedFolders: [...nestedFolders], stamps: [...stamps], listings: [...listings] };
  if (!files.some(importsSecret)) mapCache(place).write(map);
  return map;
}
