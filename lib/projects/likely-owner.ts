import { encodeName } from '../loader/slug';
import type { Disk } from '../system/disk/disk';
import type { Project } from './discover';

const WORKTREE = /-(?:-claude-|-)?worktrees-.*$/;

/** How surely a stranded folder is a project's. Within a kind of sign, the longer path or name is the better match. */
function likeness(disk: Disk, { path, root }: Project, slug: string, formerPath?: string): number {
  if (formerPath === path) return Number.POSITIVE_INFINITY;
  if (path !== root) return 0;
  const { basename, dirname } = disk.path;
  const name = basename(root);
  const mainSlug = encodeName(slug).replace(WORKTREE, '');
  const hasName = /[a-z\d]{3}/i.test(name) && mainSlug.endsWith(`-${encodeName(name)}`);
  const signs = [
    // The repository's name ends the slug, as on another machine.
    hasName && (!formerPath || basename(formerPath) === name || WORKTREE.test(slug)),
    // A worktree beside the repository, such as `shop-hotfix`.
    formerPath &&
      dirname(formerPath) === dirname(root) &&
      /^[-_.]/.test(basename(formerPath).replace(name, '')) &&
      basename(formerPath).startsWith(name),
    // A worktree or a subfolder inside the repository.
    formerPath
      ? disk.contains(root, formerPath) && disk.exists(disk.path.join(root, '.git'))
      : mainSlug === encodeName(root),
  ];
  const best = signs.findLastIndex(Boolean);
  return best < 0 ? 0 : best * 10_000 + (best === 2 ? root : name).length;
}

/** The project that a stranded memory folder most likely belongs to, if its name or its former place points to one. */
export function likelyOwner(
  disk: Disk,
  live: readonly Project[],
  slug: string,
  formerPath?: string,
): string | undefined {
  const scores = live.map((project) => likeness(disk, project, slug, formerPath));
  const best = Math.max(0, ...scores);
  return best > 0 ? live[scores.indexOf(best)]?.path : undefined;
}
