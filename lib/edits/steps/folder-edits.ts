import { removeLinks } from '../../document/edit/entries';
import { cutIndexText, INDEX_NAME } from '../../loader/index-cut';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { fieldsOfNote, linkablesOf } from '../../projects/notes';
import type { ChangeSet } from './change-set';
import { judgeWithout } from './entries';
import { addIndexLines, indexLine, isSubIndex } from './index-lines';
import { assertUnlocked, lockOf } from './locks';
import { relinker } from './relink';

// Steps of a plan that keep a memory folder's index and links in line with its notes.

export const linesOfNotes = ({ catalogue }: ChangeSet, notes: readonly Topic[]): string[] =>
  notes.map((note) => indexLine(note.name, fieldsOfNote(note), catalogue.secrets.get()));

/** A line for each live note, newest first. An index that left one out would hide it from Claude. */
export function firstIndexLines(changes: ChangeSet, { topics }: MemoryFolder): string[] {
  const live = topics.filter((note) => !note.archived && note.content);
  live.sort((a, b) => (b.content?.mtimeMs ?? 0) - (a.content?.mtimeMs ?? 0));
  return linesOfNotes(changes, live);
}

/** Adds lines to a folder's index before the cut. Where there is no index, the new one lists every live note too. */
export function addToIndex(changes: ChangeSet, folder: MemoryFolder, lines: readonly string[], section?: string): void {
  const { path, agent } = folder.index;
  assertUnlocked(changes.catalogue, folder.index);
  const before = changes.text(path);
  const listed = before === undefined ? firstIndexLines(changes, folder) : [];
  if (listed.length > 0) changes.note('planNote.firstIndex', { count: listed.length });
  const added = [...lines, ...listed.filter((line) => !lines.includes(line))];
  const text = addIndexLines(before ?? '', added, section, agent);
  changes.write(path, text);
  if (cutIndexText(text, agent).meter.cut) changes.note('planNote.indexFull', { path });
}

/** The files that refer to any of `paths`, the index first. One that cannot be edited is named in a note. */
function referrers(changes: ChangeSet, folder: MemoryFolder, paths: ReadonlySet<string>) {
  const from = new Set(folder.links.filter(({ to }) => to && paths.has(to)).map((link) => link.from));
  return [{ ...folder.index, name: INDEX_NAME }, ...folder.topics].filter((file) => {
    if (!file.content || (!from.has(file.path) && file.name !== INDEX_NAME)) return false;
    const isLocked = lockOf(changes.catalogue, file) !== undefined;
    if (isLocked && from.has(file.path)) changes.note('planNote.linksKept', { path: file.path });
    return !isLocked;
  });
}

/** The live notes that refer to any of `paths`. A sub-index is left out, since its entries go with their notes. */
export function notesNaming(changes: ChangeSet, folder: MemoryFolder, paths: ReadonlySet<string>) {
  const naming = new Set(referrers(changes, folder, paths));
  return folder.topics.filter((note) => naming.has(note) && !note.archived && !isSubIndex(note.content?.text ?? ''));
}

/** Takes the lines of `notes` out of the index and its sub-indexes. Returns the other notes that still name them. */
export function dropFromIndex(changes: ChangeSet, folder: MemoryFolder, notes: readonly Topic[]): string[] {
  const names = new Set(notes.map((note) => note.name));
  const judgeIn = judgeWithout(changes.catalogue, folder, names);
  const others: string[] = [];
  for (const file of referrers(changes, folder, new Set(notes.map((note) => note.path)))) {
    if (names.has(file.name)) continue;
    // An archived sub-index keeps its entries, for when it is brought back.
    const isList =
      file.name === INDEX_NAME || (isSubIndex(file.content?.text ?? '') && !('archived' in file && file.archived));
    if (isList) changes.edit(file.path, (text) => removeLinks(text, judgeIn(file.name)), { keepsDate: true });
    else others.push(file.name);
  }
  return others;
}

/** Rewrites the links to and in notes that `changes` has moved within their folder. `moves` has each note's new path. */
export function relinkFolder(changes: ChangeSet, folder: MemoryFolder, moves: ReadonlyMap<Topic, string>): void {
  const { catalogue, disk } = changes;
  const names = new Map([...moves].map(([{ name }, to]) => [name, disk.relative(folder.folder, to)]));
  const paths = new Map([...moves].map(([{ path }, to]) => [path, to]));
  const before = linkablesOf(folder);
  const after = before.map((file) => ({ ...file, name: names.get(file.name) ?? file.name }));
  const notes = { folder: folder.folder, before, after };
  const relink = relinker({ disk, home: catalogue.machine.home, moves: paths, notes });
  // A new name can also capture a wikilink that meant another note by its title.
  const wikilinked = folder.links.flatMap(({ style, to }) => (style === 'wikilink' && to) || []);
  const targets = new Set([...paths.keys(), ...wikilinked]);
  const files = [
    ...referrers(changes, folder, targets).filter(({ name }) => !names.has(name)),
    ...[...moves.keys()].filter((note) => note.content?.encoding === 'utf-8'),
  ];
  for (const { path } of files)
    changes.edit(paths.get(path) ?? path, (text) => relink(text, path), { keepsDate: true });
}
