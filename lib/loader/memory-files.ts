import type { Disk } from '../system/disk/disk';

/** Every listed note's text is held in memory, so the rest of a folder is not listed. The largest known holds 5,454. */
export const MAX_FILES_IN_FOLDER = 50_000;

interface MemoryListing {
  /** Paths relative to the folder, with forward slashes. */
  names: string[];
  overflow: boolean;
  /** The folders whose files are not listed. The memory folder itself has the empty name. */
  passedOver: { name: string; cause: 'unreadable' | 'link' }[];
}

/** The `.md` files of a memory folder, subfolders included. Dot names and linked subfolders are passed over. */
export function listMemoryFiles(disk: Disk, folder: string): MemoryListing {
  return disk.memo(`memory-files\0${folder}`, () => {
    const names: string[] = [];
    const passedOver: MemoryListing['passedOver'] = [];
    const walk = (real: string, prefix: string): void => {
      const listed = disk.volume.list(real);
      if (!listed) passedOver.push({ name: prefix, cause: 'unreadable' });
      for (const name of listed ?? []) {
        if (names.length > MAX_FILES_IN_FOLDER) return;
        if (name.startsWith('.')) continue;
        const path = disk.child(real, name);
        const { kind } = disk.volume.item(path);
        if (kind === 'folder') walk(path, `${prefix}${name}/`);
        else if (kind !== 'missing' && name.endsWith('.md')) names.push(prefix + name);
        else if (kind !== 'file' && disk.isFolder(path)) passedOver.push({ name: prefix + name, cause: 'link' });
        // A name with no extension is likely a folder of notes, which cannot be opened under such a name.
        else if (kind === 'garbled-name' && !name.includes('.')) names.push(prefix + name);
      }
    };
    const { real, kind } = disk.locate(folder);
    if (kind === 'folder') walk(real, '');
    if (kind === 'unreadable') passedOver.push({ name: '', cause: kind });
    return { names: names.slice(0, MAX_FILES_IN_FOLDER), overflow: names.length > MAX_FILES_IN_FOLDER, passedOver };
  });
}
