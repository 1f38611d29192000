import type { Disk } from '../system/disk/disk';

/** Past this many Markdown files in one memory folder, the rest are not listed. The largest known holds 5,454. */
export const MAX_FILES_IN_FOLDER = 50_000;
const MAX_DEPTH = 12;

export interface MemoryListing {
  /** Paths relative to the folder, with forward slashes. */
  names: string[];
  overflow: boolean;
}

/** The `.md` files of a memory folder, subfolders included. Dot names and linked subfolders are passed over. */
export function listMemoryFiles(disk: Disk, folder: string): MemoryListing {
  return disk.memo(`memory-files\0${folder}`, () => {
    const names: string[] = [];
    const walk = (real: string, prefix: string, depth: number): void => {
      for (const name of disk.volume.list(real) ?? []) {
        if (names.length > MAX_FILES_IN_FOLDER) return;
        if (name.startsWith('.')) continue;
        const path = disk.child(real, name);
        const { kind } = disk.volume.item(path);
        if (kind === 'folder' && depth < MAX_DEPTH) walk(path, `${prefix}${name}/`, depth + 1);
        else if (kind !== 'missing' && name.endsWith('.md')) names.push(prefix + name);
        // A name with no extension is likely a folder of notes, which cannot be opened under such a name.
        else if (kind === 'garbled-name' && !name.includes('.')) names.push(prefix + name);
      }
    };
    const { real, kind } = disk.locate(folder);
    if (kind === 'folder') walk(real, '', 0);
    return { names: names.slice(0, MAX_FILES_IN_FOLDER), overflow: names.length > MAX_FILES_IN_FOLDER };
  });
}
