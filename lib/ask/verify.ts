import os from 'node:os';
import { Refusal } from '../base/refusal';
import { maskedDiff } from '../document/diff/masked-diff';
import { resolve } from '../loader/resolve';
import type { Project } from '../projects/discover';
import { CachedVolume } from '../system/disk/cached-volume';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { compareSent, filesInMessages } from '../transcripts/sent-files';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace';
import { failureOf, quietArguments, runClaude } from './run/program';
import { assertSafeToRun, assertStaysLocal } from './run/safety';
import { startStandIn } from './run/stand-in';

const TIMEOUT_MS = 60_000;

export async function claudeVersion(options: WorkspaceOptions, signal: AbortSignal): Promise<string> {
  const finished = await runClaude(options, { cwd: os.tmpdir(), args: ['--version'], timeoutMs: TIMEOUT_MS, signal });
  const version = /\d+\.\d+\.\d+/.exec(finished.stdout)?.[0];
  if (!version || finished.code !== 0) throw failureOf(finished);
  return version;
}

/** What Claude Code would load for a project at this moment, once it is known that it may be run there. */
export function launchFor(workspace: Workspace, project: Project) {
  if (project.stranded) throw new Refusal(409, 'refused.stranded');
  const { addDirs = [] } = workspace.startOptions(project);
  const disk = new Disk(new CachedVolume(nodeVolume));
  const context = resolve(disk, { ...workspace.machine, cwd: project.path, addDirs });
  assertSafeToRun(disk, context);
  return { disk, context, args: addDirs.flatMap((folder) => ['--add-dir', folder]) };
}

/** Runs Claude Code once against a stand-in, and sets what it sends against the prediction. */
export async function verify(workspace: Workspace, project: Project, signal: AbortSignal) {
  const { disk, context, args } = launchFor(workspace, project);
  assertStaysLocal(disk, workspace.machine, context);
  const version = await claudeVersion(workspace.options, signal);
  const standIn = await startStandIn();
  try {
    const env = {
      ANTHROPIC_BASE_URL: standIn.url,
      ANTHROPIC_API_KEY: 'memoscope-placeholder',
      ANTHROPIC_AUTH_TOKEN: '',
      ANTHROPIC_CUSTOM_HEADERS: '',
      CLAUDE_CODE_OAUTH_TOKEN: '',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_ENABLE_TELEMETRY: '0',
    };
    const all = [...quietArguments({ env, apiKeyHelper: '' }), ...args];
    const finished = await runClaude(workspace.options, {
      cwd: context.cwd,
      args: all,
      env,
      input: 'hi',
      timeoutMs: TIMEOUT_MS,
      signal,
    });
    if (standIn.requests.length === 0) throw failureOf(finished);
    const [sent = []] = standIn.requests
      .map(({ messages }) => filesInMessages(messages))
      .sort((a, b) => b.length - a.length);
    const files = compareSent(disk, sent, context.startup).map(({ sentText, predictedText, ...file }) => ({
      ...file,
      diff: file.state === 'same' ? undefined : maskedDiff(predictedText, sentText),
    }));
    return { claudeCode: version, matches: files.every(({ state }) => state === 'same'), files };
  } finally {
    standIn.close();
  }
}

export type Verification = Awaited<ReturnType<typeof verify>>;
