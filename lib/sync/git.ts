// The user's own git, with their logins and settings, run so that it never asks for anything.

import { Refusal } from '../base/refusal';
import type { MessageId } from '../i18n/message';
import type { Machine } from '../loader/machine';
import { causeIn, findGit, GitFailure, type GitOptions } from '../system/git/run-git';
import { type ProgramResult, runProgram } from '../system/programs/run-program';

const TIMEOUT_MS = 120_000;
const MAX_DETAIL = 1500;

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
  // These are meant for people's code, and would change what a push does or how an answer reads.
  'push.recurseSubmodules=no',
  'push.pushOption=',
  'push.followTags=false',
  'push.negotiate=false',
  'fetch.bundleURI=',
  'diff.orderFile=/dev/null',
  'i18n.logOutputEncoding=UTF-8',
  'i18n.commitEncoding=UTF-8',
  'color.ui=never',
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

/** What git says of an object that a crash or a full disk left empty or cut short. */
const DAMAGE = /object file .* is empty|is corrupt|unable to unpack \w+ header|bad object|inflate: data stream error/i;

const REASONS: [RegExp, MessageId][] = [
  [DAMAGE, 'sync.failed.damaged'],
  [/mismatched algorithms|does not support this repository's hash algorithm/i, 'sync.failed.hash'],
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
  const cause = line?.replace(/^fatal: /, '') ?? rejection ?? (causeIn(stderr) || stopped || '');
  // The host says why in lines of its own.
  const said = Array.from(stderr.matchAll(/^remote: *(\S.*)/gm), ([, words = '']) => words.trim());
  const detail = withoutLogin([cause.trim(), ...said.filter((words) => !cause.includes(words))].join(' · '));
  return new Refusal(502, id ?? 'sync.failed.other', { detail: detail.slice(0, MAX_DETAIL) });
}

function locateGit(folder: string): ReturnType<typeof findGit> {
  try {
    return findGit(folder);
  } catch (error) {
    throw error instanceof GitFailure ? new Refusal(409, 'sync.failed.noGit') : error;
  }
}

/** Git for the bare repository in `folder`. */
export async function gitIn(folder: string, { home }: Machine) {
  const { program, env: inherited } = locateGit(folder);
  const env: Record<string, string | undefined> = { ...inherited, ...UNATTENDED, HOME: home };
  const strangers = (): typeof env => ({
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^(?:GIT_CONFIG|NETRC)/.test(name))),
    HOME: folder,
    XDG_CONFIG_HOME: folder,
    GIT_CONFIG_NOSYSTEM: '1',
  });
  /** The result whatever the exit code. With `isStranger`, git has none of the user's settings and logins. */
  const attempt = (args: readonly string[], { isStranger, ...options }: GitOptions & { isStranger?: boolean } = {}) =>
    runProgram({
      timeoutMs: TIMEOUT_MS,
      ...options,
      program,
      args: [...SETTINGS.flatMap((each) => ['-c', each]), ...args],
      cwd: folder,
      env: isStranger ? strangers() : env,
    });
  // Where people have their own command for ssh, having no terminal is what keeps it from asking.
  const hasOwnSsh = env.GIT_SSH || env.GIT_SSH_COMMAND || (await attempt(['config', 'core.sshCommand'])).code === 0;
  if (!hasOwnSsh) env.GIT_SSH_COMMAND = 'ssh -o BatchMode=yes -o ConnectTimeout=20';
  /** The output, or a refusal that says why there is none. */
  const run = async (args: readonly string[], options?: GitOptions): Promise<string> => {
    const result = await attempt(args, options);
    // Some commands pass over a damaged object as if it were missing.
    if (result.code !== 0 || DAMAGE.test(result.stderr)) throw failureOf(result);
    return String(result.stdout);
  };
  return { attempt, run };
}

export type SyncGit = Awaited<ReturnType<typeof gitIn>>;
