// A text that cannot be sent yet may have taken in the notes that go. So their deletion waits for it, and the index
// that the remote gets lists just the notes that the remote will have.

import { mergeIndex } from '../document/diff/merge-index';
import { removeLines } from '../document/edit/text-edits';
import { MemoryDocument } from '../document/model';
import { INDEX_NAME } from '../loader/index-cut';
import { arrives, leaves, type Merged } from './merge-pairs';
import type { TextOf } from './pairs';
import { blobOf } from './repository';
import type { Held } from './state';

/** An index without the entries that lead only to `names`. On another machine they would be dead, and get repaired away. */
function withoutEntries(text: string, names: ReadonlySet<string>): string {
  const isHeld = ({ target }: { target: string }): boolean => names.has(target.replace(/^\.\//, '').normalize('NFC'));
  const lines = new MemoryDocument(text).entries.flatMap(({ references, line, lastLine }) =>
    line === lastLine && references.length > 0 && references.every(isHeld) ? line : [],
  );
  return removeLines(text, lines);
}

/** `files`, where the index that arrives brings no entry of those of `names` that go. */
export function withoutEntriesOf(files: Merged[], names: ReadonlySet<string>, textOf: TextOf): Merged[] {
  const gone = new Set(files.flatMap(({ name, result }) => (names.has(name) && !result ? name : [])));
  return files.map((file) => {
    if (gone.size === 0 || file.name !== INDEX_NAME || !file.result || !arrives(file)) return file;
    const text = file.text ?? textOf(file.result);
    const rest = text && withoutEntries(text, gone);
    return rest === undefined ? file : { ...file, text: rest, result: blobOf(rest) };
  });
}

/** Sets apart the deletions that wait. A move takes a name away too, and waits for the index that follows it. */
export function withoutWaiting(all: Merged[], held: ReadonlyMap<Merged, Held>, textOf: TextOf) {
  const unsent = all.filter((file) => file.isConflict || held.get(file)?.side === 'here');
  const isIndexUnsent = unsent.some(({ name }) => name === INDEX_NAME);
  const isMoved = (file: Merged): boolean =>
    !!file.theirs && file.name !== file.theirs.name && !file.isConflict && !held.has(file);
  const isWaiting = (file: Merged): boolean =>
    file.result ? isIndexUnsent && isMoved(file) : unsent.length > 0 && leaves(file);
  const [waiting, files] = [all.filter(isWaiting), all.filter((file) => !isWaiting(file))];
  // The remote keeps a note that was renamed here under its old name.
  const unmoved = unsent.filter(({ name, theirs }) => name !== theirs?.name);
  const staying = new Set([...waiting, ...unmoved].flatMap(({ theirs }) => theirs?.name ?? []));
  const missing = new Set(unmoved.map(({ name }) => name));
  const index = files.find((file) => file.name === INDEX_NAME && leaves(file) && !file.isConflict);
  if (index?.result && staying.size + missing.size > 0) {
    const ours = withoutEntries(index.text ?? textOf(index.result) ?? '', missing);
    const theirs = staying.size > 0 ? index.theirs && textOf(index.theirs.blob) : undefined;
    // The remote keeps its own entries of the notes that stay.
    index.outgoing = theirs ? mergeIndex({ base: theirs, ours, theirs }, 'ours', staying).text : ours;
  }
  return { files, waiting };
}
