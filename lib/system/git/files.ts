// `git status` and `git diff` would run the repository's filters, so only listings are asked for.
import { runGit } from './run-git';

const SUBMODULE_MODE = '160000';
const LINK_MODE = '120000';

export interface ListedFile {
  path: string;
  /** Missing for a file that git does not track. */
  blob?: string;
  /** A submodule, or a repository that merely lies inside this one. */
  isRepository: boolean;
  /** Whether git holds it as a symbolic link. */
  isLink: boolean;
  /** Left off the disk by a sparse checkout. */
  isSparse: boolean;
  /** While the file on the disk has this size and time, its content is `blob`. */
  noted?: { size: number; mtimeMs: number };
}

const rowsOf = (output: Buffer): string[] => String(output).split('\0').slice(0, -1);

/** A name, and for a tracked file what git noted of it when it last found it unchanged. */
const CHECKOUT_ROW =
  /(?:\? |(\S) (\d+) (\w+) \d\t)([^\0]+)\0(?: {2}ctime.*\n {2}mtime: (\d+):(\d+)\n(?: {2}(?!size).*\n)* {2}size: (\d+).*\n)?/g;

/** The files of a checkout that git tracks or would track. */
export async function listCheckout(root: string): Promise<ListedFile[]> {
  const output = await runGit(root, ['ls-files', '-z', '-t', '--stage', '--debug', '--others', '--exclude-standard']);
  return Array.from(String(output).matchAll(CHECKOUT_ROW), ([, tag, mode, blob, path = '', seconds, nanos, size]) => ({
    path: path.replace(/\/$/, ''),
    blob,
    isRepository: mode === SUBMODULE_MODE || path.endsWith('/'),
    isLink: mode === LINK_MODE,
    isSparse: tag === 'S',
    noted: size ? { size: Number(size), mtimeMs: Number(seconds) * 1000 + Number(nanos) / 1e6 } : undefined,
  }));
}

/** The files of a commit. */
export async function listTree(root: string, commit: string): Promise<ListedFile[]> {
  return rowsOf(await runGit(root, ['ls-tree', '-r', '-z', commit])).map((row) => {
    const tab = row.indexOf('\t');
    const [mode, , blob] = row.slice(0, tab).split(' ');
    return {
      path: row.slice(tab + 1),
      blob,
      isRepository: mode === SUBMODULE_MODE,
      isLink: mode === LINK_MODE,
      isSparse: false,
    };
  });
}

/** Those of `paths` that git is told to ignore. None may lie under a link or in a submodule. */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `./${path}\0`).join('');
  const output = await runGit(root, ['check-ignore', '-z', '--stdin', '--no-index'], { input, answers: [0, 1] });
  return new Set(rowsOf(output).map((path) => path.slice(2)));
}
