import { withReason } from './entry';
import type { Origin, Reader } from './reader';
import { readRules } from './rules';
import { because, type Setup } from './setup';
import { type Entry, type Explanation, MANAGED_TEXT_PATH } from './types';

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

/** The `claudeMd` string of managed settings, as an entry of its own. */
function readManagedText({ settings: { managedText } }: Setup, skipReason?: Explanation): Entry[] {
  const text = managedText.value?.trim();
  if (!text) return [];
  const lines = text.split('\n').map((line, at) => ({ text: line, source: at + 1 }));
  const content = { text, hash: '', size: text.length, mtimeMs: 0, encoding: 'utf-8' } as const;
  const path = MANAGED_TEXT_PATH;
  const entry = { path, realPath: path, layer: 'managed', role: 'instructions', lines, content } as const;
  return [withReason(entry, skipReason ?? because('at-start', managedText))];
}

export function readManaged(reader: Reader, skipReason?: Explanation): Entry[] {
  const { disk, launch, cwd } = reader.setup;
  const origin: Origin = { layer: 'managed', skipReason };
  return [
    ...reader.file(disk.path.join(launch.managedDir, 'CLAUDE.md'), 'instructions', origin),
    ...readManagedText(reader.setup, skipReason),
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
  const whySkipped = skipReason ?? whyLeftToWorktree(reader.setup, folder);
  const origin: Origin = { layer: 'rules', scopeBase: folder, folder, skipReason: whySkipped };
  return readRules(reader, reader.setup.disk.path.join(folder, '.claude', 'rules'), origin);
}

/** A project's file of one name in a folder, listed even if absent, and then its namesake in `.claude`. */
export function readProjectFiles(reader: Reader, folder: string, name: string, skipReason?: Explanation): Entry[] {
  const { setup } = reader;
  const role = name === 'AGENTS.md' ? 'agents' : 'instructions';
  const origin: Origin = { layer: 'project', folder, skipReason: skipReason ?? whyLeftToWorktree(setup, folder) };
  const read = (...parts: string[]): Entry[] => reader.file(setup.disk.path.join(folder, ...parts), role, origin);
  return [...read(name), ...(hasProjectDotClaude(setup, folder) ? read('.claude', name).filter(isPresent) : [])];
}

/** A folder's `CLAUDE.md`, `.claude/CLAUDE.md`, rules and `CLAUDE.local.md`. Absent ones are listed too. */
export function readFolder(reader: Reader, folder: string, skipReason?: Explanation): Entry[] {
  const { join } = reader.setup.disk.path;
  const project = readProjectFiles(reader, folder, 'CLAUDE.md', skipReason);
  const rules = (): Entry[] => readFolderRules(reader, folder, skipReason);
  const local = (): Entry[] =>
    reader.file(join(folder, 'CLAUDE.local.md'), 'instructions', { layer: 'local', folder, skipReason });
  return reader.late ? [...project, ...local(), ...rules()] : [...project, ...rules(), ...local()];
}
