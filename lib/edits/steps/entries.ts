// What an index says of a note. People write things there that the note lacks, so they go wherever the note goes.

import { entriesOfGone, type Judge, lineNumbersOf, wordsOfEntry } from '../../document/edit/entries';
import { linkTarget } from '../../document/edit/links';
import { documentOf } from '../../document/model';
import { INDEX_NAME } from '../../loader/index-cut';
import { linkResolver } from '../../projects/link-targets';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { Workspace } from '../../workspace/workspace';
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
export function judgeWithout({ disk, machine }: Workspace, folder: MemoryFolder, names: ReadonlySet<string>) {
  const meant = linkResolver(disk, folder.folder, machine.home, linkablesOf(folder));
  const archived = new Set(folder.topics.flatMap((note) => (note.archived ? note.name : [])));
  return (from: string): Judge =>
    (reference) => {
      const name = meant(reference, from)?.name;
      if (name !== undefined && names.has(name)) return 'gone';
      return name === undefined || name === INDEX_NAME || archived.has(name) ? undefined : 'live';
    };
}

/** The words of each entry that leaves the index or a sub-index when a note does. */
export function entriesOf(workspace: Workspace, folder: MemoryFolder, note: Topic): EntryWords[] {
  const judgeIn = judgeWithout(workspace, folder, new Set([note.name]));
  const naming = new Set(folder.links.filter(({ to }) => to === note.path).map(({ from }) => from));
  return [{ ...folder.index, name: INDEX_NAME }, ...folder.topics].flatMap(({ name, path, content }) => {
    if (!content || !naming.has(path) || name === note.name || (name !== INDEX_NAME && !isSubIndex(content.text)))
      return [];
    const [document, judge] = [documentOf(content), judgeIn(name)];
    return entriesOfGone(document, judge).map((entry) => {
      const [, ...below] = lineNumbersOf(entry).map((line) => document.lines[line - 1]?.text ?? '');
      const indent = Math.min(...below.flatMap((line) => (line.trim() ? line.length - line.trimStart().length : [])));
      const words = wordsOfEntry(document, entry, (each) => judge(each) === 'gone');
      return { ...words, below: below.map((line) => line.slice(indent)) };
    });
  });
}

/** An entry as a list item of another index, where the note is called `name`. */
export function entryLines({ label, rest, below }: EntryWords, name: string): string[] {
  const link = `[${label || name.replace(/\.md$/i, '')}](${linkTarget(name)})`;
  return [`- ${link}${rest && ` — ${rest}`}`, ...below.map((line) => line && `  ${line}`)];
}
