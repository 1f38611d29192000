// What a command line would write, as far as its words tell. A value that a program works out cannot be seen here.

import path from 'node:path';
import { type ShellCommand, shellCommands } from '../base/shell-words';
import { type HookCall, resolveWritten } from './call';

export interface ShellWrite {
  file: string;
  /** The text that the command line itself supplies, and the files whose text it copies. */
  texts: string[];
  sources: string[];
}

const MAX_PATH_LENGTH = 1024;
const PRINTERS = /^(?:echo|printf)$/;
const READERS = /^(?:cat|head|tail)$/;
const EDITORS = /^(?:g?sed|perl)$/;
const INTERPRETERS = /^(?:python[\d.]*|node|bun|ruby|perl)$/;
const SHELLS = /^(?:ba|z|da)?sh$/;
const PREFIXES = /^(?:sudo|command|env|time|then|do|else|\{)$/;
const ASSIGNMENT = /^(\w+)=(.*)$/s;

/** One command with its variables filled in. */
interface Step extends Pick<ShellCommand, 'inputs' | 'outputs'> {
  program: string;
  args: string[];
  /** The arguments that are no flags, as paths. */
  files: string[];
  at(written: string): string;
}

const withLineEnds = (text: string): string => text.replaceAll('\\n', '\n');

/** What a command puts on its standard output. */
function outputOf({ program, args, files, inputs }: Step): Omit<ShellWrite, 'file'> {
  const words = args.filter((word) => !/^-[neE]+$/.test(word));
  const [format = '', ...rest] = words;
  const printed = program === 'printf' ? [format.replace(/%s/g, () => rest.shift() ?? ''), ...rest] : [words.join(' ')];
  return {
    texts: [...inputs, ...(PRINTERS.test(program) ? printed.map(withLineEnds) : [])],
    sources: READERS.test(program) ? files : [],
  };
}

/** The files that a program changes by itself, without a redirection. */
function ownWrites(call: HookCall, { program, args, files, inputs, at }: Step): ShellWrite[] {
  const writing = (targets: string[], texts: string[] = []): ShellWrite[] =>
    targets.map((file) => ({ file, texts, sources: [] }));
  if (/^(?:rm|touch|truncate)$/.test(program)) return writing(files);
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
  if (!/write|append/i.test(script)) return [];
  const strings = [...script.matchAll(/(["'`])((?:(?!\1)[^\\]|\\.)*)\1/gs)].map(([, , text = '']) => text);
  return writing(strings.filter((text) => /^[^\n]+\.md$/.test(text)).map(at), strings.map(withLineEnds));
}

/** The writes of a command line, and every path that it names or works in. */
export function readCommandLine(call: HookCall, line: string): { writes: ShellWrite[]; named: string[] } {
  const variables = new Map(Object.entries({ ...call.machine.env, HOME: call.machine.home }));
  const expand = (text: string): string =>
    text.replace(/\$\{?(\w+)\}?/g, (whole, name) => variables.get(name) ?? whole);
  const writes: ShellWrite[] = [];
  const named: string[] = [];
  let folder = call.shellFolder;
  let piped: Omit<ShellWrite, 'file'> = { texts: [], sources: [] };

  for (const { words, outputs, inputs, isPiped } of shellCommands(line)) {
    const first = words.findIndex((word) => !ASSIGNMENT.test(word) && !PREFIXES.test(word) && word !== 'export');
    for (const [, name = '', value = ''] of (first < 0 ? words : []).map((word) => ASSIGNMENT.exec(word) ?? []))
      variables.set(name, expand(value));
    const [name = '', ...args] = first < 0 ? [] : words.slice(first);
    const from = folder;
    const at = (written: string): string => resolveWritten(call, expand(written), from);
    const files = args.filter((word) => word && !word.startsWith('-') && word.length < MAX_PATH_LENGTH).map(at);
    const step: Step = { program: path.basename(name), args, files, inputs, outputs, at };

    if (step.program === 'cd') folder = files[0] ?? call.machine.home;
    const inner = SHELLS.test(step.program)
      ? (args.find((_, index) => /^-\w*c$/.test(args[index - 1] ?? '')) ?? inputs[0])
      : '';
    const nested = inner ? readCommandLine({ ...call, shellFolder: from }, inner) : { writes: [], named: [] };

    const own = outputOf(step);
    piped = isPiped ? { texts: [...piped.texts, ...own.texts], sources: [...piped.sources, ...own.sources] } : own;
    const targets = [...outputs.map(at), ...(step.program === 'tee' ? files : [])];
    writes.push(...targets.map((file) => ({ file, ...piped })), ...ownWrites(call, step), ...nested.writes);
    named.push(...files, ...nested.named);
  }
  return { writes, named: [...named, ...writes.map(({ file }) => file)] };
}
