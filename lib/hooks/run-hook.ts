// `memoscope hook`. Claude Code waits for it, so each part is imported only for the events that need it. None may
// import zod, the workspace or the translator: each of those takes as long to load as Node does to start.

import fs from 'node:fs';
import { noteCall } from '../connection/last-call';
import { type Answer, callOf, dataDirOf, type HookCall, hookFlags, objectIn, readInput, textOf } from './call';

const WRITERS = ['Write', 'Edit', 'MultiEdit'];
const SHELLS = ['Bash', 'PowerShell'];
/** A command that fails may have written first. */
const SHELL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure'];

async function masked({ dataDir }: HookCall, answer: Answer): Promise<Answer> {
  const { rememberedIn } = await import('../store/remembered-secrets');
  return (await import('../document/secrets/mask-data')).maskData(answer, rememberedIn(dataDir));
}

async function answerTo(call: HookCall): Promise<Answer | undefined> {
  const { event, tool } = call;
  if (event === 'SessionStart') return (await import('./start')).atStart(call);
  if (event === 'SessionEnd') return void (await (await import('./refresh')).refresh(call, 'end'));
  if (SHELLS.includes(tool) && SHELL_EVENTS.includes(event)) return (await import('./shell')).onShell(call);
  if (event !== 'PreToolUse' && event !== 'PostToolUse') return undefined;
  if (tool === 'Read') return (await import('./outdated')).onRead(call);
  return WRITERS.includes(tool) ? (await import('./write')).onWrite(call) : undefined;
}

/** Answers the event on standard input, and never fails. False if `args` are those of another command. */
export async function runHook(args: string[]): Promise<boolean> {
  const flags = hookFlags(args);
  if (!flags) return false;
  let event = '';
  try {
    const fields = objectIn(readInput());
    event = textOf(fields.hook_event_name);
    if (!event) return true;
    const call = callOf(flags, fields);
    noteCall(call.dataDir, 'last-run', { event });
    const answer = await answerTo(call);
    if (answer) fs.writeSync(1, `${JSON.stringify(await masked(call, answer))}\n`);
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    if (event) noteCall(dataDirOf(flags), 'last-failure', { event, error: code ?? name });
    if (process.env.MEMOSCOPE_DEBUG) console.error(error);
  }
  return true;
}
