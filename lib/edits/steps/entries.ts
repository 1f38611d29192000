// What an index says of a note. People write things there that the note lacks, so they go wherever the note goes.

import { entriesOfGone, type Judge, lineNumbersOf, wordsOfEntry } from '../../document/edit/entries';
import { linkTarget } from '../../document/edit/links';
import { documentOf } from '../../document/model';
import type { Reference } from '../../document/references';
import { INDEX_NAME } from '../../loader/index-cut';
import { linkResolver } from '../../projects/link-targets';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { Environment } from '../../store/environment';
import { isSubIndex } from './index-lines';

export interface EntryWords {
  /** The label of the link that opens the entry, if one does. */
  label: string;
  /** The rest of its first line. */
  rest: string;
  /** The lines under it, without the indent that they share. */
  below: string[];
}

/** Returns a function that gives the judge for the references in the file `from`, once the notes `names` are gone. */
export function judgeWithout({ disk, machine }: Environment, folder: MemoryFolder, names: ReadonlySet<string>) {
  const meant = linkResolver(disk, folder.folder, machine.home, linkablesOf(folder));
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

/** Each entry that leaves the index or a sub-index when `notes` do. One that names several of them is the first one's. */
export function entriesOf(environment: Environment, folder: MemoryFolder, notes: readonly Topic[]): NoteEntry[] {
  const [names, paths] = [new Set(notes.map(({ name }) => name)), new Set(notes.map(({ path }) => path))];
  const meant = linkResolver(environment.disk, folder.folder, environment.machine.home, linkablesOf(folder));
  const judgeIn = judgeWithout(environment, folder, names);
  const naming = new Set(folder.links.filter(({ to }) => to && paths.has(to)).map(({ from }) => from));
  return [{ ...folder.index, name: INDEX_NAME }, ...folder.topics].flatMap(({ name, path, content }) => {
    if (!content || !naming.has(path) || names.has(name) || (name !== INDEX_NAME && !isSubIndex(content.text)))
      return [];
    const [document, judge] = [documentOf(content), judgeIn(name)];
    const { lines } = document;
    return entriesOfGone(document, judge).map((entry) => {
      const [, ...below] = lineNumbersOf(entry).map((line) => lines[line - 1]?.text ?? '');
      const indent = Math.min(...below.flatMap((line) => (line.trim() ? line.length - line.trimStart().length : [])));
      const isGone = (each: Reference): boolean => judge(each) === 'gone';
      const first = entry.references.find(isGone);
      return {
        ...wordsOfEntry(document, entry, isGone),
        below: below.map((line) => line.slice(indent)),
        name: (first && meant(first, name)?.name) ?? '',
        path,
        line: entry.line,
        bullet: entry.kind === 'item' && !entry.parent ? lines[entry.line - 1]?.prefix : undefined,
      };
    });
  });
}

/** An entry as a list item of another index, where the note is called `name`. */
export function entryLines({ label, rest, below }: EntryWords, name: string): string[] {
  const link = `[${label || name.replace(/\.md$/i, '')}](${linkTarget(name)})`;
  return [`- ${link}${rest && ` — ${rest}`}`, ...below.map((line) => line && `  ${line}`)];
}
