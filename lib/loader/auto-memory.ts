import { perContent } from '../base/content';
import { cleanLinesOf } from '../document/parse';
import type { Disk } from '../system/disk/disk';
import { withReason } from './entry';
import { generateIndex } from './generated-index';
import { cutIndex, INDEX_NAME } from './index-cut';
import { decidedBy, type Setup } from './setup';
import { slugOf } from './slug';
import { whySwitchedOff } from './startup';
import type { Entry, Explanation, MemoryPlace } from './types';

const cutOf = perContent((content) => cutIndex(cleanLinesOf(content)));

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

/** The folder that a project uses when no setting names another. */
export function defaultMemoryFolder({ disk, launch, configDir, repository, cwd, settings }: Setup): string {
  const name = settings.projectDirName.value || slugOf(repository?.main ?? cwd, launch.platform);
  return disk.path.join(configDir, 'projects', name, 'memory');
}

export function memoryFolder(setup: Setup): string {
  return (
    chosenMemoryFolder(setup.disk, setup.launch.home, setup.settings.autoMemoryDirectory.value) ??
    defaultMemoryFolder(setup)
  );
}

/** A memory folder's index as Claude gets it, or would without `veto`. */
export function readIndex(disk: Disk, folder: string, veto?: Explanation): Entry {
  const path = disk.path.join(folder, INDEX_NAME);
  const base = { path, realPath: disk.realPath(path), layer: 'auto', role: 'index' } as const;
  const content = disk.read(path);
  if (content === 'missing') {
    const { lines, meter } = cutIndex(generateIndex(disk, folder).lines);
    if (lines.length === 0 || veto) return withReason(base, { reason: 'absent' });
    return withReason({ ...base, lines, meter }, { reason: 'index-generated', values: { count: lines.length } });
  }
  if (typeof content === 'string') return withReason(base, { reason: content });
  const entry = { ...base, content, ...cutOf(content) };
  const { cut } = entry.meter;
  if (veto) return withReason(entry, veto);
  if (entry.lines.length === 0) return withReason(entry, { reason: 'empty' });
  return withReason(
    entry,
    cut ? { reason: `cut-${cut.by}`, values: { line: cut.lastLine, lost: cut.lostLines } } : { reason: 'index-whole' },
  );
}

export function whyAutoMemoryOff(setup: Setup): Explanation | undefined {
  const enabled = setup.settings.autoMemoryEnabled;
  return (
    whySwitchedOff(setup) ??
    (enabled.value ? undefined : { reason: 'auto-off', values: { source: decidedBy(enabled) } })
  );
}

/** Marks the index of a folder that the repository names with the real place, if any, that lies outside the project. */
export function namedByRepository({ disk, repository, cwd }: Setup, folder: string, index: Entry): Entry {
  const repositoryRoot = repository?.root ?? cwd;
  const realFolder = disk.realPath(folder);
  const place = disk.contains(realFolder, index.realPath) ? realFolder : index.realPath;
  return { ...index, repositoryRoot, outside: disk.contains(repositoryRoot, place) ? undefined : place };
}

export function readAutoMemory(setup: Setup): MemoryPlace {
  const folder = memoryFolder(setup);
  const veto = whyAutoMemoryOff(setup);
  const index = readIndex(setup.disk, folder, veto);
  // Local settings are meant to stay out of git, but a repository can ship them all the same.
  const byRepository =
    ['project', 'local'].includes(setup.settings.autoMemoryDirectory.scope) && folder !== defaultMemoryFolder(setup);
  return { folder, veto, index: byRepository ? namedByRepository(setup, folder, index) : index };
}
