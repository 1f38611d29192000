import { isRecord } from '../base/is-record';
import type { Disk } from '../system/disk/disk';
import { denyMatcher, readDenyRules } from './deny-rules';
import { lineAt, type SettingsFile } from './settings-files';
import type { Explanation, Launch } from './types';

const BLOCK_KEY = 'blockReadsOutsideWorkingDirectories';

/** What the `permissions` of settings keep from loading. Managed policy and user memory are spared. */
export interface Permissions {
  /** Why a deny rule keeps Claude Code from reading a path, if one does. */
  denied(path: string): Explanation | undefined;
  /** Why an import or a link may not lead to a real path outside the working directories, if so. */
  blocked(realPath: string): Explanation | undefined;
  /** Why a memory folder that project or local settings name does not load, wherever it lies, if so. */
  memoryBlocked?: Explanation;
}

const permissionsIn = ({ data }: SettingsFile): Record<string, unknown> =>
  isRecord(data.permissions) ? data.permissions : {};

function addedFolders(disk: Disk, { home, addDirs = [] }: Launch, cwd: string, files: readonly SettingsFile[]) {
  const fromSettings = files
    .flatMap((file) => permissionsIn(file).additionalDirectories)
    .filter((folder) => typeof folder === 'string')
    .map((folder) => folder.replace(/^~(?=$|[\\/])/, () => home))
    .map((folder) => disk.path.resolve(cwd, folder));
  return [...new Set([...addDirs, ...fromSettings].flatMap((folder) => [folder, disk.realPath(folder)]))];
}

export function readPermissions(disk: Disk, launch: Launch, cwd: string, files: readonly SettingsFile[]): Permissions {
  const rules = readDenyRules(files);
  const blocker = files.findLast((file) => permissionsIn(file)[BLOCK_KEY] === true);
  const added = blocker || rules.length > 0 ? addedFolders(disk, launch, cwd, files) : [];
  const ruleFor = denyMatcher(disk, rules, { home: launch.home, cwd, added });
  const block = blocker && {
    rule: BLOCK_KEY,
    scope: blocker.scope,
    source: blocker.path,
    line: lineAt(disk, blocker.path, ['permissions', BLOCK_KEY]),
  };
  return {
    memoryBlocked: block && { reason: 'memory-blocked', values: block },
    denied(path) {
      const rule = ruleFor(path);
      if (!rule) return undefined;
      const { scope, path: source } = rule.file;
      const line = lineAt(disk, source, ['permissions', 'deny', rule.index]);
      return { reason: 'denied', values: { rule: rule.written, scope, source, line } };
    },
    blocked(realPath) {
      if (!block || [cwd, ...added].some((folder) => disk.contains(folder, realPath))) return undefined;
      return { reason: 'outside-blocked', values: block };
    },
  };
}
