import os from 'node:os';
import { shortHash } from '../base/hash';
import { inTurn } from '../base/slices';
import { entriesAtStart, textOf } from '../loader/entry';
import { defaultManagedDir } from '../loader/managed-dir';
import { resolve } from '../loader/resolve';
import type { Context } from '../loader/types';
import type { Project } from '../projects/project';
import { compareSent, filesInMessages, filesInSystemPrompt } from '../transcripts/sent-files';
import { diffOn } from '../workspace/on-pool';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace';
import { launchFor } from './run/launch';
import { type ClaudeRun, failureOf, runClaude, runQuietly } from './run/program';
import { assertStaysLocal } from './run/safety';
import { startStandIn } from './run/stand-in';

const TIMEOUT_MS = 60_000;

/** Points Claude Code at the stand-in, without the user's login, and keeps it from calling anywhere else. */
const envFor = (standInUrl: string) => ({
  ANTHROPIC_BASE_URL: standInUrl,
  ANTHROPIC_API_KEY: 'memoscope-placeholder',
  ANTHROPIC_AUTH_TOKEN: '',
  ANTHROPIC_CUSTOM_HEADERS: '',
  CLAUDE_CODE_OAUTH_TOKEN: '',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_ENABLE_TELEMETRY: '0',
});

async function claudeVersion(options: WorkspaceOptions, run: Omit<ClaudeRun, 'args'>): Promise<string> {
  const finished = await runClaude(options, { ...run, cwd: os.tmpdir(), args: ['--version'] });
  const version = /\d+\.\d+\.\d+/.exec(finished.stdout)?.[0];
  if (!version || finished.code !== 0) throw failureOf(finished);
  return version;
}

/** Changes with any text or file that Claude gets at the start, and so tells when a result is out of date. */
export function startupKey(context: Context): string {
  const parts = entriesAtStart(context).flatMap((entry) => [entry.path, textOf(entry)]);
  return shortHash(parts.join('\0'));
}

/**
 * Returns a test of whether `--managed-dir` explains a difference in a file. Claude Code has no such flag and reads
 * its usual folder, so the flag explains that folder's files, and whatever agrees once the named folder is left out.
 */
function managedDirTest({ disk, start }: ReturnType<typeof launchFor>, sent: Parameters<typeof compareSent>[1]) {
  const usual = defaultManagedDir(start.platform);
  if (disk.path.relative(usual, start.managedDir) === '') return () => false;
  const without = resolve(disk, { ...start, managedDir: os.devNull });
  const remaining = compareSent(disk, sent, entriesAtStart(without)).filter(({ state }) => state !== 'same');
  return (file: string) => disk.contains(usual, file) || !remaining.some(({ path }) => path === file);
}

/** Runs Claude Code once against a stand-in, and sets what it sends against the prediction. */
export async function verify(workspace: Workspace, project: Project, signal: AbortSignal) {
  const launch = launchFor(workspace, project);
  const { disk, context, args } = launch;
  assertStaysLocal(disk, workspace.machine, context);
  const run = { project: context.cwd, timeoutMs: TIMEOUT_MS, signal };
  const version = await claudeVersion(workspace.options, run);
  const standIn = await startStandIn();
  try {
    const env = envFor(standIn.url);
    const finished = await runQuietly(workspace.options, { ...run, args, env, input: 'hi' }, { apiKeyHelper: '' });
    if (standIn.requests.length === 0) throw failureOf(finished);
    const [sent = []] = standIn.requests
      .map(({ system, messages }) => [...filesInSystemPrompt(system), ...filesInMessages(messages)])
      .sort((a, b) => b.length - a.length);
    const isFromFlag = managedDirTest(launch, sent);
    await workspace.survey(project);
    const compared = compareSent(disk, sent, entriesAtStart(context));
    const files = await inTurn(compared, async ({ sentText, predictedText, ...file }) => ({
      ...file,
      cause: file.state !== 'same' && isFromFlag(file.path) ? ('managed-dir' as const) : undefined,
      diff: file.state === 'same' ? undefined : await diffOn(workspace, predictedText, sentText),
    }));
    const matches = files.every(({ state }) => state === 'same');
    return { claudeCode: version, matches, files, memory: startupKey(context) };
  } finally {
    standIn.close();
  }
}

export type Verification = Awaited<ReturnType<typeof verify>>;
