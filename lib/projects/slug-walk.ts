import type { Disk } from '../disk/disk';
import { encodeName, slugOf } from '../loader/slug';

const MAX_STEPS = 2000;

/** The existing folders whose slug is `slug`, found by walking down the disk and comparing encoded names. */
export function foldersWithSlug(disk: Disk, slug: string, platform: NodeJS.Platform): string[] {
  const root = platform === 'win32' ? `${slug.charAt(0)}:\\` : '/';
  // A long slug keeps only the start of its path, so below that point every folder is a candidate.
  const known = slug.length > 200 ? slug.slice(0, 200) : slug;
  const matches: string[] = [];
  const queue = [root];
  for (
    let steps = 0, folder = queue.shift();
    folder !== undefined && steps < MAX_STEPS;
    folder = queue.shift(), steps++
  ) {
    if (slugOf(folder, platform) === slug) matches.push(folder);
    for (const name of disk.list(folder)) {
      const path = disk.path.join(folder, name);
      const encoded = encodeName(platform === 'darwin' ? path.normalize('NFC') : path);
      const fits = `${known}-`.startsWith(`${encoded}-`) || (known !== slug && encoded.startsWith(known));
      if (fits && disk.volume.item(path).kind === 'folder') queue.push(path);
    }
  }
  return matches;
}
