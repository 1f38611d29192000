// What a command line would read and write, as far as its words tell. A value that a program works out cannot be seen here.

import path from 'node:path';
import { escapeRegExp } from './escape';
import { powerShellCommands } from './powershell-words';
import { type ShellCommand, shellCommands } from './shell-words';
import { resolveWritten, type ShellPlace } from './written-path';

interface Folders {
  isFolder(path: string): boolean;
  list(folder: string): readonly string[];
}

/** One call of a shell by Claude. */
interface ShellCall extends ShellPlace {
  tool: string;
  disk: Folders;
}

/** The text that the command line itself supplies, and the files whose text it copies. */
type Output = Record<'texts' | 'sources', string[]>;
type ShellWrite = Output & { file: string };

const MAX_PATH_LENGTH = 1024;
const MAX_MATCHES = 200;
const PRINTERS = /^(?:echo|printf)$/;
const READERS = /^(?:cat|head|tail)$/;
const VIEWERS = /^(?:cat|head|tail|g?sed|awk|[er]?grep|rg|less|more|bat|nl|tac)$/;
const EDITORS = /^(?:g?sed|perl)$/;
const INTERPRETERS = /^(?:python[\d.]*|node|bun|ruby|perl|g?awk)$/;
const SHELLS = /^(?:ba|z|da)?sh$/;
const PREFIXES = /^(?:sudo|command|env|time|nohup|exec|export|local|declare|readonly|if|then|do|else|\{|!)$/;
/** What a group or a loop ends with. A closing round bracket leaves no word. */
const GROUP_ENDS = /^(?:\}|done|fi|esac|)$/;
/** Stands for a `$` that is quoted, until the variables have been filled in. */
const DOLLAR = '\uE000';
const ASSIGNMENT = /^(\w+)=(.*)$/s;

/** One command with its variables filled in. */
interface FilledCommand extends Pick<ShellCommand, 'inputs'> {
  program: string;
  args: string[];
  /** The arguments that are no flags, as paths. */
  files: string[];
  at(written: string): string;
}

const withLineEnds = (text: string): string => text.replaceAll('\\n', '\n');

/** What a command puts on its standard output. */
function outputOf({ program, args, files, inputs }: FilledCommand): Output {
  const words = args.filter((word) => !/^-[neE]+$/.test(word));
  const [format = '', ...rest] = words;
  const printed = program === 'printf' ? [format.replace(/%s/g, () => rest.shift() ?? ''), ...rest] : [words.join(' ')];
  return {
    texts: [...inputs, ...(PRINTERS.test(program) ? printed.map(withLineEnds) : [])],
    sources: READERS.test(program) ? files : [],
  };
}

