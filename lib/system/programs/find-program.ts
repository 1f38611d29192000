import fs from 'node:fs';
import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProgramSearch {
  env: Environment;
  /** Folders whose programs are never run, because a cloned repository fills them. */
  untrusted: readonly string[];
  platform?: NodeJS.Platform;
  /** The real path of a program that can be started. Tests replace it to stand in for another platform. */
  realProgram?(file: string): string | undefined;
}

function realProgramOnDisk(file: string): string | undefined {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile() ? fs.realpathSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The absolute path of a program on PATH. The system's own search is not used: it follows relative entries such as
 * `./bin`, and on Windows it looks in the working folder first, so a checkout could supply the program.
 */
export function findProgram(name: string, search: ProgramSearch): string | undefined {
  const { env, untrusted, platform = process.platform, realProgram = realProgramOnDisk } = search;
  const { delimiter, isAbsolute, join, relative, sep } = platform === 'win32' ? path.win32 : path.posix;
  const isInside = (folder: string, file: string): boolean => {
    const way = relative(folder, file);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  };
  const variable = platform === 'win32' ? Object.keys(env).find((key) => key.toUpperCase() === 'PATH') : 'PATH';
  return (env[variable ?? 'PATH'] ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, platform === 'win32' ? `${name}.exe` : name))
    .find((file) => {
      const real = realProgram(file);
      return real !== undefined && !untrusted.some((folder) => isInside(folder, file) || isInside(folder, real));
    });
}
