import picomatch from 'picomatch';
import type { Disk } from '../system/disk/disk';
import { importsApproved } from './claude-state';
import { type Permissions, readPermissions } from './permissions';
import { findRepository, type Repository } from './repository';
import { findConfigHome, readSettings, type Setting, type Settings } from './settings';
import type { Explanation, Launch, Reason } from './types';

/** What Claude Code knows before it opens any memory file. */
export interface Setup {
  disk: Disk;
  launch: Launch;
  cwd: string;
  configDir: string;
  repository?: Repository;
  settings: Settings;
  /** Whether the user approved imports from outside the working directory. */
  approved: boolean;
  permissions: Permissions;
  /** Why `claudeMdExcludes` keeps a path from loading, if it does. */
  excluded(path: string): Explanation | undefined;
}

/** Names the variable or file that decided a setting, for a reason's message. */
export function decidedBy(setting: Setting<unknown>): string {
  return [setting.variable, setting.path].filter(Boolean).join(', ');
}

/** A reason whose message names the setting behind it. */
export function because(reason: Reason, setting: Setting<unknown>): Explanation {
  return { reason, values: { source: decidedBy(setting) } };
}

/** Why nothing loads at all, if nothing does. */
export const whySwitchedOff = ({ settings: { switchedOff } }: Setup): Explanation | undefined =>
  switchedOff.value ? because('switched-off', switchedOff) : undefined;

/** Why no scoped rule or nested file loads, if none does. */
export function whyNothingLater({ settings: { laterOff } }: Setup): Explanation | undefined {
  return laterOff.value ? because('later-off', laterOff) : undefined;
}

function matcherOf(disk: Disk, pattern: string): (path: string) => boolean {
  const slashed = (path: string): string => path.replaceAll(disk.path.sep, '/');
  try {
    const matches = picomatch(slashed(pattern), { dot: true, windows: false });
    return (path) => matches(slashed(path));
  } catch {
    return () => false;
  }
}

export function readSetup(disk: Disk, launch: Launch): Setup {
  const cwd = disk.realPath(launch.cwd);
  const config = findConfigHome(disk, launch);
  const repository = findRepository(disk, cwd);
  const settings = readSettings(disk, launch, config, cwd, repository);
  const excludes = settings.claudeMdExcludes.map((setting) => ({ setting, matches: matcherOf(disk, setting.value) }));
  const root = repository?.main ?? cwd;
  const key = launch.platform === 'darwin' ? root.normalize('NFC') : root;
  return {
    disk,
    launch,
    cwd,
    configDir: config.configDir,
    repository,
    settings,
    approved: importsApproved(disk, config.stateFile, key),
    permissions: readPermissions(disk, launch, cwd, settings.files),
    excluded(path) {
      const hit = excludes.find(({ matches }) => matches(path))?.setting;
      return hit && { reason: 'excluded', values: { pattern: hit.value, source: decidedBy(hit) } };
    },
  };
}