/** The files that a program changes by itself, without a redirection. */
function ownWrites(call: ShellCall, { program, args, files, inputs, at }: FilledCommand): ShellWrite[] {
  const writing = (targets: string[], texts: string[] = []): ShellWrite[] =>
    targets.map((file) => ({ file, texts, sources: [] }));
  if (/^(?:rm|touch|truncate|ed|ex)$/.test(program)) return writing(files);
  if (program === 'dd') return writing(args.flatMap((word) => (word.startsWith('of=') ? at(word.slice(3)) : [])));
  if (/^(?:cp|mv|install)$/.test(program)) {
    const [target = '', sources] = [files.at(-1), files.slice(0, -1)];
    const placeOf = (source: string): string =>
      call.disk.isFolder(target) ? path.join(target, path.basename(source)) : target;
    const copies = sources.map((source) => ({ file: placeOf(source), texts: [], sources: [source] }));
    return [...copies, ...writing(program === 'mv' ? sources : [])];
  }
  if (EDITORS.test(program) && args.some((word) => /^-[a-zA-Z]*i|^--in-place/.test(word))) {
    // Of a substitution, only its second half ends up in the file.
    const scripts = args.map(
      (word) => /^\S*?s([/|#,@]).*?(?<!\\)\1(.*)\1\w*$/s.exec(word)?.[2] ?? word.replace(/^\S*?[aic]\\?\s/, ''),
    );
    return writing(files, scripts.map(withLineEnds));
  }
  const script = INTERPRETERS.test(program) ? [...args, ...inputs].join('\n') : '';
  if (!/write|append|print.*>/i.test(script)) return [];
  const strings = [...script.matchAll(/(["'`])((?:(?!\1)[^\\]|\\.)*)\1/gs)].map(([, , text = '']) => text);
  return writing(strings.filter((text) => /^[^\n]+\.md$/.test(text)).map(at), strings.map(withLineEnds));
}

export interface CommandLine {
  writes: ShellWrite[];
  /** The files whose text it shows, and every path that it names or works in. */
  reads: string[];
  named: string[];
  /** All its words with their variables filled in, a command a line. */
  words: string[];
  inBackground: boolean;
}

const joined = (a: Output, b: Output): Output => ({
  texts: [...a.texts, ...b.texts],
  sources: [...a.sources, ...b.sources],
});

/** The command line that a program runs in a shell of its own, and that shell's tool. */
function innerLineOf({ program, args, inputs }: FilledCommand): [line: string, tool: string] | undefined {
  const tool = SHELLS.test(program) ? 'Bash' : /^(?:pwsh|powershell)(?:\.exe)?$/.test(program) && 'PowerShell';
  const line = args.find((_, at) => /^-(?:\w*c|command)$/i.test(args[at - 1] ?? '')) ?? inputs[0];
  return tool && line ? [line, tool] : undefined;
}

export function readCommandLine(call: ShellCall, line: string): CommandLine {
  const isPowerShell = call.tool === 'PowerShell';
  const { env, home } = call.machine;
  const inherited = Object.entries({ USERPROFILE: home, ...env, HOME: home });
  const variables = new Map<string, string | undefined>(
    inherited.map(([name, value]) => [isPowerShell ? name.toUpperCase() : name, value]),
  );
  const expand = (text: string): string =>
    text.replace(/\$\{(\w+)\}|\$(\w+)/g, (whole, a, b) => variables.get(a ?? b) ?? whole).replaceAll(DOLLAR, '$');
  const found: CommandLine = { writes: [], reads: [], named: [], words: [], inBackground: false };
  let folder = call.shellFolder;
  let piped: Output = { texts: [], sources: [] };
  let shown = piped;

  for (const command of (isPowerShell ? powerShellCommands : shellCommands)(line, DOLLAR)) {
    const [words, inputs] = [command.words.map(expand), command.inputs.map(expand)];
    const first = words.findIndex((word) => !ASSIGNMENT.test(word) && !PREFIXES.test(word));
    for (const [, name, value] of (first < 0 ? words : []).map((word) => ASSIGNMENT.exec(word) ?? []))
      if (name) variables.set(name, value);
    const [name = '', ...args] = first < 0 ? [] : words.slice(first);
    if (name === 'for' && args[0]) variables.set(args[0], args[2]);
    const from = folder;
    const at = (written: string): string =>
      resolveWritten(call, isPowerShell ? written.replaceAll('\\', '/') : written, from);
    const files = args.filter((word) => word && !word.startsWith('-') && word.length < MAX_PATH_LENGTH).map(at);
    const step: FilledCommand = { program: path.basename(name), args, files, inputs, at };
    if (/^(?:cd|pushd)$/.test(step.program)) folder = files[0] ?? home;

    const own = GROUP_ENDS.test(step.program) ? shown : outputOf(step);
    piped = command.isPiped ? joined(piped, own) : own;
    const outputs = command.outputs.map(expand).map(at);
    if (outputs.length === 0 && own !== shown) shown = joined(shown, own);
    const targets = [...outputs, ...(/^(?:tee|sponge)$/.test(step.program) ? files : [])];
    const changes = ownWrites(call, step);
    const [inner, tool = ''] = innerLineOf(step) ?? [];
    const nested = inner ? readCommandLine({ ...call, shellFolder: from, tool }, inner) : undefined;
    found.writes.push(...targets.map((file) => ({ file, ...piped })), ...changes, ...(nested?.writes ?? []));
    found.reads.push(...(VIEWERS.test(step.program) && changes.length === 0 ? files : []), ...(nested?.reads ?? []));
    found.named.push(...files, ...(nested?.named ?? []));
    found.words.push(withLineEnds(words.join(' ')), ...inputs, ...(nested?.words ?? []));
    found.inBackground ||= Boolean(command.inBackground || nested?.inBackground);
  }
  return { ...found, named: [...found.named, ...found.writes.map(({ file }) => file)] };
}

export const isPattern = (file: string): boolean => /[*?{$]/.test(path.basename(file));

/** The files that paths name, with each pattern as those that match it. */
export function filesOf(disk: Folders, paths: readonly string[]): string[] {
  const matching = (pattern: string): string[] => {
    const source = path.basename(pattern).split(/[*?]/).map(escapeRegExp).join('.*');
    const names = disk.list(path.dirname(pattern)).filter((name) => new RegExp(`^${source}$`).test(name));
    return names.slice(0, MAX_MATCHES).map((name) => path.join(path.dirname(pattern), name));
  };
  return paths.flatMap((each) => (isPattern(each) ? matching(each) : each));
}
