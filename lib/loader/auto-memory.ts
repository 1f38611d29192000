import { type Content, perContent } from '../base/content';
import { cleanLinesOf } from '../document/parse';
import type { Disk } from '../system/disk/disk';
import { withReason } from './entry';
import { generateIndex } from './generated-index';
import { cutIndex, cutIndexText, INDEX_NAME } from './index-cut';
import { because, type Setup, whySwitchedOff } from './setup';
import { slugOf } from './slug';
import type { Entry, Explanation, MemoryLocation } from './types';

const cutOfMain = perContent((content) => cutIndex(cleanLinesOf(content)));

/** What Claude gets of an index, and how full it is. */
export const cutOf = (content: Content, agent: string | undefined): ReturnType<typeof cutIndex> =>
  agent ? cutIndexText(content.text, agent) : cutOfMain(content);

/** The folder that an `autoMemoryDirectory` value names: absolute, or strictly below `~/`. */
export function chosenMemoryFolder(disk: Disk, home: string, value: string | undefined): string | undefined {
  if (!value || value.includes('\0')) return undefined;
  if (/^~[\\/]/.test(value)) {
    const folder = disk.path.resolve(disk.path.join(home, value.slice(2)));
    return folder !== home && disk.contains(home, folder) ? folder : undefined;
  }
  if (!disk.path.isAbsolute(value)) return undefined;
  const folder = disk.path.resolve(value);
  return disk.path.dirname(folder) === folder ? undefined : folder;
}

/** The folder that holds `projects` and `agent-memory`. */
export const memoryHome = ({ settings, configDir }: Setup): string => settings.memoryHome.value ?? configDir;

/** The folder that a project uses when no setting names another. */
export function defaultMemoryFolder(setup: Setup): string {
  const { disk, launch, repository, cwd, settings } = setup;
  const name = settings.projectDirName.value || slugOf(repository?.main ?? cwd, launch.platform);
  return disk.path.join(memoryHome(setup), 'projects', name, 'memory');
}

export function memoryFolder(setup: Setup): string {
  const { disk, launch, settings } = setup;
  return chosenMemoryFolder(disk, launch.home, settings.autoMemoryDirectory.value) ?? defaultMemoryFolder(setup);
}

/** A memory folder's index as Claude gets it, or would without `skipReason`. */
export function readIndex(disk: Disk, folder: string, skipReason?: Explanation, agent?: string): Entry {
  const path = disk.path.join(folder, INDEX_NAME);
  const base = { path, realPath: disk.realPath(path), layer: 'auto', role: 'index', agent } as const;
  const content = disk.read(path);
  if (content === 'missing') {
    // Claude Code makes no index for an agent's memory.
    if (skipReason || agent) return withReason(base, { reason: 'absent' });
    const { lines, meter } = cutIndex(generateIndex(disk, folder).lines);
    if (lines.length === 0) return withReason(base, { reason: 'absent' });
    return withReason({ ...base, lines, meter }, { reason: 'index-generated', values: { count: lines.length } });
  }
  if (typeof content === 'string') return withReason(base, { reason: content });
  const entry = { ...base, content, ...cutOf(content, agent) };
  const { cut } = entry.meter;
  if (skipReason) return withReason(entry, skipReason);
  if (entry.lines.length === 0) return withReason(entry, { reason: 'empty' });
  if (!cut) return withReason(entry, { reason: 'index-whole' });
  return withReason(entry, { reason: `cut-${cut.by}`, values: { line: cut.lastLine, lost: cut.lostLines } });
}

export function whyAutoMemoryOff({ settings: { autoMemoryEnabled: enabled } }: Setup): Explanation | undefined {
  return enabled.value ? undefined : because('auto-off', enabled);
}

/** A repository can name a memory folder that lies outside it. Its index then gets `outside`, so that people are asked first. */
export function namedByRepository({ disk, repository, cwd }: Setup, folder: string, index: Entry): Entry {
  const repositoryRoot = repository?.root ?? cwd;
  const realFolder = disk.realPath(folder);
  const place = disk.contains(realFolder, index.realPath) ? realFolder : index.realPath;
  return { ...index, repositoryRoot, outside: disk.contains(repositoryRoot, place) ? undefined : place };
}

/** Whether a repository's settings move the memory folder. Local ones are meant to stay out of git, but can be shipped. */
export const isMovedByRepository = (setup: Setup): boolean =>
  ['project', 'local'].includes(setup.settings.autoMemoryDirectory.scope) &&
  memoryFolder(setup) !== defaultMemoryFolder(setup);

export function readAutoMemory(setup: Setup): MemoryLocation {
  const folder = memoryFolder(setup);
  const byRepository = isMovedByRepository(setup);
  const skipReason =
    whySwitchedOff(setup) ?? whyAutoMemoryOff(setup) ?? (byRepository ? setup.permissions.memoryBlocked : undefined);
  const index = readIndex(setup.disk, folder, skipReason);
  return { folder, skipReason, index: byRepository ? namedByRepository(setup, folder, index) : index };
}
