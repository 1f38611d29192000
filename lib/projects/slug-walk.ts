import { groupBy } from '../base/group-by';
import { encodeName, MAX_SLUG_LENGTH, slugOf } from '../loader/slug';
import type { Disk } from '../system/disk/disk';

const MAX_STEPS = 2000;

/** A folder's entries by their encoded names, of which several can be equal. */
function encodedNames(disk: Disk, folder: string, platform: NodeJS.Platform): Map<string, string[]> {
  return disk.memo(`encoded-names\0${folder}`, () =>
    groupBy(disk.list(folder), (name) => encodeName(platform === 'darwin' ? name.normalize('NFC') : name)),
  );
}

/** The existing folders whose slug is `slug`, found by walking down the disk and comparing encoded names. Links count. */
export function foldersWithSlug(disk: Disk, slug: string, platform: NodeJS.Platform): string[] {
  const root = platform === 'win32' ? `${slug.charAt(0)}:\\` : '/';
  const isCut = slug.length > MAX_SLUG_LENGTH;
  const matches: string[] = [];
  // `rest` is the part of the slug that the folders below have to spell.
  const queue = [{ folder: root, rest: slug.slice(root.length, MAX_SLUG_LENGTH) }];
  for (const [step, { folder, rest }] of queue.entries()) {
    if (step === MAX_STEPS) break;
    if (slugOf(folder, platform) === slug) matches.push(folder);
    if (!rest && !isCut) continue;
    const names = encodedNames(disk, folder, platform);
    const keys = [...rest.matchAll(/-|$/g)].map(({ index }) => rest.slice(0, index));
    // A long slug keeps only the start of its path, so past that point every folder is a candidate.
    if (isCut) keys.push(...[...names.keys()].filter((key) => key !== rest && key.startsWith(rest)));
    for (const key of keys) {
      for (const name of names.get(key) ?? []) {
        const path = disk.path.join(folder, name);
        if (disk.isFolder(path)) queue.push({ folder: path, rest: rest.slice(key.length + 1) });
      }
    }
  }
  return matches;
}
