import { memoryFolder } from './auto-memory';
import { hasProjectDotClaude } from './layer-files';
import { Reader } from './reader';
import type { Setup } from './setup';
import type { Entry, Explanation, Layer } from './types';

/** Files that look like memory but lie under a name or in a place that Claude Code never reads. */
export function listMisplaced(setup: Setup, nestedFolders: readonly string[]): Entry[] {
  const { disk, cwd, configDir, launch, repository } = setup;
  const { join } = disk.path;
  const reader = new Reader(setup);
  const list = (path: string, layer: Layer, folder: string | undefined, skipReason: Explanation): Entry[] =>
    disk.isFile(path) ? reader.file(path, 'instructions', { layer, folder, skipReason }) : [];
  const wrongPlace = (path: string, layer: Layer, right: string, folder?: string): Entry[] =>
    list(path, layer, folder, { reason: 'wrong-place', values: { right } });
  // A disk that ignores letter case finds `claude.md` as `CLAUDE.md`, so there the spelling does no harm.
  const wrongCase = (inFolder: string, right: string, layer: Layer, folder?: string): Entry[] =>
    disk
      .list(inFolder)
      .filter((name) => name !== right && name.toLowerCase() === right.toLowerCase())
      .filter(() => disk.list(inFolder).includes(right) || !disk.exists(join(inFolder, right)))
      .flatMap((name) =>
        list(join(inFolder, name), layer, folder, { reason: 'wrong-case', values: { right: join(inFolder, right) } }),
      );

  // Claude sometimes takes `memory/` to be relative to the project, and writes its notes there.
  const strayIndex = (inFolder: string, folder: string): Entry[] =>
    wrongPlace(join(inFolder, 'memory', 'MEMORY.md'), 'auto', join(memoryFolder(setup), 'MEMORY.md'), folder);
  const holdsMemory = (folder: string): boolean =>
    disk.realPath(join(folder, 'memory')) === disk.realPath(memoryFolder(setup));

  const projectFolders = disk.ancestors(cwd).filter((folder) => disk.contains(repository?.root ?? cwd, folder));
  const inProject = [...projectFolders, ...nestedFolders].flatMap((folder) => {
    const dotClaude = join(folder, '.claude');
    // Below the working directory, `claude.md` and `agents.md` are usually ordinary pages of documentation.
    const nearStart = (): Entry[] => [
      ...wrongCase(folder, 'CLAUDE.md', 'project', folder),
      ...wrongCase(folder, 'AGENTS.md', 'project', folder),
      ...(holdsMemory(folder) ? [] : strayIndex(folder, folder)),
    ];
    const inDotClaude = (): Entry[] => [
      ...wrongCase(dotClaude, 'CLAUDE.md', 'project', folder),
      ...wrongPlace(join(dotClaude, 'CLAUDE.local.md'), 'local', join(folder, 'CLAUDE.local.md'), folder),
      ...strayIndex(dotClaude, folder),
    ];
    return [
      ...(projectFolders.includes(folder) ? nearStart() : []),
      ...wrongPlace(join(folder, '.claude.md'), 'project', join(folder, 'CLAUDE.md'), folder),
      ...wrongPlace(join(folder, '.claude.local.md'), 'local', join(folder, 'CLAUDE.local.md'), folder),
      ...wrongCase(folder, 'CLAUDE.local.md', 'local', folder),
      ...(hasProjectDotClaude(setup, folder) ? inDotClaude() : []),
    ];
  });
  const userFile = join(configDir, 'CLAUDE.md');
  const managedRules = join(launch.managedDir, 'rules');
  const strayRule = (name: string): Entry[] =>
    wrongPlace(join(managedRules, name), 'managed', join(launch.managedDir, '.claude', 'rules', name));
  return [
    ...disk.list(managedRules).flatMap(strayRule),
    ...wrongCase(configDir, 'CLAUDE.md', 'user'),
    ...['CLAUDE.local.md', 'AGENTS.md', 'MEMORY.md', join('memory', 'MEMORY.md')].flatMap((name) =>
      wrongPlace(join(configDir, name), 'user', userFile),
    ),
    ...inProject,
  ];
}
