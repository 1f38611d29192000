import { mergeIndex } from '../../document/diff/merge-index';
import { removeLinks } from '../../document/edit/entries';
import { INDEX_NAME } from '../../loader/index-cut';
import { compareFolders } from '../../projects/compare-folders';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { attachmentsOf } from './attachments';
import type { ChangeSet } from './change-set';
import { judgeWithout } from './entries';
import { addToIndex, linesOfNotes } from './folder-edits';
import { assertInFolder, assertMovable, assertUnlocked } from './locks';
import { relinker } from './relink';

/** Adds to the live index what the other says of `added`, and its prose. Entries that the live one has keep their words. */
function joinIndex(
  changes: ChangeSet,
  { live, other, added }: { live: MemoryFolder; other: MemoryFolder; added: readonly Topic[] },
  relink: (text: string, from: string) => string,
): void {
  const { catalogue } = changes;
  const { index } = other;
  const hasIndex = changes.text(live.index.path) !== undefined;
  if (index.content?.encoding !== 'utf-8') {
    if (hasIndex && added.length > 0) addToIndex(changes, live, linesOfNotes(changes, added));
    return;
  }
  if (!hasIndex && live.topics.length > 0) addToIndex(changes, live, []);
  const copied = new Set(added);
  const rest = new Set(other.topics.flatMap((note) => (copied.has(note) ? [] : note.name)));
  const theirs = relink(removeLinks(index.content.text, judgeWithout(catalogue, other, rest)(INDEX_NAME)), index.path);
  const ours = changes.text(live.index.path);
  if (ours === undefined) changes.write(live.index.path, theirs, { datesFrom: index.path });
  else changes.edit(live.index.path, () => mergeIndex({ base: '', ours, theirs }).text, { keepsDate: true });
}

/**
 * Copies into `live` the notes of another copy of the same memory that it lacks. A note that both have stays as it is,
 * unless `take` names it. The other folder is not changed.
 */
export function copyNotes(changes: ChangeSet, other: MemoryFolder, live: MemoryFolder, take: string[] = []): void {
  const { catalogue, disk } = changes;
  assertUnlocked(catalogue, live.index);
  const { missing, differing, indexDiffers } = compareFolders(live, other);
  const taken = differing.filter((pair) => take.includes(pair.other.name));
  const twinOf = (path: string): string => disk.path.join(live.folder, disk.relative(other.folder, path));
  const attachments = attachmentsOf(disk, other).filter(
    (path) =>
      disk.realPath(path) === disk.path.join(disk.realPath(other.folder), disk.relative(other.folder, path)) &&
      disk.content(path) &&
      !changes.isTaken(twinOf(path)),
  );
  const moves = new Map([other.index, ...other.topics].map(({ path }) => [path, twinOf(path)]));
  for (const from of [...missing.map(({ path }) => path), ...attachments]) {
    const to = changes.freePath(twinOf(from));
    assertInFolder(disk, live, to);
    changes.copy(disk.realPath(from), to);
    moves.set(from, to);
  }
  for (const { live: own, other: note } of taken) {
    assertMovable(catalogue, own);
    changes.copy(note.realPath, own.path);
    moves.set(note.path, own.path);
  }
  const relink = relinker({ disk, home: catalogue.machine.home, moves });
  for (const { path, content } of [...missing, ...taken.map((pair) => pair.other)])
    if (content?.encoding === 'utf-8') changes.edit(moves.get(path) ?? path, (text) => relink(text, path));
  if (indexDiffers) joinIndex(changes, { live, other, added: missing }, relink);
  if (differing.length > taken.length) changes.note('copies.keptLive', { count: differing.length - taken.length });
}
