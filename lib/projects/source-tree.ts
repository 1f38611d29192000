import fs from 'node:fs';
import path from 'node:path';
import { fdir } from 'fdir';
import { escapeRegExp } from '../base/escape';
import { hashOf } from '../base/hash';
import { perObject } from '../base/per-object';
import { CLOCK_TICK_MS } from '../system/disk/volume';

/** A source tree's paths are held in memory, so its walk stops at this many files. */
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
const SKILL_FILE = /^(.+?)\/\.claude\/(?:skills|commands|agents)(?:\/|$)/;

export interface SourceTree {
  /** The names that `filesOf` gives, as one text, which is small to hold and quick to send to a thread. */
  names: string;
  count: number;
  /** The Markdown files in the project's own folder, such as `README.md`. */
  markdownAtTop: readonly string[];
  /** False where the walk was cut short or not made, so that a file's absence proves nothing. */
  complete: boolean;
  /** Differs whenever the files do. */
  digest: string;
  /** The subfolders that hold memory files, as absolute paths. */
  nestedFolders: readonly string[];
  /** Those that hold skills, commands or subagents. */
  skillFolders: readonly string[];
}

/** Whether a walk would come to a file. */
export const isWalked = (file: string): boolean => !NOT_WALKED.test(file);

/** The tree of some files, which are relative to `root`. */
export function sourceTreeOf(root: string, files: string[]): SourceTree {
  const likely = files.filter((file) => file.endsWith('.md') || file.includes('/.claude/'));
  const absolute = (folders: string[]): string[] => [...new Set(folders)].sort().map((each) => path.join(root, each));
  const nested = likely
    .flatMap((file) => MEMORY_FILE.exec(file)?.[1] ?? [])
    .filter((folder) => !/(?:^|\/)\.claude\/rules(?:\/|$)|^\.claude$/.test(folder));
  const names = files.sort().join('\0');
  return {
    names,
    count: files.length,
    markdownAtTop: likely.filter((file) => !file.includes('/')).sort(),
    complete: files.length < MAX_TREE_FILES,
    digest: hashOf(names),
    nestedFolders: absolute(nested),
    skillFolders: absolute(likely.flatMap((file) => SKILL_FILE.exec(file)?.[1] ?? [])),
  };
}

export const NO_TREE: SourceTree = { ...sourceTreeOf('', []), complete: false, digest: '' };

/** Sorted, relative to the project, with forward slashes. Dependency and cache folders are left out. */
export const filesOf = perObject(({ names }: SourceTree): readonly string[] => (names ? names.split('\0') : []));

export interface Walk {
  tree: SourceTree;
  /** Each folder's path after the root's, with its stamp from before it was listed. */
  folders: [string, string | undefined][];
  /** Whether any later change of a folder's names is sure to show in its stamp. */
  isSettled: boolean;
}

/** A folder's times change whenever a name in it comes or goes. */
export function folderStamp(folder: string): { stamp: string; changedMs: number } | undefined {
  try {
    const { ino, mtimeMs, ctimeMs } = fs.statSync(folder);
    return { stamp: `${ino}:${mtimeMs}:${ctimeMs}`, changedMs: ctimeMs };
  } catch {
    return undefined;
  }
}

/** Walks a project's files. A home or root folder is not walked: it is no source tree, and macOS would ask. */
export async function walkSourceTree(root: string, home: string, { mayBlock = false } = {}): Promise<Walk> {
  if (root === home || path.dirname(root) === root) return { tree: NO_TREE, folders: [], isSettled: false };
  const folders: Walk['folders'] = [];
  // Windows has file systems on which a folder's times never change.
  let isSettled = process.platform !== 'win32';
  const enter = (folder: string): void => {
    const { stamp, changedMs = Date.now() } = folderStamp(folder) ?? {};
    folders.push([folder.slice(root.length), stamp]);
    isSettled &&= Date.now() - changedMs >= CLOCK_TICK_MS;
  };
  enter(root);
  const walker = new fdir({ pathSeparator: '/' })
    .withRelativePaths()
    .withMaxFiles(MAX_TREE_FILES)
    .exclude((name, folder) => {
      const isPassedOver = PASSED_OVER.has(name) || /[\\/]\.claude[\\/]worktrees[\\/]?$/.test(folder);
      if (!isPassedOver) enter(folder);
      return isPassedOver;
    });
  // Blocking takes half the processor time. But it goes deep first, and a walk that is cut short needs the upper files.
  const files = mayBlock ? walker.crawl(root).sync() : await walker.crawl(root).withPromise();
  if (mayBlock && files.length >= MAX_TREE_FILES) return walkSourceTree(root, home);
  return { tree: sourceTreeOf(root, files), folders, isSettled };
}
