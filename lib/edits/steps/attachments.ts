import type { MemoryFolder } from '../../projects/memory-folder';
import type { Disk } from '../../system/disk/disk';

const MAX_DEPTH = 8;

function otherFiles(disk: Disk, folder: string, depth = 0): string[] {
  return disk.list(folder).flatMap((name) => {
    const path = disk.path.join(folder, name);
    if (name.startsWith('.') || name.endsWith('.md')) return [];
    const { kind } = disk.volume.item(disk.path.join(disk.realPath(folder), name));
    if (kind === 'folder') return depth < MAX_DEPTH ? otherFiles(disk, path, depth + 1) : [];
    return disk.isFile(path) ? path : [];
  });
}

/** The files of a memory folder that are no notes, such as pictures and scripts, and that its texts link or name. */
export function attachmentsOf(disk: Disk, { folder, index, topics, links }: MemoryFolder): string[] {
  const outward = links.filter(({ style, to }) => style === 'link' && !to);
  const linked = new Set(outward.map(({ from, target }) => disk.path.resolve(from, '..', target)));
  linked.delete(folder);
  const texts = [index, ...topics].map(({ content }) => content?.text ?? '');
  return otherFiles(disk, folder).filter(
    (path) =>
      disk.ancestors(path).some((each) => linked.has(each) && disk.contains(folder, each)) ||
      texts.some((text) => text.includes(disk.path.basename(path))),
  );
}
