import { Refusal } from '../../base/refusal';
import { noteText } from '../../document/edit/frontmatter-edit';
import { appendBlock, linesOf } from '../../document/edit/text-edits';
import { readFrontmatter } from '../../document/frontmatter';
import { readIndex } from '../../loader/auto-memory';
import { cutIndexText, INDEX_NAME } from '../../loader/index-cut';
import { type MemoryFolder, readMemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote, linkablesOf } from '../../projects/notes';
import type { Workspace } from '../../workspace/workspace';
import { assertInFolder } from './archive';
import type { ChangeSet } from './change-set';
import { addToIndex, firstIndexLines } from './folder-edits';
import { indexLine } from './index-lines';
import { assertMovable, assertUnlocked } from './locks';
import { nameFrom } from './names';
import { relinker } from './relink';

export interface MergeSource {
  folder: MemoryFolder;
  /** The project that the notes come from. It names their sub-index, if they need one. */
  label: string;
}

/** Any folder as a memory folder, also one that no project uses yet. */
export function memoryFolderAt({ disk, machine }: Workspace, folder: string): MemoryFolder {
  return readMemoryFolder(disk, machine.home, { folder, index: readIndex(disk, folder) });
}

/** Joins an index's text to the target's. Where that would pass the cut, it becomes a linked sub-index instead. */
function joinIndex(changes: ChangeSet, workspace: Workspace, target: MemoryFolder, text: string, label: string): void {
  const { path } = changes.disk;
  if (changes.text(target.index.path) === undefined) addToIndex(changes, workspace, target, []);
  const own = changes.text(target.index.path) ?? '';
  const known = new Set(linesOf(own));
  const fresh = linesOf(text).filter((line) => !known.has(line) || !/^(?:[-*+] .*\.md|# )/.test(line));
  const block = fresh.join('\n').trim();
  if (block === '') return;
  const joined = own === '' ? text : appendBlock(own, block);
  if (!cutIndexText(joined).meter.cut && (own === '' || !readFrontmatter(text))) {
    changes.write(target.index.path, joined);
    return;
  }
  const file = changes.freePath(path.join(target.folder, `index-${nameFrom(label)}.md`));
  const fields = { name: path.basename(file, '.md'), description: `${label} (${INDEX_NAME})` };
  changes.write(file, readFrontmatter(text) ? text : noteText({ ...fields, type: 'reference' }, text));
  addToIndex(changes, workspace, target, [indexLine(path.basename(file), fields)]);
  changes.note('planNote.subIndex', { label, path: file });
}

/**
 * Moves every note of `sources` into `target` and joins the indexes. An identical note is kept once; another of the
 * same name gets a number, and its links follow.
 */
export function mergeFolders(
  changes: ChangeSet,
  workspace: Workspace,
  sources: readonly MergeSource[],
  target: MemoryFolder,
): void {
  const { disk } = changes;
  const realTarget = disk.realPath(target.folder);
  const hashes = new Map(target.topics.map((note) => [note.name, note.content?.hash]));
  const settled = new Map(linkablesOf(target).map((file) => [file.name, file]));
  const seen = new Set([realTarget]);
  assertUnlocked(workspace, target.index);

  for (const { folder: source, label } of sources) {
    const real = disk.realPath(source.folder);
    if (seen.has(real) || (source.topics.length === 0 && !disk.exists(source.index.path))) continue;
    seen.add(real);
    if (disk.contains(real, realTarget) || disk.contains(realTarget, real))
      throw new Refusal(409, 'refused.nestedFolders', { path: source.folder, target: target.folder });
    assertUnlocked(workspace, source.index);

    const moves = new Map<string, string>();
    const moved = source.topics.filter((note) => {
      assertMovable(workspace, note);
      if (hashes.get(note.name) === note.content?.hash) {
        changes.remove(note.path);
        return false;
      }
      const path = changes.freePath(disk.path.join(target.folder, note.name));
      const name = disk.relative(target.folder, path);
      assertInFolder(disk, target, path);
      changes.move(note.path, path);
      moves.set(note.name, name);
      hashes.set(name, note.content?.hash);
      settled.set(name, { name, title: fieldsOfNote(note).name });
      if (name !== note.name) changes.note('planNote.nameTaken', { name: note.name, newName: name });
      return true;
    });

    // Only the names that this folder's links could be mistaken for, so that many folders merge in linear time.
    const before = { folder: source.folder, files: linkablesOf(source) };
    const rivals = before.files.flatMap(({ name, title }) => [`${title}.md`, name, moves.get(name) ?? name]);
    const after = { folder: target.folder, files: [...new Set(rivals)].flatMap((name) => settled.get(name) ?? []) };
    const relink = relinker(disk, workspace.machine.home, before, after, moves);
    for (const { name, content } of moved) {
      const path = disk.path.join(target.folder, moves.get(name) ?? name);
      if (content?.encoding === 'utf-8') changes.edit(path, (text) => relink(text, name), { keepsDate: true });
    }
    const index = source.index.content?.text ?? [...firstIndexLines(source), ''].join('\n');
    joinIndex(changes, workspace, target, relink(index, INDEX_NAME), label);
    changes.remove(source.index.path);
  }
}
