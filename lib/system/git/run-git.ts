import os from 'node:os';
import { Programs } from '../programs/find-program';
import type { Environment } from '../programs/host';
import { type ProgramRun, runProgram } from '../programs/run-program';
import { Starter } from '../programs/starter';
import { safeArguments } from './safe-arguments';

const TIMEOUT_MS = 10_000;

/** What git sets for its hooks. Inherited, they would point a command at another repository, index or history. */
const REPOSITORY_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|GRAFT_FILE|SHALLOW_FILE|IMPLICIT_WORK_TREE|QUARANTINE_PATH|REPLACE_REF_BASE|EXTERNAL_DIFF|DIFF_OPTS|\w+_PATHSPECS)$/;

/** Git gave no answer, which is not the same as "no". */
export class GitFailure extends Error {
  /** `partial`: the clone was made with a filter, and lacks what was asked for. */
  readonly kind: 'not-installed' | 'timed-out' | 'partial' | 'failed';

  constructor(kind: GitFailure['kind'], detail = '') {
    super(detail);
    this.kind = kind;
  }
}

/** For `catch`: gives nothing where git gave no answer, and lets any other error go on. */
export function noAnswer(error: unknown): undefined {
  if (!(error instanceof GitFailure)) throw error;
}

export interface GitOptions extends Partial<Pick<ProgramRun, 'input' | 'timeoutMs' | 'signal' | 'onOutput'>> {
  /** The exit codes that are an answer. Some commands say "no" with 1. */
  answers?: readonly number[];
  /** An index file to read in place of the checkout's own. */
  index?: string;
}

/** The line in which git says why it gave up. Warnings may come before it, and advice after it. */
export function causeIn(stderr: string): string {
  const lines = stderr.trim().split('\n');
  return (lines.find((line) => line.startsWith('fatal: ')) ?? lines[0] ?? '').replace(/^fatal: /, '');
}

/** The user's git and an environment for it. Neither comes from a checkout around `root`. */
export function findGit(root: string): { program: string; env: Environment } {
  const programs = new Programs({ env: process.env, home: os.homedir(), platform: process.platform }, [root]);
  const program = programs.find('git');
  if (!program) throw new GitFailure('not-installed');
  const inherited = Object.entries(programs.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  return { program, env: Object.fromEntries(inherited) };
}

let starter: Starter | undefined;

/** From here on, this thread leaves the starting of git to a small process. */
export function startGitFrom(entry: string): void {
  starter ??= new Starter(entry);
}

const runAside = (run: ProgramRun) => starter?.run(run) ?? runProgram(run);

/** Runs a command that only reads the checkout at `root`, and returns its output. Throws a `GitFailure`. */
export async function runGit(root: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { answers = [0], timeoutMs = TIMEOUT_MS, index, ...rest } = options;
  const { program, env } = findGit(root);
  const { code, stdout, stderr, stopped } = await runAside({
    ...rest,
    program,
    args: safeArguments(args),
    cwd: root,
    env: {
      ...env,
      ...(index && { GIT_INDEX_FILE: index }),
      GIT_NO_LAZY_FETCH: '1',
      // What is kept of a commit must stay true of its id.
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
      GIT_ALLOW_PROTOCOL: '',
    },
    timeoutMs,
  });
  if (stopped === 'timed-out') throw new GitFailure(stopped);
  if (!stopped && answers.includes(code ?? -1)) return stdout;
  const kind = /\bpromisor\b/i.test(stderr) ? 'partial' : 'failed';
  throw new GitFailure(kind, stopped ?? (causeIn(stderr) || `exit code ${code}`));
}
