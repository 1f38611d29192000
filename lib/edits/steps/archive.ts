import { Refusal } from '../../base/refusal';
import { ARCHIVE_FOLDER, type MemoryFolder, type Topic } from '../../projects/memory-folder';
import type { MemoryFile, Survey } from '../../projects/survey';
import type { Disk } from '../../system/disk/disk';
import type { ChangeSet } from './change-set';
import { dropFromIndex, relinkFolder } from './folder-edits';
import { assertInFolder, assertMovable } from './locks';

/** A file in the data folder's archive. It lies at `archive/N/` plus its former path, so it needs no record. */
interface ArchivedInstructions {
  path: string;
  formerPath: string;
}

function pathOnShelf(changes: ChangeSet, file: MemoryFile): string {
  const { path } = changes.disk;
  const { root } = path.parse(file.path);
  const drive = path.sep === '/' ? '' : encodeURIComponent(root);
  const at = (count: number): string =>
    path.join(changes.catalogue.store.dataDir, ARCHIVE_FOLDER, String(count), drive, file.path.slice(root.length));
  let count = 1;
  while (changes.isTaken(at(count))) count += 1;
  changes.note('planNote.shelved');
  if (file.layer === 'user') changes.note('planNote.everyProject', { path: file.path });
  return at(count);
}

function pathInArchive(changes: ChangeSet, folder: MemoryFolder, note: Topic): string {
  const path = changes.freePath(changes.disk.path.join(folder.folder, ARCHIVE_FOLDER, note.name));
  assertInFolder(changes.disk, folder, path);
  return path;
}

/** Where the former text of a note is archived, for a plan that writes another in its place. */
export const pathOfCopy = (changes: ChangeSet, folder: MemoryFolder, note: Topic): string =>
  folder.index.content ? pathInArchive(changes, folder, note) : pathOnShelf(changes, note);

export function listArchivedInstructions(disk: Disk, dataDir: string): ArchivedInstructions[] {
  const { path } = disk;
  const walk = (folder: string, names: string[]): ArchivedInstructions[] =>
    disk.list(folder).flatMap((name) => {
      const child = path.join(folder, name);
      if (disk.volume.item(disk.realPath(child)).kind === 'folder') return walk(child, [...names, name]);
      const [, ...former] = [...names, name];
      const root = path.sep === '/' ? '/' : decodeURIComponent(former.shift() ?? '');
      return former.length > 0 ? [{ path: child, formerPath: path.join(root, ...former) }] : [];
    });
  return walk(path.join(dataDir, ARCHIVE_FOLDER), []);
}

/** Archives notes of one folder that has an index: they go to its `archive/`, and their index lines go. */
function archiveNotes(changes: ChangeSet, folder: MemoryFolder, notes: Topic[]): void {
  dropFromIndex(changes, folder, notes);
  const moves = notes.map((note) => {
    const path = pathInArchive(changes, folder, note);
    changes.move(note.path, path);
    return [note, path] as const;
  });
  relinkFolder(changes, folder, new Map(moves));
}

/** Archives files of any layer of one project. What would still load from `archive/` goes to the data folder. */
export function archiveFiles(changes: ChangeSet, survey: Survey, files: readonly MemoryFile[]): void {
  const rest = new Map(files.map((file) => [file.realPath, file]));
  for (const file of rest.values()) {
    assertMovable(changes.catalogue, file);
    if (file.archived) throw new Refusal(409, 'refused.archivedAlready', { path: file.path });
    if (file.role === 'index') throw new Refusal(409, 'refused.archiveIndex');
  }
  const paths = new Set([...rest.values()].map((file) => file.path));
  for (const folder of survey.folders.filter(({ index }) => changes.disk.exists(index.path))) {
    const notes = folder.topics.filter((note) => paths.has(note.path));
    if (notes.length > 0) archiveNotes(changes, folder, notes);
    for (const note of notes) rest.delete(note.realPath);
  }
  for (const file of rest.values()) changes.move(file.path, pathOnShelf(changes, file));
}
