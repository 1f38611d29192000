import { withReason } from './entry';
import type { Origin, Reader } from './reader';
import { readRules } from './rules';
import { because, type Setup } from './setup';
import { type Entry, type Explanation, MANAGED_TEXT_PATH, type Role } from './types';

export const isPresent = (entry: Entry): boolean => entry.status !== 'absent';

/** `~/.claude` is never a project's `.claude`, even when the config folder has moved. */
export function hasProjectDotClaude({ disk, launch }: Setup, folder: string): boolean {
  return disk.realPath(folder) !== disk.realPath(launch.home);
}

/** A worktree inside its main repository gets only `CLAUDE.local.md` from that repository's folders. */
function whyLeftToWorktree({ disk, repository }: Setup, folder: string): Explanation | undefined {
  if (!repository || repository.main === repository.root || !disk.contains(repository.main, repository.root))
    return undefined;
  return disk.contains(repository.main, folder) && !disk.contains(repository.root, folder)
    ? { reason: 'worktree-main' }
    : undefined;
}

export function readManaged(reader: Reader, skipReason?: Explanation): Entry[] {
  const { disk, launch, settings, cwd } = reader.setup;
  const origin: Origin = { layer: 'managed', skipReason };
  const text = settings.managedText.value?.trim();
  const inline: Entry[] = [];
  if (text) {
    const lines = text.split('\n').map((line, at) => ({ text: line, source: at + 1 }));
    const content = { text, hash: '', size: text.length, mtimeMs: 0, encoding: 'utf-8' } as const;
    const entry = {
      path: MANAGED_TEXT_PATH,
      realPath: MANAGED_TEXT_PATH,
      layer: 'managed',
      role: 'instructions',
      lines,
      content,
    } as const;
    inline.push(withReason(entry, skipReason ?? because('at-start', settings.managedText)));
  }
  return [
    ...reader.file(disk.path.join(launch.managedDir, 'CLAUDE.md'), 'instructions', origin),
    ...inline,
    ...readRules(reader, disk.path.join(launch.managedDir, '.claude', 'rules'), { ...origin, scopeBase: cwd }),
  ];
}

export function readUser(reader: Reader, skipReason?: Explanation): Entry[] {
  const { disk, configDir, cwd } = reader.setup;
  return [
    ...reader.file(disk.path.join(configDir, 'CLAUDE.md'), 'instructions', { layer: 'user', skipReason }),
    ...readRules(reader, disk.path.join(configDir, 'rules'), { layer: 'user', scopeBase: cwd, skipReason }),
  ];
}

export function readFolderRules(reader: Reader, folder: string, skipReason?: Explanation): Entry[] {
  if (!hasProjectDotClaude(reader.setup, folder)) return [];
  const origin: Origin = {
    layer: 'rules',
    scopeBase: folder,
    folder,
    skipReason: skipReason ?? whyLeftToWorktree(reader.setup, folder),
  };
  return readRules(reader, reader.setup.disk.path.join(folder, '.claude', 'rules'), origin);
}

/** A project's file of one name in a folder, listed even if absent, and then its namesake in `.claude`. */
export function readProjectFiles(
  reader: Reader,
  folder: string,
  name: string,
  role: Role,
  skipReason?: Explanation,
): Entry[] {
  const { setup } = reader;
  const origin: Origin = { layer: 'project', folder, skipReason: skipReason ?? whyLeftToWorktree(setup, folder) };
  const read = (...parts: string[]): Entry[] => reader.file(setup.disk.path.join(folder, ...parts), role, origin);
  return [...read(name), ...(hasProjectDotClaude(setup, folder) ? read('.claude', name).filter(isPresent) : [])];
}

/** A folder's `CLAUDE.md`, `.claude/CLAUDE.md`, rules and `CLAUDE.local.md`. Absent ones are listed too. */
export function readFolder(reader: Reader, folder: string, skipReason?: Explanation): Entry[] {
  const { join } = reader.setup.disk.path;
  const project = readProjectFiles(reader, folder, 'CLAUDE.md', 'instructions', skipReason);
  const rules = (): Entry[] => readFolderRules(reader, folder, skipReason);
  const local = (): Entry[] =>
    reader.file(join(folder, 'CLAUDE.local.md'), 'instructions', { layer: 'local', folder, skipReason });
  return reader.late ? [...project, ...local(), ...rules()] : [...project, ...rules(), ...local()];
}
