import type { Disk } from '../system/disk/disk';

export interface Repository {
  /** The checkout that holds the working directory. */
  root: string;
  /** The main checkout, or the bare repository. It differs from `root` only in a worktree. */
  main: string;
}

function mainOf(disk: Disk, root: string): string {
  const { path } = disk;
  const pointer = /^gitdir:(.+)/.exec(disk.text(path.join(root, '.git')) ?? '')?.[1]?.trim();
  if (!pointer) return root;
  const gitDir = path.resolve(root, pointer);
  const common = disk.text(path.join(gitDir, 'commondir'))?.trim();
  const backLink = disk.text(path.join(gitDir, 'gitdir'))?.trim();
  // This is a worktree only if the main repository points back to it. A submodule has no common folder.
  if (!common || !backLink || disk.realPath(path.resolve(gitDir, backLink)) !== path.join(root, '.git')) return root;
  const commonDir = disk.realPath(path.resolve(gitDir, common));
  return path.basename(commonDir) === '.git' ? path.dirname(commonDir) : commonDir;
}

/** Finds the repository around a real path from git's own files, without running git. */
export function findRepository(disk: Disk, folder: string): Repository | undefined {
  const root = disk.ancestors(folder).findLast((each) => {
    const { kind } = disk.locate(disk.path.join(each, '.git'));
    return kind === 'folder' || kind === 'file';
  });
  return root === undefined ? undefined : { root, main: mainOf(disk, root) };
}
