/** One program with its arguments, as a POSIX shell would read it. Variables stay as they are written. */
export interface ShellCommand {
  words: string[];
  /** The files after `>` and `>>`. */
  outputs: string[];
  /** Its here-documents and here-strings. */
  inputs: string[];
  /** Whether the command before it feeds it through `|`. */
  isPiped: boolean;
  /** Whether `&` follows it. */
  inBackground?: boolean;
}

const TOKEN =
  /(?<skip>[ \t\r]+|\\\n|#[^\n]*|\d*>&[\d-])|(?<redirect><<<|<<-?|[\d&]?>[>|]?|<)|(?<end>\|\||&&|[;&|()\n])|(?<word>(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\;&|()<>])+)|./gsy;

const unquoted = (word: string, dollar: string): string =>
  word.replace(/\$?'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs, (_, single, double, escaped) =>
    double === undefined
      ? (single ?? escaped).replaceAll('$', () => dollar)
      : double.replace(/\\(["\\$`])/g, (_: string, mark: string) => (mark === '$' ? dollar : mark)),
  );

/** A word that a POSIX shell reads as exactly `text`. */
export const shellQuoted = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/**
 * The commands of a command line, in order. It knows quotes, pipes and redirections, and runs nothing. `dollar` stands
 * for each `$` that is quoted, and so starts no variable.
 */
export function shellCommands(line: string, dollar = '$'): ShellCommand[] {
  const tokens = new RegExp(TOKEN);
  const begin = (isPiped: boolean): ShellCommand => ({ words: [], outputs: [], inputs: [], isPiped });
  let command = begin(false);
  let redirect = '';
  const commands = [command];
  const hereDocuments: { command: ShellCommand; lastLine: string; isQuoted: boolean }[] = [];

  for (let match = tokens.exec(line); match; match = tokens.exec(line)) {
    const { word, end, redirect: operator } = match.groups ?? {};
    if (operator) redirect = operator;
    if (word) {
      const text = unquoted(word, dollar);
      if (redirect === '<<<') command.inputs.push(text);
      else if (redirect.startsWith('<<')) hereDocuments.push({ command, lastLine: text, isQuoted: text !== word });
      else (redirect.includes('>') ? command.outputs : command.words).push(text);
      redirect = '';
    }
    for (const { command: owner, lastLine, isQuoted } of end === '\n' ? hereDocuments.splice(0) : []) {
      const lines = line.slice(tokens.lastIndex).split('\n');
      const count = lines.findIndex((each) => each.trim() === lastLine);
      const body = (count < 0 ? lines : lines.slice(0, count)).join('\n');
      owner.inputs.push(body.replace(isQuoted ? /\$/g : /\\\$/g, () => dollar));
      tokens.lastIndex += (count < 0 ? lines : lines.slice(0, count + 1)).join('\n').length;
    }
    if (end) {
      // After a bracket, the sign stands apart from the commands that it is about.
      if (end === '&') for (const each of commands.slice(-2)) each.inBackground = true;
      command = begin(end === '|');
      commands.push(command);
    }
  }
  return commands.filter(({ words, outputs }) => words.length + outputs.length > 0);
}
