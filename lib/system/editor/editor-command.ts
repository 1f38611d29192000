import commandLine from 'launch-editor/construct-windows-launch-command.js';
import argumentsFor from 'launch-editor/get-args.js';
import { Refusal } from '../../base/refusal';
import { Programs } from '../programs/find-program';
import { type Host, pathsOf } from '../programs/host';
import type { ProgramStart } from '../programs/start-program';
import { type Editor, findEditor } from './find-editor';

const TERMINAL_EDITOR = /^(?:[nl]?vim?|nano|pico|micro|hx|helix|kak|joe|ne|mg|mcedit|(?:sensible-)?editor)(?:\.\w+)?$/;

export interface FileToEdit {
  file: string;
  line: number;
  /** Its checkout may not supply the editor. */
  project: string;
}

interface EditorCommand extends ProgramStart {
  name: string;
  /** Whether it takes over the terminal in which Memoscope runs. */
  inTerminal: boolean;
}

function needsTerminal({ platform, env }: Host, name: string, { args }: Editor): boolean {
  if (!name.startsWith('emacs')) return TERMINAL_EDITOR.test(name);
  const hasScreen = platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
  return !hasScreen || args.some((arg) => ['-nw', '-t', '--tty'].includes(arg));
}

function placeArguments(host: Host, name: string, { file, line }: FileToEdit): string[] {
  const { relative, resolve } = pathsOf(host);
  // The library spells the path its own way. Under WSL that is relative to our working folder, not the editor's.
  const [spelled = file] = argumentsFor(name, file, '', '');
  const wanted = spelled.startsWith('./') ? `./${relative(host.home, file)}` : resolve(file);
  return argumentsFor(name, file, String(line), '1').map((arg) => arg.replace(spelled, () => wanted));
}

/** How to open a file in the user's editor: with the environment that Memoscope was started with, in their home. */
export async function editorCommand(host: Host, target: FileToEdit): Promise<EditorCommand> {
  const programs = new Programs(host, [target.project]);
  const editor = await findEditor(host, programs);
  if (!editor) throw new Refusal(409, 'error.noEditor');
  const { program } = editor;
  const { basename } = pathsOf(host);
  const name = basename(program).replace(/\.(?:exe|cmd|bat)$/i, '');
  const args = [...editor.args, ...placeArguments(host, name, target)];
  const inTerminal = needsTerminal(host, name, editor);
  const common = { name, inTerminal, cwd: host.home, env: programs.env, stdio: 'inherit' as const };
  // In a process group of its own, an editor outlives the Ctrl-C that ends Memoscope.
  if (host.platform !== 'win32' || /\.exe$/i.test(program)) return { ...common, program, args, detached: !inTerminal };

  // A script such as `code.cmd` can only be started by the shell.
  const shell = programs.find('cmd');
  if (!shell || args.some((arg) => /[%\r\n]/.test(arg)))
    throw new Refusal(409, 'programs.editorFailed', { editor: name });
  const line = `"${commandLine(program, args)}"`;
  return { ...common, program: shell, args: ['/d', '/s', '/c', line], windowsVerbatimArguments: true };
}
