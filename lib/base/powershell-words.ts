// PowerShell, which is Claude's shell on Windows, read as the POSIX commands that would do the same to files.

import type { ShellCommand } from './shell-words';

const TOKEN =
  /(?<skip>[ \t\r,()]+|[@$](?=\()|`\r?\n|<#.*?#>|#[^\n]*|[\d*]?>&\d|&(?!&))|(?<here>@(?<mark>['"])\r?\n.*?\n\k<mark>@)|(?<redirect>[\d*]?>>?)|(?<end>\|\||&&|[;|{}\n])|(?<word>(?:'(?:[^']|'')*'|"(?:[^"`]|`.|"")*"|`.|\$\{[^}]*\}|[^\s'"`;&|(){},>])+)|./gsy;

const VARIABLE = /\$\(\$(?:env:)?(\w+)\)|\$\{(?:env:)?(\w+)\}|\$(?:env:)?(\w+)/gi;
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' };

/** Names of variables know no letter case, so all are given in capitals. */
const expandable = (text: string, dollar: string): string =>
  text
    .replace(/`(.)/gs, (_, mark: string) => (mark === '$' ? dollar : (ESCAPES[mark] ?? mark)))
    .replace(VARIABLE, (_, a, b, c) => `\${${(a ?? b ?? c).toUpperCase()}}`);

const unquoted = (word: string, dollar: string): string =>
  word.replace(/'((?:[^']|'')*)'|"((?:[^"`]|`.|"")*)"|(?:`.|[^'"`])+/gs, (bare, single, double) =>
    single === undefined
      ? expandable(double?.replaceAll('""', '"') ?? bare, dollar)
      : single.replaceAll("''", "'").replaceAll('$', dollar),
  );

const WRITERS =
  /^(?:(?:set|add|clear)-content|out-file|tee-object|new-item|sc|ac|clc|tee|ni)$|file\]::(?:write|append)all\w+$/;
const SAME_AS = Object.entries({
  cat: /^(?:get-content|gc|type|cat)$|file\]::readall\w+$/,
  grep: /^(?:select-string|sls)$/,
  echo: /^(?:write-output|write|echo)$/,
  cd: /^(?:set-location|push-location|sl|cd|chdir|pushd)$/,
  rm: /^(?:remove-item|ri|del|erase|rm)$|file\]::delete$/,
  cp: /^(?:copy-item|cpi|copy|cp)$/,
  mv: /^(?:move-item|mi|move|mv|rename-item|rni|ren)$/,
});
const TAKES_VALUE =
  /^-(?:\w*path|value|inputobject|destination|(?:new)?name|encoding|(?:item)?type|erroraction|totalcount|tail|pattern)$/i;

/** A cmdlet's arguments in the order that they would have without their names, and without its options. */
function positional(args: readonly string[]): string[] {
  const [paths, plain, last]: [string[], string[], string[]] = [[], [], []];
  for (const [at, word] of args.entries()) {
    const name = TAKES_VALUE.test(args[at - 1] ?? '') ? args[at - 1] : undefined;
    if (name === undefined) plain.push(...(/^-[a-z]+(?::.*)?$/i.test(word) ? [] : [word]));
    else if (/path$/i.test(name)) paths.push(word);
    else if (/^-(?:value|inputobject|destination|newname|name|pattern)$/i.test(name)) last.push(word);
  }
  return [...paths, ...plain, ...last];
}

/** The words with each `Join-Path a b` as the path that it gives. */
function withJoinedPaths(words: readonly string[]): string[] {
  const at = words.findLastIndex((word) => /^join-path$/i.test(word));
  if (at < 0) return [...words];
  const rest = words.slice(at + 1).filter((word, place) => place > 2 || !/^-(?:child)?path$/i.test(word));
  return withJoinedPaths([...words.slice(0, at), rest.slice(0, 2).join('/'), ...rest.slice(2)]);
}

function asPosix(command: ShellCommand, startsWithValue: boolean): ShellCommand {
  const words = withJoinedPaths(command.words);
  const [first = '', ...args] = words;
  const [, variable, value] = /^\$\{(\w+)\} ?\+?= ?(.*)$/s.exec(words.join(' ')) ?? [];
  if (variable) return { ...command, words: [`${variable}=${value}`] };
  if (startsWithValue) return { ...command, words: ['echo', ...words.filter((word) => word !== '+')] };
  const name = first.toLowerCase().replace(/\.exe$/, '');
  if (WRITERS.test(name)) {
    const [file = '', ...values] = positional(args);
    return { ...command, words: ['echo', values.join('\n')], outputs: [file, ...command.outputs] };
  }
  const same = SAME_AS.find(([, names]) => names.test(name))?.[0];
  return { ...command, words: same ? [same, ...positional(args)] : [name, ...args] };
}

/** Like `shellCommands`. `dollar` stands for each `$` that starts no variable. */
export function powerShellCommands(line: string, dollar: string): ShellCommand[] {
  const begin = (isPiped: boolean): ShellCommand => ({ words: [], outputs: [], inputs: [], isPiped });
  const commands: ShellCommand[] = [];
  let [command, startsWithValue, isRedirected] = [begin(false), false, false];
  for (const { groups: { word, here, mark, redirect, end } = {} } of `${line}\n`.matchAll(TOKEN)) {
    const body = here?.replace(/^..\r?\n|\r?\n..$/g, '') ?? '';
    const text = word ? unquoted(word, dollar) : mark === '"' ? expandable(body, dollar) : body.replaceAll('$', dollar);
    if (word || here) {
      if (command.words.length === 0 && !isRedirected) startsWithValue = /^['"$@]/.test(word ?? here ?? '');
      (isRedirected ? command.outputs : command.words).push(text);
      isRedirected = false;
    }
    if (redirect) isRedirected = true;
    if (!end) continue;
    if (command.words.length + command.outputs.length > 0) commands.push(asPosix(command, startsWithValue));
    command = begin(end === '|');
  }
  return commands;
}
