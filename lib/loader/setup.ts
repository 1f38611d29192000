import picomatch from 'picomatch';
import type { Disk } from '../system/disk/disk';
import { readClaudeState } from './claude-state';
import { findRepository, type Repository } from './repository';
import { findConfigHome, readSettings, type Setting, type Settings } from './settings';
import type { Explanation, Launch } from './types';

/** What Claude Code knows before it opens any memory file. */
export interface Setup {
  disk: Disk;
  launch: Launch;
  cwd: string;
  configDir: string;
  repository?: Repository;
  settings: Settings;
  approved: boolean;
  /** The explanation on a path that `claudeMdExcludes` covers. */
  excluded(path: string): Explanation | undefined;
}

/** Names the variable or file that decided a setting, for a reason's message. */
export function decidedBy(setting: Setting<unknown>): string {
  return [setting.variable, setting.path].filter(Boolean).join(', ');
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
    // Its own memo, so that a change to another project's record leaves this one alone.
    approved: disk.memo(
      `approved\0${config.stateDir}\0${key}`,
      () => readClaudeState(disk, config.stateDir).projects[key]?.approved === true,
    ),
    excluded(path) {
      const hit = excludes.find(({ matches }) => matches(path))?.setting;
      return hit && { reason: 'excluded', values: { pattern: hit.value, source: decidedBy(hit) } };
    },
  };
}
