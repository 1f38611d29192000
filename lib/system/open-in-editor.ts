import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Refusal } from '../base/refusal';
import type { FileToEdit } from './editor/editor-command';
import type { Host } from './programs/host';
import { startProgram } from './programs/start-program';

/** An editor that cannot be started says so at once. */
const FAILS_WITHIN_MS = 400;

/** The editor that has the terminal now. A second one would fight it for the keyboard. */
let terminalEditor: string | undefined;

/** Opens a file in the user's editor. One that was opened before is left alone, since it may hold unsaved text. */
export async function openInEditor(host: Host, target: FileToEdit): Promise<void> {
  const { editorCommand } = await import('./editor/editor-command');
  const { name, inTerminal, ...command } = await editorCommand(host, target);
  if (inTerminal && terminalEditor) throw new Refusal(409, 'programs.editorBusy', { editor: terminalEditor });
  const child = startProgram(command);
  if (inTerminal) terminalEditor = name;
  const failed = once(child, 'exit')
    .then(([code]) => Boolean(code))
    .catch(() => true)
    .finally(() => {
      if (inTerminal) terminalEditor = undefined;
    });
  if (await Promise.race([failed, setTimeout(FAILS_WITHIN_MS, false)]))
    throw new Refusal(409, 'programs.editorFailed', { editor: name });
}
