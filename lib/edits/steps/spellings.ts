import type { Disk } from '../../system/disk/disk';

interface MovedTarget {
  /** As a text spells it. */
  target: string;
  /** The path of the file, before and afterwards. */
  old: string;
  next: string;
  /** The folder that the new spelling is read from. */
  base: string;
}

/** Ways to spell a file's new place, the one closest to the old spelling first. The caller takes the first that works. */
export function spellings(disk: Disk, home: string, { target, old, next, base }: MovedTarget): string[] {
  const common = disk.ancestors(disk.path.dirname(old)).findLast((folder) => disk.contains(folder, next)) ?? '';
  const [written, tail] = [target.normalize(), disk.relative(common, old).normalize()];
  const swapped = written.endsWith(tail) ? [written.slice(0, -tail.length) + disk.relative(common, next)] : [];
  const renamed = target.slice(0, target.lastIndexOf('/') + 1) + disk.path.basename(next);
  const near = disk.relative(base, next);
  const fromHome = disk.contains(home, next) ? `~/${disk.relative(home, next)}` : next;
  let anew = target.startsWith('./') && !near.startsWith('../') ? `./${near}` : near;
  if (target.startsWith('~/')) anew = fromHome;
  else if (disk.path.isAbsolute(target)) anew = next;
  return [...swapped, renamed, anew, disk.relative(disk.realPath(base), disk.ownPath(next))];
}
