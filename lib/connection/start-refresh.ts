import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { shortHash } from '../base/hash';
import { mtimeOf } from '../system/files';
import type { Environment } from '../system/programs/host';
import { startProgram } from '../system/programs/start-program';
import type { Installation } from './command';
import { HOOKS_FOLDER } from './last-call';

/** A conversation's start or end, a hook that found its cache out of date, or the hooks' installation. */
export type Occasion = 'start' | 'end' | 'stale' | 'connect';

/** A refresh that has not begun after this long is taken for dead. */
const QUEUED_MS = 60_000;

/** A file that exists while a refresh waits for its turn. */
export const queueMark = (dataDir: string, cwd: string, occasion: Occasion): string =>
  path.join(dataDir, HOOKS_FOLDER, `queued-${shortHash(`${occasion}\0${cwd}`)}`);

/** Starts `memoscope refresh` in the background, unless the same one already waits. */
export function startRefresh(
  { node, script, dataDir, managedDir }: Installation,
  cwd: string,
  occasion: Occasion,
  env: Environment = process.env,
): void {
  const mark = queueMark(dataDir, cwd, occasion);
  if (Date.now() - (mtimeOf(mark) ?? 0) < QUEUED_MS) return;
  fs.mkdirSync(path.dirname(mark), { recursive: true, mode: 0o700 });
  fs.writeFileSync(mark, occasion);
  const { pid } = startProgram({
    program: node,
    args: [script, 'refresh', occasion, '--cwd', cwd, '--data-dir', dataDir, '--managed-dir', managedDir],
    // On Windows, a folder that a process works in cannot be removed.
    cwd: path.parse(script).root,
    env,
    stdio: 'ignore',
    detached: true,
  }).on('error', () => fs.rmSync(mark, { force: true }));
  try {
    if (pid) os.setPriority(pid, os.constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, or runs at a lower priority than that.
  }
}
