import { isRecord } from '../../base/is-record';
import { jsonIn } from '../../base/json';
import { Refusal } from '../../base/refusal';
import { maskSecrets } from '../../document/secrets';
import { Programs } from '../../system/programs/find-program';
import { runProgram } from '../../system/programs/run-program';
import type { WorkspaceOptions } from '../../workspace/workspace';
import { findClaude } from './find-claude';

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const QUIET = ['--no-session-persistence', '--strict-mcp-config', '--tools', '', '--output-format', 'json'];

export interface ClaudeRun {
  /** The project that the run is for. Its checkout may not supply a program. */
  project: string;
  /** By default, the project's folder. */
  cwd?: string;
  args: readonly string[];
  /** Goes to standard input. */
  input?: string;
  /** Over the user's own environment. Undefined removes a variable. */
  env?: Record<string, string | undefined>;
  timeoutMs: number;
  signal: AbortSignal;
}

interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the user's Claude Code. */
export async function runClaude(options: WorkspaceOptions, run: ClaudeRun): Promise<Finished> {
  const { machine, claudePath = 'claude' } = options;
  const programs = new Programs(machine, [options.cwd, ...options.addDirs, run.project]);
  const env = { ...programs.env, CLAUDECODE: undefined, ...run.env };
  const program = findClaude(programs, claudePath);
  const missing = new Refusal(404, 'claude.missing', { program: claudePath });
  if (!program) throw missing;
  const start = { program, env, cwd: run.cwd ?? run.project, maxOutputBytes: MAX_OUTPUT_BYTES };
  const { code, stdout, stderr, stopped } = await runProgram({ ...run, ...start });
  if (stopped === 'not-started') throw missing;
  if (stopped === 'cancelled') throw new Refusal(409, 'claude.cancelled');
  if (stopped === 'timed-out') throw new Refusal(504, 'claude.timedOut', { seconds: run.timeoutMs / 1000 });
  if (stopped) throw new Refusal(502, 'claude.badAnswer');
  return { code, stdout: stdout.toString(), stderr };
}

/** Runs it for one answer, with no tools, hooks, MCP servers or transcript. Its settings repeat the run's variables. */
export function runQuietly(options: WorkspaceOptions, run: ClaudeRun, more: object = {}): Promise<Finished> {
  const settings = JSON.stringify({ disableAllHooks: true, autoDreamEnabled: false, env: run.env, ...more });
  return runClaude(options, { ...run, args: ['-p', '--settings', settings, ...QUIET, ...run.args] });
}

/** A run's result. With `verbose` or `viewMode` in the user's settings, it ends a list of all messages. */
export function resultIn(stdout: string): Record<string, unknown> | undefined {
  const printed = jsonIn(stdout);
  const result: unknown = Array.isArray(printed) ? printed.findLast((each) => each?.type === 'result') : printed;
  return isRecord(result) ? result : undefined;
}

/** Why a run gave no answer, in plain words. */
export function failureOf({ code, stdout, stderr }: Finished): Refusal {
  const said = String(resultIn(stdout)?.result ?? (stderr.trim() || stdout.trim()));
  if (/not logged in|\/login|invalid api key|authenticat|\b401\b/i.test(said))
    return new Refusal(502, 'claude.loggedOut');
  const detail = maskSecrets(said.slice(0, 2000)).slice(0, 300);
  return new Refusal(502, 'claude.failed', { code: code ?? -1, detail });
}
