import path from 'node:path';
import { fdir } from 'fdir';
import { escapeRegExp } from '../base/escape';

/** A walk of a source tree stops at this many files. */
export const MAX_TREE_FILES = 300_000;

export const PASSED_OVER = new Set([
  '.git',
  '.hg',
  '.svn',
  'node_modules',
  '.venv',
  '__pycache__',
  '.next',
  '.cache',
  '.gradle',
  '.tox',
  '.pnpm-store',
]);
const NOT_WALKED = new RegExp(`(?:^|/)(?:${[...PASSED_OVER, '.claude/worktrees'].map(escapeRegExp).join('|')})/`);
const MEMORY_FILE =
  /^(.+?)\/(?:\.claude\/(?:(?:rules|agent-memory|agent-memory-local)\/.+|(?:CLAUDE|CLAUDE\.local|AGENTS)\.md)|CLAUDE\.md|AGENTS\.md|[Cc][Ll][Aa][Uu][Dd][Ee]\.local\.md)$/;

export interface SourceTree {
  /** Sorted, relative to the project, with forward slashes. Dependency and cache folders are left out. */
  files: readonly string[];
  /** False where the walk was cut short or not made, so that a file's absence proves nothing. */
  complete: boolean;
  /** The subfolders that hold memory files, as absolute paths. */
  nestedFolders: readonly string[];
}

export const NO_TREE: SourceTree = { files: [], complete: false, nestedFolders: [] };

/** Whether a walk would come to a file. */
export const isWalked = (file: string): boolean => !NOT_WALKED.test(file);

/** The tree of some files, which are relative to `root`. */
export function sourceTreeOf(root: string, files: string[]): SourceTree {
  const nested = files
    .filter((file) => file.endsWith('.md') || file.includes('/.claude/'))
    .flatMap((file) => MEMORY_FILE.exec(file)?.[1] ?? [])
    .filter((folder) => !/(?:^|\/)\.claude\/rules(?:\/|$)|^\.claude$/.test(folder));
  return {
    files: files.sort(),
    complete: files.length < MAX_TREE_FILES,
    nestedFolders: [...new Set(nested)].sort().map((folder) => path.join(root, folder)),
  };
}

/** Walks a project's files. A home or root folder is not walked: it is no source tree, and macOS would ask. */
export async function walkSourceTree(root: string, home: string): Promise<SourceTree> {
  if (root === home || path.dirname(root) === root) return NO_TREE;
  const files = await new fdir({ pathSeparator: '/' })
    .withRelativePaths()
    .withMaxFiles(MAX_TREE_FILES)
    .exclude((name, folder) => PASSED_OVER.has(name) || /[\\/]\.claude[\\/]worktrees[\\/]?$/.test(folder))
    .crawl(root)
    .withPromise();
  return sourceTreeOf(root, files);
}
