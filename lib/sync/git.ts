// The user's own git, with their logins and settings, run so that it never asks for anything.

import { Refusal } from '../base/refusal';
import type { MessageId } from '../i18n/message';
import type { Machine } from '../loader/types';
import { causeIn, findGit, GitFailure, type GitOptions } from '../system/git/run-git';
import { type ProgramResult, runProgram } from '../system/programs/run-program';

const TIMEOUT_MS = 120_000;

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'credential.interactive=false',
  'protocol.ext.allow=never',
  'fetch.recurseSubmodules=false',
  // The texts that merges start from must stay, even where a rewritten remote no longer leads to them.
  'gc.auto=0',
  'maintenance.auto=false',
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=30',
  'safe.bareRepository=all',
];

const UNATTENDED = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS_REQUIRE: 'never',
  GIT_DEFAULT_HASH: 'sha1',
  // Its reasons are told apart by their English words.
  LC_ALL: 'C',
};

const REASONS: [RegExp, MessageId][] = [
  [/Host key verification failed/i, 'sync.failed.hostKey'],
  [
    /Authentication failed|could not read (?:Username|Password)|unable to get password|Permission denied \(|Permission to .* denied|returned error: 40[13]/i,
    'sync.failed.login',
  ],
  [
    /not appear to be a git repository|repository .*(?:not found|does not exist)|Repository not found/i,
    'sync.failed.missing',
  ],
  [
    /resolve host|Failed to connect|Couldn't connect|Connection (?:refused|reset|closed|timed out)|unreachable|too slow/i,
    'sync.failed.offline',
  ],
];

/** An address, or a message that holds one, without the login that may be written into it. */
export const withoutLogin = (text: string): string => text.replace(/(https?:\/\/|:\/\/(?=[^/@\s]*:))[^/\s]*@/gi, '$1');

export function failureOf({ stdout, stderr, stopped }: ProgramResult): Refusal {
  if (stopped === 'timed-out') return new Refusal(504, 'sync.failed.timedOut', { seconds: TIMEOUT_MS / 1000 });
  const rejection = /^!\t.*\t(.*)/m.exec(String(stdout))?.[1];
  const [pattern, id] = REASONS.find(([each]) => each.test(stderr)) ?? [];
  const line = pattern && stderr.split('\n').find((each) => pattern.test(each));
  const detail = withoutLogin(line?.replace(/^fatal: /, '') ?? rejection ?? (causeIn(stderr) || stopped || ''));
  return new Refusal(502, id ?? 'sync.failed.other', { detail: detail.trim().slice(0, 300) });
}

export interface SyncGit {
  /** The result whatever the exit code. */
  attempt(args: readonly string[], options?: GitOptions): Promise<ProgramResult>;
  /** The output, or a refusal that says why there is none. */
  run(args: readonly string[], options?: GitOptions): Promise<string>;
}

function locateGit(folder: string): ReturnType<typeof findGit> {
  try {
    return findGit(folder);
  } catch (error) {
    throw error instanceof GitFailure ? new Refusal(409, 'sync.failed.noGit') : error;
  }
}

/** Git for the bare repository in `folder`. */
export async function gitIn(folder: string, { home }: Machine): Promise<SyncGit> {
  const { program, env: inherited } = locateGit(folder);
  const env: Record<string, string | undefined> = { ...inherited, ...UNATTENDED, HOME: home };
  const attempt: SyncGit['attempt'] = (args, options) =>
    runProgram({
      timeoutMs: TIMEOUT_MS,
      ...options,
      program,
      args: [...SETTINGS.flatMap((each) => ['-c', each]), ...args],
      cwd: folder,
      env,
    });
  // Where people have their own command for ssh, having no terminal is what keeps it from asking.
  const hasOwnSsh = env.GIT_SSH || env.GIT_SSH_COMMAND || (await attempt(['config', 'core.sshCommand'])).code === 0;
  if (!hasOwnSsh) env.GIT_SSH_COMMAND = 'ssh -o BatchMode=yes -o ConnectTimeout=20';
  return {
    attempt,
    async run(args, options) {
      const result = await attempt(args, options);
      if (result.code !== 0) throw failureOf(result);
      return String(result.stdout);
    },
  };
}
