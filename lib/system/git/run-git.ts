import { findProgram } from '../programs/find-program';
import { type ProgramRun, runProgram } from '../programs/run-program';

const TIMEOUT_MS = 10_000;

/** With these, a repository's own configuration starts no program and fetches nothing. */
const SAFE_SETTINGS = [
  'core.fsmonitor=false',
  'log.showSignature=false',
  'protocol.allow=never',
  'core.quotePath=false',
];

/** What git sets for its hooks. Inherited, they would point a command at another repository, index or history. */
const REPOSITORY_VARIABLE =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|GRAFT_FILE|SHALLOW_FILE|\w+_PATHSPECS)$/;

/** Git gave no answer, which is not the same as "no". */
export class GitFailure extends Error {
  readonly kind: 'not-installed' | 'timed-out' | 'failed';

  constructor(kind: GitFailure['kind'], detail = '') {
    super(detail);
    this.kind = kind;
  }
}

export interface GitOptions extends Partial<Pick<ProgramRun, 'input' | 'timeoutMs' | 'signal' | 'onOutput'>> {
  /** The exit codes that are an answer. Some commands say "no" with 1. */
  answers?: readonly number[];
}

/** Runs a command that only reads the checkout at `root`, and returns its output. Throws a `GitFailure`. */
export async function runGit(root: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { answers = [0], timeoutMs = TIMEOUT_MS, ...rest } = options;
  const program = findProgram('git', { env: process.env, untrusted: [root] });
  if (!program) throw new GitFailure('not-installed');
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const { code, stdout, stderr, stopped } = await runProgram({
    ...rest,
    program,
    args: [...SAFE_SETTINGS.flatMap((each) => ['-c', each]), ...args],
    cwd: root,
    env: { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: '' },
    timeoutMs,
  });
  if (stopped || !answers.includes(code ?? -1))
    throw new GitFailure(stopped === 'timed-out' ? stopped : 'failed', stderr.trim().split('\n', 1)[0]);
  return stdout;
}

/** The same as text, with no output where git fails. */
export function git(root: string, args: readonly string[], input = ''): Promise<string> {
  return runGit(root, args, { input }).then(String, () => '');
}
