import guess from 'launch-editor/guess.js';
import type { Programs } from '../programs/find-program';
import type { Host } from '../programs/host';
import { runProgram } from '../programs/run-program';

const LIST_TIMEOUT_MS = 10_000;
const ENDINGS = ['.exe', '.cmd', '.bat'];

const WINDOWS_PROCESSES =
  '[Console]::OutputEncoding=[Text.Encoding]::UTF8; (Get-CimInstance Win32_Process).ExecutablePath';

export interface Editor {
  program: string;
  args: string[];
}

function processLister({ platform }: Host) {
  if (platform === 'win32') {
    const args = ['-NoProfile', '-Command', WINDOWS_PROCESSES];
    return { name: 'powershell', args, pick: guess.getEditorFromWindowsProcesses };
  }
  const pick = platform === 'darwin' ? guess.getEditorFromMacProcesses : guess.getEditorFromLinuxProcesses;
  return { name: 'ps', args: ['x', '-o', 'comm='], pick };
}

async function runningEditor(host: Host, programs: Programs): Promise<string | undefined> {
  const { name, args, pick } = processLister(host);
  const program = programs.find(name);
  if (!program) return undefined;
  const { stdout } = await runProgram({ program, args, cwd: host.home, env: programs.env, timeoutMs: LIST_TIMEOUT_MS });
  return pick(stdout.toString());
}

/** A setting is a path, which may hold spaces, or a command such as `code --wait`. */
function editorIn(command: string | undefined, programs: Programs): Editor | undefined {
  if (!command) return undefined;
  const whole = programs.find(command, ENDINGS);
  if (whole) return { program: whole, args: [] };
  const [name = '', ...args] = guess(command).filter((word) => typeof word === 'string');
  const program = programs.find(name, ENDINGS);
  return program ? { program, args } : undefined;
}

/** The editor that `LAUNCH_EDITOR` names; without it, one that is running, or else `VISUAL` or `EDITOR`. */
export async function findEditor(host: Host, programs: Programs): Promise<Editor | undefined> {
  const { LAUNCH_EDITOR, VISUAL, EDITOR } = host.env;
  const commands = LAUNCH_EDITOR ? [LAUNCH_EDITOR] : [await runningEditor(host, programs), VISUAL, EDITOR];
  return commands.map((command) => editorIn(command, programs)).find(Boolean);
}
