import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';
import { Refusal } from '../base/refusal';
import { pickLocale } from '../i18n/locale';
import { translator } from '../i18n/translate';
import { defaultManagedDir } from '../loader/managed-dir';
import { findRepository } from '../loader/repository';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { Programs } from '../system/programs/find-program';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace';
import { maskOutputWith } from './output';

interface SharedFlags {
  cwd?: string;
  addDir?: string[];
  configDir?: string;
  managedDir?: string;
  dataDir?: string;
  claude?: string;
  readOnly?: boolean;
}

export const locale = pickLocale(
  process.env.MEMOSCOPE_LANG || process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG,
);

/** Messages in the terminal's language. */
export const t = translator(locale, os.homedir());

// `npm start` runs in the package's folder, but paths are meant from where it was typed.
const typedIn =
  (process.env.npm_package_name === 'memoscope' &&
    process.env.npm_lifecycle_event === 'start' &&
    process.env.INIT_CWD) ||
  process.cwd();

export function absolute(written: string): string {
  return path.resolve(typedIn, written);
}

function existingFolder(written: string): string {
  const folder = absolute(written);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(400, 'error.notAFolder', { path: folder });
  return folder;
}

let flags: SharedFlags = {};

/** Takes the flags that every command has, once the command line has been read. */
export function setSharedFlags(given: SharedFlags): void {
  flags = given;
}

export function workspaceOptions(dir?: string): WorkspaceOptions {
  const { platform } = process;
  const home = os.homedir();
  const cwd = existingFolder(dir ?? flags.cwd ?? '.');
  const addDirs = (flags.addDir ?? []).map(existingFolder);
  // The checkout that we were started in may not supply a program for other projects either.
  const main = findRepository(new Disk(nodeVolume), cwd)?.main ?? cwd;
  const { searchPath } = new Programs({ env: process.env, home, platform }, [typedIn, cwd, main, ...addDirs]);
  if (searchPath) process.env.PATH = searchPath;
  else delete process.env.PATH;
  const env = { ...process.env, ...(flags.configDir && { CLAUDE_CONFIG_DIR: flags.configDir }) };
  if (env.CLAUDE_CONFIG_DIR) env.CLAUDE_CONFIG_DIR = absolute(env.CLAUDE_CONFIG_DIR);
  return {
    machine: {
      platform,
      home,
      env,
      managedDir: flags.managedDir ? absolute(flags.managedDir) : defaultManagedDir(platform),
    },
    cwd,
    addDirs,
    dataDir: flags.dataDir ? absolute(flags.dataDir) : envPaths('memoscope', { suffix: '' }).data,
    readOnly: flags.readOnly ?? false,
    claudePath: flags.claude && (/[\\/]/.test(flags.claude) ? absolute(flags.claude) : flags.claude),
    now: Date.now,
  };
}

/** Only a command that quotes nothing, or reads every project by itself, may do without the `sweep` for secrets. */
export async function openWorkspace({ sweep = true } = {}): Promise<Workspace> {
  const { Workspace } = await import('../workspace/workspace');
  const { rememberStart } = await import('../workspace/identities');
  const workspace = new Workspace(workspaceOptions());
  // No command reads half a plan.
  if (workspace.store.hasOpenPlan()) await (await import('../plans/recover')).recoverPlan(workspace);
  await rememberStart(workspace);
  if (sweep) await (await import('../workspace/sweep')).sweepSecrets(workspace);
  await workspace.secrets.save();
  maskOutputWith(() => workspace.secrets.remembered());
  process.once('beforeExit', () => workspace.secrets.save());
  return workspace;
}

export const AUDIT_FORMATS = ['text', 'json', 'sarif', 'github', 'markdown'] as const;
