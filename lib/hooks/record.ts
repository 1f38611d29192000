import { noteRun } from '../connection/last-run';
import { type SpooledWrite, spoolWrite } from '../history/spool';
import { errorCode } from '../system/files';
import type { HookCall } from './call';
import { mayStore } from './memory-map';

/** Leaves memory files as they are now for the history. A failure here must not cost the guard its answer. */
export async function record(call: HookCall, files: readonly string[], phase: SpooledWrite['phase']): Promise<void> {
  const { disk, dataDir, event, conversation, transcript, toolUse, cwd } = call;
  try {
    for (const file of new Set(files)) {
      const content = disk.read(file);
      const text =
        content === 'missing' ? null : typeof content !== 'string' && content.encoding === 'utf-8' && content.text;
      if (text === false || !(await mayStore(call, file))) continue;
      spoolWrite(dataDir, {
        path: disk.realPath(file),
        phase,
        text,
        at: Date.now(),
        conversation,
        transcript,
        toolUse,
        cwd,
      });
    }
  } catch (error) {
    noteRun(dataDir, 'last-failure', { event, error: errorCode(error) });
  }
}
