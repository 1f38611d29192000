import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { ProgramCall } from './host';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export interface ProgramRun extends ProgramCall {
  /** Goes to standard input. */
  input?: string | Uint8Array | Readable;
  timeoutMs: number;
  signal?: AbortSignal;
  maxOutputBytes?: number;
  /** Takes standard output as it comes. It is then not kept, and may have any size. */
  onOutput?(chunk: Buffer): void;
}

export interface ProgramResult {
  code: number | null;
  stdout: Buffer;
  stderr: string;
  /** Why it did not run to its own end. */
  stopped?: 'not-started' | 'cancelled' | 'timed-out' | 'too-much-output';
}

/** Ends a program with all that it has started. */
function killTree(pid: number | undefined): void {
  const taskkill = path.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  try {
    if (pid && process.platform === 'win32') spawnSync(taskkill, ['/pid', String(pid), '/t', '/f']);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

const running = new Set<number | undefined>();
process.on('exit', () => running.forEach(killTree));

/** The one way to run a program and wait for it: never through a shell, and with nothing of it left running. */
export async function runProgram(run: ProgramRun): Promise<ProgramResult> {
  const { program, args, cwd, signal, input = '', maxOutputBytes = MAX_OUTPUT_BYTES, onOutput } = run;
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let stopped: ProgramResult['stopped'];
  const result = (code: number | null): ProgramResult => ({
    code,
    stdout: Buffer.concat(chunks.stdout),
    stderr: Buffer.concat(chunks.stderr).toString(),
    stopped,
  });
  if (signal?.aborted || !path.isAbsolute(program))
    return { ...result(null), stopped: signal?.aborted ? 'cancelled' : 'not-started' };

  const env = run.env as NodeJS.ProcessEnv;
  const child = spawn(program, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
  const stop = (why: ProgramResult['stopped']): void => {
    stopped ??= why;
    killTree(child.pid);
  };
  const cancel = (): void => stop('cancelled');
  const timer = setTimeout(() => stop('timed-out'), run.timeoutMs);
  signal?.addEventListener('abort', cancel);
  running.add(child.pid);
  let size = 0;
  const keepIn = (kept: Buffer[]) => (chunk: Buffer) => {
    size += chunk.length;
    if (size > maxOutputBytes) stop('too-much-output');
    else kept.push(chunk);
  };
  child.stdout.on('data', onOutput ?? keepIn(chunks.stdout));
  child.stderr.on('data', keepIn(chunks.stderr));
  child.stdin.on('error', () => undefined);
  if (input instanceof Readable) input.pipe(child.stdin);
  else child.stdin.end(input);
  child.on('exit', () => {
    if (process.platform !== 'win32') killTree(child.pid);
    // A process that has left the group could hold the pipes open for ever. What is already in them is read first.
    const closePipes = (): unknown => setImmediate(() => [child.stdout, child.stderr].map((pipe) => pipe.destroy()));
    setTimeout(closePipes, 1000).unref();
  });
  try {
    const [code] = await once(child, 'close');
    return result(code);
  } catch {
    return { ...result(null), stopped: 'not-started' };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    running.delete(child.pid);
  }
}
