import { encodeName } from '../loader/slug';
import type { Disk } from '../system/disk/disk';
import type { Marks } from './identity/identity';
import { areUnrelated, bestMatches } from './identity/matches';
import type { Discovery, Owner, Project } from './project';
import { onePerRepository } from './repositories';

const WORKTREE = /-(?:-claude-|-)?worktrees-.*$/;
/** What a better kind of sign adds to a score, and the place of the best kind in the list. */
const [A_SIGN, INSIDE] = [10_000, 2];

/** How surely a stranded folder is a project's. Within a kind of sign, the longer path or name is the better match. */
function scoreOf(disk: Disk, { path, root }: Project, slug: string, formerPath?: string): number {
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
  return best < 0 ? 0 : best * A_SIGN + (best === INSIDE ? root : name).length;
}

/** Whether a stranded folder can go to its owner without asking whose it is. */
export const isOwnerCertain = ({ belongsTo, matchedBy }: Owner): boolean =>
  belongsTo !== undefined && matchedBy !== 'name' && matchedBy !== 'fork';

/** The owner of a stranded memory folder: by the repository that it was used for, else by its former place or name. */
export function likelyOwner(
  { disk, marksOf }: Pick<Discovery, 'disk' | 'marksOf'>,
  live: readonly Project[],
  { slug, formerPath, marks }: { slug: string; formerPath?: string; marks?: Marks },
): Owner {
  // A project's old name may now be a link to it.
  const place = formerPath && disk.realPath(formerPath);
  if (live.some(({ path }) => path === place)) return { belongsTo: place, matchedBy: 'place' };
  const best = marks && bestMatches(marks, onePerRepository(live), ({ root }) => marksOf(root));
  if (best) {
    const paths = best.places.map(({ path }) => path);
    return { ...(paths.length > 1 ? { candidates: paths.sort() } : { belongsTo: paths[0] }), matchedBy: best.by };
  }
  const possible = live.filter(({ root }) => !marks || !areUnrelated(marks, marksOf(root)));
  const scores = possible.map((project) => scoreOf(disk, project, slug, formerPath));
  const top = Math.max(0, ...scores);
  if (top === 0) return {};
  // A repository of its own that lay inside another is no part of that one.
  const isInside = top >= INSIDE * A_SIGN && !marks;
  return { belongsTo: possible[scores.indexOf(top)]?.path, matchedBy: isInside ? 'place' : 'name' };
}
