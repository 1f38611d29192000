import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Scratch } from './layout';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export function scratchRoot() {
  return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-test-')));
}

/** The flags that keep the CLI inside a scratch layout. */
export function flagsFor({ cwd, managedDir, dataDir, addDirs }: Scratch) {
  return [
    '--cwd',
    cwd,
    '--managed-dir',
    managedDir,
    '--data-dir',
    dataDir,
    ...addDirs.flatMap((dir) => ['--add-dir', dir]),
  ];
}

/** Runs the built CLI in a scratch layout, with nothing of this machine's environment but PATH. */
export function runCli(scratch: Scratch, args: string[], env = {}) {
  const options = {
    cwd: scratch.cwd,
    env: { PATH: process.env.PATH, ...scratch.env, ...env } as unknown as NodeJS.ProcessEnv,
    maxBuffer: 2 ** 27,
  };
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    const child = execFile(process.execPath, [CLI, ...flagsFor(scratch), ...args], options, (_, stdout, stderr) =>
      done({ code: child.exitCode ?? -1, stdout, stderr }),
    );
  });
}
