import type { Disk } from '../disk/disk';

/** Changes with every commit, pull and switch of branch in these repositories, and as a clone deepens. It runs no git. */
export function headsOf(disk: Disk, roots: readonly string[]): string {
  const { join, resolve } = disk.path;
  const named = (file: string, pattern: RegExp): string | undefined => pattern.exec(disk.text(file) ?? '')?.[1]?.trim();
  const stampsIn = (folder: string, names: readonly string[]): string[] =>
    names.map((name) => disk.volume.item(disk.realPath(join(folder, name))).stamp);
  const stamps = roots.flatMap((root) => {
    const own = resolve(root, named(join(root, '.git'), /^gitdir:(.+)/) ?? '.git');
    const common = resolve(own, named(join(own, 'commondir'), /(.+)/) ?? '.');
    const branch = named(join(own, 'HEAD'), /^ref:(.+)/) ?? 'HEAD';
    return [
      ...stampsIn(own, ['HEAD', 'reftable/tables.list']),
      ...stampsIn(common, [branch, 'packed-refs', 'reftable/tables.list', 'shallow']),
    ];
  });
  return stamps.join();
}
