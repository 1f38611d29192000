import { Refusal } from '../../base/refusal';
import { noteText } from '../../document/edit/frontmatter-edit';
import { appendBlock, linesOf, plainText, removeLines } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { MemoryDocument } from '../../document/model';
import { readIndex } from '../../loader/auto-memory';
import { agentOfIndex, cutIndexText, INDEX_NAME } from '../../loader/index-cut';
import { type MemoryFolder, readMemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote, linkablesOf } from '../../projects/notes';
import type { Environment } from '../../store/environment';
import { attachmentsOf } from './attachments';
import type { ChangeSet } from './change-set';
import { addToIndex, firstIndexLines } from './folder-edits';
import { followMoves } from './follow-moves';
import { indexLine } from './index-lines';
import { assertInFolder, assertMovable, assertUnlocked } from './locks';
import { nameFrom } from './names';
import { relinker } from './relink';

interface MergeSource {
  folder: MemoryFolder;
  /** The project that the notes come from. It names their sub-index, if they need one. */
  label: string;
  /** Set where another project goes on using the folder. Its files are then copied, and it stays whole. */
  isStillUsed?: boolean;
}

/** Any folder as a memory folder, also one that no project uses yet. */
export function memoryFolderAt({ disk, machine }: Environment, folder: string): MemoryFolder {
  const index = readIndex(disk, folder, undefined, agentOfIndex(disk.path.join(folder, INDEX_NAME)));
  return readMemoryFolder(disk, machine.home, { folder, index });
}

/** Joins an index's text to the target's. Where that would pass the cut, it becomes a linked sub-index instead. */
function joinIndex(changes: ChangeSet, target: MemoryFolder, text: string, label: string): void {
  const { path } = changes.disk;
  if (changes.text(target.index.path) === undefined) addToIndex(changes, target, []);
  const own = changes.text(target.index.path) ?? '';
  const known = new Set(linesOf(own));
  const { entries, sections, lines } = new MemoryDocument(text);
  const links = entries.filter(
    (each) => each.kind === 'item' && each.references.length > 0 && each.line === each.lastLine,
  );
  const repeatable = [...links, ...sections.filter(({ level }) => level === 1)].map(({ line }) => line);
  const repeated = repeatable.filter((line) => known.has(lines[line - 1]?.text ?? ''));
  const block = plainText(removeLines(text, repeated)).trim();
  if (block === '') return;
  const joined = own === '' ? text : appendBlock(own, block);
  if (!cutIndexText(joined, target.index.agent).meter.cut && (own === '' || !readFrontmatter(text))) {
    changes.write(target.index.path, joined);
    return;
  }
  const file = changes.freePath(path.join(target.folder, `index-${nameFrom(label)}.md`));
  const fields = { name: path.basename(file, '.md'), description: `${label} (${INDEX_NAME})` };
  changes.write(file, readFrontmatter(text) ? text : noteText({ ...fields, type: 'reference' }, text));
  addToIndex(changes, target, [indexLine(path.basename(file), fields)]);
  changes.note('planNote.subIndex', { label, path: file });
}

/**
 * Moves every note of `sources` into `target`, with the other files that they link, and joins the indexes. An identical
 * file is kept once; another of the same name gets a number, and its links follow.
 */
export function mergeFolders(changes: ChangeSet, sources: readonly MergeSource[], target: MemoryFolder): void {
  const { catalogue, disk } = changes;
  const realTarget = disk.realPath(target.folder);
  const hashes = new Map<string, string>();
  const hashAt = (path: string): string | undefined => hashes.get(path) ?? disk.content(path)?.hash;
  const moved = new Map<string, string>();
  const settled = new Map(linkablesOf(target).map((file) => [file.name, file]));
  const seen = new Set([realTarget]);
  assertUnlocked(catalogue, target.index);

  for (const { folder: source, label, isStillUsed } of sources) {
    const real = disk.realPath(source.folder);
    if (seen.has(real) || (source.topics.length === 0 && !disk.exists(source.index.path))) continue;
    seen.add(real);
    if (disk.contains(real, realTarget) || disk.contains(realTarget, real))
      throw new Refusal(409, 'refused.nestedFolders', { path: source.folder, target: target.folder });
    assertUnlocked(catalogue, source.index);

    for (const note of source.topics) assertMovable(catalogue, note);

    // A file that is too large to be read stays, and the links to it lead there.
    const attachments = attachmentsOf(disk, source).filter((path) => hashAt(path) !== undefined);
    const moves = new Map([[source.index.path, target.index.path]]);
    const written = new Set<string>();
    for (const from of [...source.topics.map(({ path }) => path), ...attachments]) {
      const [name, hash = ''] = [disk.relative(source.folder, from), hashAt(from)];
      const twin = disk.path.join(target.folder, name);
      const path = hashAt(twin) === hash ? twin : changes.freePath(twin);
      moves.set(from, path);
      if (hashAt(path) !== hash) {
        assertInFolder(disk, target, path);
        changes[isStillUsed ? 'copy' : 'move'](from, path);
        hashes.set(path, hash);
        written.add(from);
      } else if (!isStillUsed) changes.remove(from);
      if (path !== twin) changes.note('planNote.nameTaken', { name, newName: disk.relative(target.folder, path) });
    }
    const newName = (path: string): string => disk.relative(target.folder, moves.get(path) ?? path);
    const notes = source.topics.filter(({ path }) => written.has(path));
    for (const note of notes)
      settled.set(newName(note.path), { name: newName(note.path), title: fieldsOfNote(note).name });

    // Only the names that this folder's links could be mistaken for, so that many folders merge in linear time.
    const before = linkablesOf(source);
    const pathOf = (name: string): string => disk.path.join(source.folder, name);
    const rivals = before.flatMap(({ name, title }) => [`${title}.md`, name, newName(pathOf(name))]);
    const after = [...new Set(rivals)].flatMap((name) => settled.get(name) ?? []);
    const names = { folder: source.folder, newFolder: target.folder, before, after };
    const relink = relinker({ disk, home: catalogue.machine.home, moves, notes: names });
    for (const { path, content } of notes)
      if (content?.encoding === 'utf-8')
        changes.edit(moves.get(path) ?? path, (text) => relink(text, path), { keepsDate: true });
    const index = source.index.content?.text ?? [...firstIndexLines(changes, source), ''].join('\n');
    joinIndex(changes, target, relink(index, source.index.path), label);
    if (isStillUsed) changes.note('planNote.copied', { path: source.folder });
    else {
      changes.remove(source.index.path);
      changes.merges.set(real, realTarget);
      for (const [from, to] of moves) moved.set(from, to);
    }
  }
  if (moved.size > 0) followMoves(changes, moved);
}
