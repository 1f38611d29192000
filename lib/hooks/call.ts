import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { isRecord } from '../base/is-record';
import { jsonIn } from '../base/json';
import type { Machine } from '../loader/machine';
import { defaultManagedDir } from '../loader/managed-dir';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';

/** Where a hook runs. `cwd` is the folder that the conversation was started in, with every link followed. */
export interface HookSite {
  machine: Machine;
  cwd: string;
  dataDir: string;
}

/** One event of Claude Code. Every field that it lacks is empty. */
export interface HookCall extends HookSite {
  disk: Disk;
  event: string;
  conversation: string;
  transcript: string;
  /** Why a conversation starts: `startup`, `resume`, `clear` or `compact`. */
  source: string;
  tool: string;
  toolUse: string;
  input: Record<string, unknown>;
  /** Whether Claude Code has left a shell command running. */
  inBackground: boolean;
  /** Where Claude's shell is now. */
  shellFolder: string;
}

/** What a hook prints. */
export interface Answer {
  systemMessage?: string;
  hookSpecificOutput?: {
    hookEventName: string;
    additionalContext?: string;
    permissionDecision?: 'deny' | 'ask';
    permissionDecisionReason?: string;
  };
}

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const objectOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

const WITH_VALUE = ['cwd', 'add-dir', 'config-dir', 'managed-dir', 'data-dir', 'claude'];

/** The flags that all commands share, or undefined if the command line is not that of a hook. */
export function hookFlags(args: string[]): Record<string, unknown> | undefined {
  const options = Object.fromEntries(WITH_VALUE.map((name) => [name, { type: 'string' } as const]));
  const { values, positionals } = parseArgs({ args, options, strict: false });
  return positionals[0] === 'hook' && !values.help && !values.h ? values : undefined;
}

export const dataDirOf = (flags: Record<string, unknown>): string =>
  path.resolve(textOf(flags['data-dir']) || envPaths('memoscope', { suffix: '' }).data);

/** All of standard input. A terminal gives none, so that the command does not seem to hang. */
export function readInput(): string {
  if (fs.fstatSync(0).isCharacterDevice()) return '';
  const chunks: Buffer[] = [];
  for (let count = -1; count !== 0; ) {
    const chunk = Buffer.allocUnsafe(65_536);
    try {
      count = fs.readSync(0, chunk);
      chunks.push(chunk.subarray(0, count));
    } catch (error) {
      // Windows ends a pipe with EOF. EAGAIN means that the writer is not done yet.
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return Buffer.concat(chunks).toString();
}

/** A JSON object from its text, or an empty one from any other text. */
export const objectIn = (text = ''): Record<string, unknown> => objectOf(jsonIn(text.trim()));

export function callOf(flags: Record<string, unknown>, event: Record<string, unknown>): HookCall {
  const { platform } = process;
  const disk = new Disk(nodeVolume);
  const configDir = textOf(flags['config-dir']);
  const env = { ...process.env, ...(configDir && { CLAUDE_CONFIG_DIR: path.resolve(configDir) }) };
  const managedDir = path.resolve(textOf(flags['managed-dir']) || defaultManagedDir(platform));
  const shellFolder = path.resolve(textOf(event.cwd) || textOf(flags.cwd));
  const input = objectOf(event.tool_input);
  return {
    machine: { platform, home: os.homedir(), env, managedDir },
    // An event's `cwd` follows Claude's `cd`, and memory does not.
    cwd: disk.realPath(path.resolve(process.env.CLAUDE_PROJECT_DIR || shellFolder)),
    dataDir: dataDirOf(flags),
    disk,
    event: textOf(event.hook_event_name),
    conversation: textOf(event.session_id),
    transcript: textOf(event.transcript_path),
    source: textOf(event.source),
    tool: textOf(event.tool_name),
    toolUse: textOf(event.tool_use_id),
    input,
    inBackground: input.run_in_background === true || Boolean(objectOf(event.tool_response).backgroundTaskId),
    shellFolder,
  };
}
