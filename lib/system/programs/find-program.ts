import { checkoutTest } from './checkouts';
import { type Environment, filesOf, type Host, pathsOf, variableName } from './host';

/** Finds the programs that may be run for some folders: never one that a checkout around them supplies. */
export class Programs {
  /** PATH without its relative entries and those in a checkout. Never empty, which would mean the working folder. */
  readonly searchPath: string | undefined;
  /** The environment to give a program. Its PATH is cleaned too, since programs start others. */
  readonly env: Environment;
  readonly #host: Host;
  readonly #isSupplied: (file: string) => boolean;
  readonly #searched: string[];

  constructor(host: Host, folders: readonly string[]) {
    const { delimiter, parse } = pathsOf(host);
    const variable = variableName(host, 'PATH');
    this.#host = host;
    this.#isSupplied = checkoutTest(host, folders);
    this.#searched = (host.env[variable] ?? '')
      .split(delimiter)
      .map((folder) => (host.platform === 'win32' ? folder.replaceAll('"', '') : folder))
      // On Windows, `\bin` and `C:bin` depend on the working folder too.
      .filter((folder) => (host.platform === 'win32' ? parse(folder).root.length > 2 : folder.startsWith('/')))
      .filter((folder) => !this.#isSupplied(folder));
    this.searchPath = this.#searched.join(delimiter) || undefined;
    this.env = {
      ...host.env,
      [variable]: this.searchPath,
      ...(host.platform === 'win32' && { NoDefaultCurrentDirectoryInExePath: '1' }),
    };
  }

  /**
   * The absolute path of a program. The system's own search is not used: it follows relative entries such as `./bin`,
   * and on Windows it looks in the working folder first. An absolute `name` is the user's own choice, and is taken.
   * `endings` are those that count on Windows.
   */
  find(name: string, endings: readonly string[] = ['.exe']): string | undefined {
    const { basename, isAbsolute, join } = pathsOf(this.#host);
    const { isProgram } = filesOf(this.#host);
    const needsEnding = this.#host.platform === 'win32' && !endings.some((each) => name.toLowerCase().endsWith(each));
    const names = needsEnding ? endings.map((ending) => name + ending) : [name];
    if (isAbsolute(name)) return names.find(isProgram);
    if (basename(name) !== name) return undefined;
    return this.#searched
      .flatMap((folder) => names.map((each) => join(folder, each)))
      .find((file) => isProgram(file) && !this.#isSupplied(file));
  }
}
