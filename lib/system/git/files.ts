// `git status` and `git diff` would run the repository's filters, so only listings are asked for.
import fs from 'node:fs';
import path from 'node:path';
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
export const listCheckout = (root: string): Promise<ListedFile[]> =>
  listFiles(root, ['--others', '--exclude-standard']);

/**
 * The files that the next commit would have. For `commit -a` or `commit FILE`, git makes an index of its own and names
 * it to the hook. That one counts only if it is this repository's.
 */
export async function listStaged(root: string, named = process.env.GIT_INDEX_FILE): Promise<ListedFile[]> {
  const folder = named && String(await runGit(root, ['rev-parse', '--absolute-git-dir'])).trim();
  const index = named && path.resolve(root, named);
  const isOwn =
    folder && index && fs.existsSync(index) && fs.realpathSync(path.dirname(index)) === fs.realpathSync(folder);
  return listFiles(root, [], isOwn ? index : undefined);
}

async function listFiles(root: string, more: readonly string[], index?: string): Promise<ListedFile[]> {
  const output = await runGit(root, ['ls-files', '-z', '-t', '--stage', '--debug', ...more], { index });
  return Array.from(String(output).matchAll(CHECKOUT_ROW), ([, tag, mode, blob, name = '', seconds, nanos, size]) => ({
    path: name.replace(/\/$/, ''),
    blob,
    isRepository: mode === SUBMODULE_MODE || name.endsWith('/'),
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
    const name = row.slice(tab + 1);
    return { path: name, blob, isRepository: mode === SUBMODULE_MODE, isLink: mode === LINK_MODE, isSparse: false };
  });
}

/** Those of `paths` that git is told to ignore. None may lie under a link or in a submodule. */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((name) => `./${name}\0`).join('');
  const output = await runGit(root, ['check-ignore', '-z', '--stdin', '--no-index'], { input, answers: [0, 1] });
  return new Set(rowsOf(output).map((name) => name.slice(2)));
}
