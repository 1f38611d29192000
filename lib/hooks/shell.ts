import { readCommandLine } from '../base/command-line';
import { type Answer, type HookCall, textOf } from './call';
import { memoryAmong } from './memory-map';

/** Before or after Bash or PowerShell, whether the command has succeeded, has failed or still runs. */
export async function onShell(call: HookCall): Promise<Answer | undefined> {
  const line = readCommandLine(call, textOf(call.input.command));
  const named = await memoryAmong(call, [...line.writes.map(({ file }) => file), ...line.named]);
  if (named.length === 0) return undefined;
  // Most commands name no memory, and so wait for none of this.
  const { afterCommand, beforeCommand } = await import('./memory-command');
  const writes = line.writes.filter(({ file }) => named.includes(file));
  const reads = line.reads.filter((file) => named.includes(file));
  return (call.event === 'PreToolUse' ? beforeCommand : afterCommand)(call, { ...line, named, writes, reads });
}
