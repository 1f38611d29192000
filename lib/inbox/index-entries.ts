// Keeps an index true to the notes that a rejection removes or brings back, where no hunk of the change does.

import path from 'node:path';
import { remembered } from '../base/remembered';
import { proseReferences, removeLinks } from '../document/edit/entries';
import { returnEntries } from '../document/edit/return-entries';
import { countLines } from '../document/lines';
import { MemoryDocument } from '../document/model';
import type { Reference } from '../document/references';
import { historyOf, type Version } from '../history/versions';
import { INDEX_NAME } from '../loader/index-cut';
import { linkResolver } from '../projects/link-targets';
import type { Environment } from '../store/environment';
import { storedText } from '../store/objects';
import type { FileChange } from './file-change';
import { PAIR_MS } from './group';

/** Each note by its present path, with the change that made or deleted it. */
type Notes = ReadonlyMap<string, FileChange>;

function indexIn({ disk, machine, store }: Environment, folder: string, notes: Notes) {
  const own = [...notes.keys()].map((note) => disk.relative(folder, note));
  const names = [...new Set([...disk.list(folder), ...own])].map((name) => ({ name, file: path.join(folder, name) }));
  const find = linkResolver(disk, folder, machine.home, names);
  const noteOf = (reference: Reference): string | undefined => find(reference, INDEX_NAME)?.file;
  const notesIn = remembered((text: string) => new Set(proseReferences(new MemoryDocument(text)).map(noteOf)));
  const textAt = remembered((hash?: string | null) => storedText(store.dataDir, hash) ?? '');
  return {
    noteOf,
    versions: historyOf(store, path.join(folder, INDEX_NAME))?.versions ?? [],
    textOf: (version?: Version): string => textAt(version?.hash),
    lists: (text: string, note: string): boolean => notesIn(text).has(note),
  };
}

/** Takes out entries that were reworded, moved or kept since, and would lead nowhere. One older than its note stays. */
export function withoutEntries(environment: Environment, folder: string, text: string, notes: Notes): string {
  const { noteOf, versions, textOf, lists } = indexIn(environment, folder, notes);
  const isOlder = (note: string, { at }: FileChange): boolean =>
    lists(textOf(versions.findLast((each) => each.by === 'first' || each.at < at - PAIR_MS)), note);
  const listed = [...notes].filter(([note, change]) => lists(text, note) && !isOlder(note, change));
  const gone = new Set(listed.map(([note]) => note));
  const judge = (reference: Reference) => {
    const note = noteOf(reference);
    return note === undefined ? undefined : gone.has(note) ? 'gone' : 'live';
  };
  const without = removeLinks(text, judge);
  // Lines that stand indented under an entry are text of their own.
  return countLines(text) - countLines(without) > gone.size ? removeLinks(text, judge, { keepWords: true }) : without;
}

/** Puts back the entries that left with the notes. A note that had none gets none. */
export function withEntries(environment: Environment, folder: string, text: string, notes: Notes): string {
  const { noteOf, versions, textOf, lists } = indexIn(environment, folder, notes);
  return [...notes].reduce((index, [note, { since }]) => {
    if (lists(index, note)) return index;
    const at = versions.findLastIndex(
      (each, position) => each.at >= since - PAIR_MS && lists(textOf(versions[position - 1]), note),
    );
    if (at < 0) return index;
    const [listing, without] = [textOf(versions[at - 1]), textOf(versions[at])];
    const returns = (reference: Reference): boolean => noteOf(reference) === note;
    return returnEntries(index, { listing, without, returns, versions: [listing] });
  }, text);
}
