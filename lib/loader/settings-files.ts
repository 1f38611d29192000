import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { perContent } from '../base/content';
import { isRecord } from '../base/is-record';
import { countNewlines } from '../document/lines';
import type { Disk } from '../system/disk/disk';
import { type JsonFault, readJson } from './json-file';
import type { Machine } from './machine';
import type { Repository } from './repository';
import { adviceFor, type BadValue, badValues, type JsonPath } from './settings-keys';

/** Only this many faults of a file are shown, because finding the line of each takes time. */
const MAX_FAULTS = 20;

export type SettingsScope = 'user' | 'project' | 'local' | 'managed';

export interface SettingsFile {
  path: string;
  scope: SettingsScope;
  /** `void`: Claude Code ignores the whole file. A managed file stays in use and loses only its bad keys. */
  status: 'used' | 'void' | 'absent';
  faults: JsonFault[];
  /** The keys in effect. They can hold credentials, so they never leave the process. */
  data: Record<string, unknown>;
}

const treeOf = perContent((content): Node | undefined => {
  try {
    return parseTree(content.text.replace(/^\uFEFF/, ' '));
  } catch {
    // Nested deeper than the parser's stack.
    return undefined;
  }
});

/** The line of a key, or of an item of a list, in a settings file. */
export function lineAt(disk: Disk, path: string, place: JsonPath): number {
  const content = disk.content(path);
  if (!content) return 1;
  const tree = treeOf(content);
  const value = tree && findNodeAtLocation(tree, place);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  return countNewlines(content.text, 0, node?.offset ?? 0) + 1;
}

/** Removes a key. A list goes as a whole if one of its items is bad. */
function removeKey(parent: unknown, [name, ...rest]: JsonPath): void {
  if (!isRecord(parent) || name === undefined) return;
  if (typeof rest[0] === 'string') removeKey(parent[name], rest);
  else delete parent[name];
}

function faultOf(disk: Disk, file: string, bad: BadValue): JsonFault {
  const key = bad.path
    .map((name, at) => (typeof name === 'number' ? `[${name}]` : at > 0 ? `.${name}` : name))
    .join('');
  return { kind: 'wrong-type', key, line: lineAt(disk, file, bad.path), ...adviceFor(bad) };
}

export function readSettingsFile(disk: Disk, path: string, scope: SettingsScope): SettingsFile {
  return disk.memo(`settings-file\0${scope}\0${path}`, (): SettingsFile => {
    const { data, fault } = readJson(disk, path);
    if (!data) return { path, scope, status: fault ? 'void' : 'absent', faults: fault ? [fault] : [], data: {} };
    const bad = badValues(data);
    const faults = bad.slice(0, MAX_FAULTS).map((each) => faultOf(disk, path, each));
    if (bad.length > 0 && scope !== 'managed') return { path, scope, status: 'void', faults, data: {} };
    for (const each of bad) removeKey(data, each.path);
    return { path, scope, status: 'used', faults, data };
  });
}

/** Whether the main checkout's `settings.local.json` counts in its subfolders and worktrees too. */
function sharesLocalSettings(disk: Disk, { platform, home }: Machine, main: string): boolean {
  const [git, dotClaude] = [disk.path.join(main, '.git'), disk.path.join(main, '.claude')];
  if (platform === 'win32' || main === disk.realPath(home) || !disk.exists(git)) return false;
  return ![main, git, dotClaude].some((path) => disk.belongsToAnotherUser(path));
}

/** The project's settings and the local ones, from weakest to strongest. */
export function readProjectSettings(disk: Disk, machine: Machine, cwd: string, repository?: Repository) {
  const main = repository?.main ?? cwd;
  const localFolders = main !== cwd && sharesLocalSettings(disk, machine, main) ? [cwd, main] : [cwd];
  const read = (folder: string, name: string, scope: SettingsScope): SettingsFile =>
    readSettingsFile(disk, disk.path.join(folder, '.claude', name), scope);
  const shared = read(cwd, 'settings.json', 'project');
  return [shared, ...localFolders.map((folder) => read(folder, 'settings.local.json', 'local'))];
}

/** The managed settings file and its drop-in files, from weakest to strongest. */
export function readManagedSettings(disk: Disk, managedDir: string): SettingsFile[] {
  const { join } = disk.path;
  const dropIns = join(managedDir, 'managed-settings.d');
  const names = disk.list(dropIns).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
  const paths = [join(managedDir, 'managed-settings.json'), ...names.map((name) => join(dropIns, name))];
  return paths.map((path) => readSettingsFile(disk, path, 'managed'));
}
