import path from 'node:path';
import { noteCall } from '../connection/last-call';
import { noteRunning, type Stamps, spoolRunning } from '../history/running-commands';
import { type SpooledWrite, spoolWrite, textToSpool } from '../history/spool';
import { errorCode } from '../system/files';
import type { HookCall } from './call';
import { mayStore } from './memory-map';

const writerOf = ({ conversation, transcript, toolUse, cwd }: HookCall) => ({ conversation, transcript, toolUse, cwd });

/** A failure to record must not cost the guard its answer. */
async function quietly({ dataDir, event }: HookCall, work: () => Promise<void>): Promise<void> {
  await work().catch((error) => noteCall(dataDir, 'last-failure', { event, error: errorCode(error) }));
}

/** Leaves memory files as they are now for the history. */
export function record(call: HookCall, files: readonly string[], phase: SpooledWrite['phase']): Promise<void> {
  const { disk, dataDir } = call;
  return quietly(call, async () => {
    for (const file of new Set(files)) {
      const text = textToSpool(disk, file);
      if (text === undefined || !(await mayStore(call, file))) continue;
      spoolWrite(dataDir, { path: disk.realPath(file), phase, text, at: Date.now(), ...writerOf(call) });
    }
  });
}

/** Has the history credit this conversation with what a command that still runs will do to these files and folders. */
export function recordLater(call: HookCall, named: readonly string[], stamps: Stamps): Promise<void> {
  return quietly(call, async () => {
    const places: string[] = [];
    for (const each of named)
      if (await mayStore(call, call.disk.isFolder(each) ? path.join(each, 'MEMORY.md') : each)) places.push(each);
    const own = Object.entries(stamps).filter(([file]) => places.some((place) => call.disk.contains(place, file)));
    noteRunning(call.dataDir, { writer: writerOf(call), places, stamps: Object.fromEntries(own) });
    spoolRunning(call.dataDir);
  });
}
