import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Refusal } from '../../i18n/refusal';
import { maskSecrets } from '../../secrets';
import type { WorkspaceOptions } from '../../server/workspace';
import { parseLine } from '../transcripts/lines';

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

export interface Run {
  cwd: string;
  args: readonly string[];
  /** Goes to standard input. */
  input?: string;
  /** Over the user's own environment. Undefined removes a variable. */
  env?: Record<string, string | undefined>;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Ends a program with all that it has started. */
function killTree(pid: number | undefined): void {
  try {
    if (pid && process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Runs the user's Claude Code, never through a shell. Nothing of it is left running afterwards. */
export async function runClaude({ machine, claudePath = 'claude' }: WorkspaceOptions, run: Run): Promise<Finished> {
  if (run.signal.aborted) throw new Refusal(409, 'claude.cancelled');
  // Relative entries would find a program in the project, which a cloned repository can supply.
  const PATH = machine.env.PATH?.split(path.delimiter).filter(path.isAbsolute).join(path.delimiter);
  const env = {
    ...machine.env,
    PATH,
    NoDefaultCurrentDirectoryInExePath: '1',
    CLAUDECODE: undefined,
    ...run.env,
  } as unknown as NodeJS.ProcessEnv;
  const child = spawn(claudePath, run.args, {
    cwd: run.cwd,
    env,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const output = { stdout: '', stderr: '' };
  let stopped: Refusal | undefined;
  const kill = (): void => killTree(child.pid);
  const stop = (refusal: Refusal): void => {
    stopped ??= refusal;
    kill();
  };
  const cancel = (): void => stop(new Refusal(409, 'claude.cancelled'));
  const timer = setTimeout(
    () => stop(new Refusal(504, 'claude.timedOut', { seconds: run.timeoutMs / 1000 })),
    run.timeoutMs,
  );
  run.signal.addEventListener('abort', cancel);
  process.on('exit', kill);
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      if (output[name].length > MAX_OUTPUT_BYTES) stop(new Refusal(502, 'claude.badAnswer'));
    });
  }
  child.stdin.on('error', () => undefined).end(run.input ?? '');
  child.on('exit', () => {
    kill();
    // A process that has left the group could hold the pipes open for ever.
    setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), 1000).unref();
  });
  try {
    const [code] = await once(child, 'close');
    if (stopped) throw stopped;
    return { code, ...output };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(404, 'claude.missing', { program: claudePath });
  } finally {
    clearTimeout(timer);
    run.signal.removeEventListener('abort', cancel);
    process.off('exit', kill);
  }
}

/** The arguments of every run: one answer, with no tools, hooks, MCP servers or transcript. */
export function quietArguments(settings: Record<string, unknown> = {}): string[] {
  const all = JSON.stringify({ disableAllHooks: true, autoDreamEnabled: false, ...settings });
  return [
    '-p',
    '--settings',
    all,
    '--no-session-persistence',
    '--strict-mcp-config',
    '--tools',
    '',
    '--output-format',
    'json',
  ];
}

/** Why a run gave no answer, in plain words. */
export function failureOf({ code, stdout, stderr }: Finished): Refusal {
  const said = String(parseLine(Buffer.from(stdout))?.result ?? (stderr.trim() || stdout.trim()));
  if (/not logged in|\/login|invalid api key|authenticat|\b401\b/i.test(said))
    return new Refusal(502, 'claude.loggedOut');
  return new Refusal(502, 'claude.failed', {
    code: code ?? -1,
    detail: maskSecrets(said.slice(0, 2000)).slice(0, 300),
  });
}
