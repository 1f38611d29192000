// What an index says of a note. People write things there that the note lacks, so they go wherever the note goes.

import {
  entriesOfGone,
  itemsOfGone,
  type Judge,
  lineNumbersOf,
  sharedItems,
  wordsOfEntry,
  wordsOfItem,
} from '../../document/edit/entries';
import { withoutItems } from '../../document/edit/line-items';
import { linkTarget } from '../../document/edit/links';
import { documentOf, type MemoryDocument } from '../../document/model';
import type { Entry } from '../../document/outline';
import type { Reference } from '../../document/references';
import { INDEX_NAME } from '../../loader/index-cut';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { Environment } from '../../store/environment';
import { isSubIndex } from './index-lines';
import { resolverIn } from './relink';

export interface EntryWords {
  /** The label of the link that opens the entry, if one does. */
  label: string;
  /** The rest of its first line. */
  rest: string;
  /** The lines under it, without the indent that they share. */
  below: string[];
}

/** Returns a function that gives the judge for the references in the file `from`, once the notes `names` are gone. */
export function judgeWithout(environment: Environment, folder: MemoryFolder, names: ReadonlySet<string>) {
  const meant = resolverIn(environment, folder);
  const archived = new Set(folder.topics.flatMap((note) => (note.archived ? note.name : [])));
  return (from: string): Judge =>
    (reference) => {
      const name = meant(reference, from)?.name;
      if (name !== undefined && names.has(name)) return 'gone';
      return name === undefined || name === INDEX_NAME || archived.has(name) ? undefined : 'live';
    };
}

/** An entry with its place, and the name of the note that it is about. */
export interface NoteEntry extends EntryWords {
  name: string;
  path: string;
  line: number;
  /** What stands before the words of a list item. */
  bullet?: string;
}

function linesBelow({ lines }: MemoryDocument, entry: Entry): string[] {
  const [, ...below] = lineNumbersOf(entry).map((line) => lines[line - 1]?.text ?? '');
  const indent = Math.min(...below.flatMap((line) => (line.trim() ? line.length - line.trimStart().length : [])));
  return below.map((line) => line.slice(indent));
}

/**
 * Each entry that leaves the index or a sub-index when `notes` do. On a shared line, each item is its own note's. Whatever
 * else leaves with such a line is the first note's.
 */
export function entriesOf(environment: Environment, folder: MemoryFolder, notes: readonly Topic[]): NoteEntry[] {
  const [names, paths] = [new Set(notes.map(({ name }) => name)), new Set(notes.map(({ path }) => path))];
  const meant = resolverIn(environment, folder);
  const judgeIn = judgeWithout(environment, folder, names);
  const naming = new Set(folder.links.filter(({ to }) => to && paths.has(to)).map(({ from }) => from));
  return [{ ...folder.index, name: INDEX_NAME }, ...folder.topics].flatMap(({ name, path, content }) => {
    if (!content || !naming.has(path) || names.has(name) || (name !== INDEX_NAME && !isSubIndex(content.text)))
      return [];
    const [document, judge] = [documentOf(content), judgeIn(name)];
    const isGone = (each: Reference): boolean => judge(each) === 'gone';
    const whole = new Set(entriesOfGone(document, judge));
    return document.entries.flatMap((entry): NoteEntry[] => {
      const first = entry.references.find(isGone);
      if (!first) return [];
      const bullet = entry.kind === 'item' && !entry.parent ? document.lines[entry.line - 1]?.prefix : undefined;
      const placeOf = (link: Reference) => ({ name: meant(link, name)?.name ?? '', path, line: entry.line, bullet });
      const items = sharedItems(document, entry);
      const leaving = itemsOfGone(items, judge).filter(({ link }) => link !== first || !whole.has(entry));
      const own = leaving.map((item) => ({ ...wordsOfItem(document.text, item), below: [], ...placeOf(item.link) }));
      if (!whole.has(entry)) return own;
      const words = wordsOfEntry(document, entry, isGone, withoutItems(items, leaving));
      return [{ ...words, below: linesBelow(document, entry), ...placeOf(first) }, ...own];
    });
  });
}

/** An entry as a list item of another index, where the note is called `name`. */
export function entryLines({ label, rest, below }: EntryWords, name: string): string[] {
  const link = `[${label || name.replace(/\.md$/i, '')}](${linkTarget(name)})`;
  return [`- ${link}${rest && ` — ${rest}`}`, ...below.map((line) => line && `  ${line}`)];
}
