import fs from 'node:fs';
import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ProgramCall {
  /** An absolute path, as `Programs.find` gives it. */
  program: string;
  args: readonly string[];
  cwd: string;
  /** The whole environment. Nothing is inherited. */
  env: Environment;
}

/** The few questions about files that finding a program takes. */
interface ProgramFiles {
  /** Undefined if nothing is there. */
  realPath(file: string): string | undefined;
  isProgram(file: string): boolean;
}

/** The system on which a program is looked for. Tests give `platform` and `files` to stand in for another one. */
export interface Host {
  env: Environment;
  home: string;
  platform: NodeJS.Platform;
  files?: ProgramFiles;
}

const realFiles: ProgramFiles = {
  realPath: (file) => (fs.existsSync(file) ? fs.realpathSync.native(file) : undefined),
  isProgram(file) {
    try {
      fs.accessSync(file, fs.constants.X_OK);
      return fs.statSync(file).isFile();
    } catch {
      return false;
    }
  },
};

export const filesOf = ({ files = realFiles }: Host): ProgramFiles => files;

export const pathsOf = ({ platform }: Pick<Host, 'platform'>): path.PlatformPath =>
  platform === 'win32' ? path.win32 : path.posix;

/** A variable's name as the environment spells it. Windows ignores case, and usually writes `Path`. */
export function variableName({ env, platform }: Host, name: string): string {
  return (platform === 'win32' && Object.keys(env).find((key) => key.toUpperCase() === name)) || name;
}

/** Whether `file` is `folder` or lies below it, going by the names alone. */
export function contains(host: Pick<Host, 'platform'>, folder: string, file: string): boolean {
  const { isAbsolute, relative, sep } = pathsOf(host);
  const way = relative(folder, file);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
