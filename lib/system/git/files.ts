// `git status` and `git diff` would run the repository's filters, so only listings are asked for.
import { runGit } from './run-git';

const SUBMODULE_MODE = '160000';

export interface ListedFile {
  path: string;
  /** Missing for a file that git does not track. */
  blob?: string;
  /** A submodule, or a repository that merely lies inside this one. */
  isRepository: boolean;
  /** Left off the disk by a sparse checkout. */
  isSparse: boolean;
}

const rowsOf = (output: Buffer): string[] => String(output).split('\0').slice(0, -1);

/** The files of a checkout that git tracks or would track. */
export async function listCheckout(root: string): Promise<ListedFile[]> {
  const output = await runGit(root, ['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard']);
  return rowsOf(output).map((row) => {
    if (row.startsWith('?'))
      return { path: row.slice(2).replace(/\/$/, ''), isRepository: row.endsWith('/'), isSparse: false };
    const tab = row.indexOf('\t');
    const [tag, mode, blob] = row.slice(0, tab).split(' ');
    return { path: row.slice(tab + 1), blob, isRepository: mode === SUBMODULE_MODE, isSparse: tag === 'S' };
  });
}

/** The files of a commit. */
export async function listTree(root: string, commit: string): Promise<ListedFile[]> {
  return rowsOf(await runGit(root, ['ls-tree', '-r', '-z', commit])).map((row) => {
    const tab = row.indexOf('\t');
    const [mode, , blob] = row.slice(0, tab).split(' ');
    return { path: row.slice(tab + 1), blob, isRepository: mode === SUBMODULE_MODE, isSparse: false };
  });
}

/** Those of `paths` that git is told to ignore. None may lie under a link or in a submodule. */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `./${path}\0`).join('');
  const output = await runGit(root, ['check-ignore', '-z', '--stdin', '--no-index'], { input, answers: [0, 1] });
  return new Set(rowsOf(output).map((path) => path.slice(2)));
}
