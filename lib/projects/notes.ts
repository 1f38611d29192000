import { addToGroup } from '../base/group-by';
import type { NoteFields } from '../document/note';
import { fieldsOf } from '../document/parse';
import { INDEX_NAME } from '../loader/index-cut';
import type { Linkable } from './link-targets';
import type { MemoryFolder, Topic } from './memory-folder';
import type { Survey } from './survey';

export const fieldsOfNote = ({ content }: Pick<Topic, 'content'>): NoteFields => (content ? fieldsOf(content) : {});

export function linkablesOf({ topics }: MemoryFolder): Linkable[] {
  return [
    { name: INDEX_NAME },
    ...topics.map((note) => ({ name: note.name, title: fieldsOfNote(note).name, hasNamesake: note.hasNamesake })),
  ];
}

/** The note at `path` with its folder, if it is one. */
export function findNote(survey: Survey, path: string): { folder: MemoryFolder; note: Topic } | undefined {
  return survey.folders.flatMap((folder) => {
    const note = folder.topics.find((each) => each.path === path);
    return note ? [{ folder, note }] : [];
  })[0];
}

/** The names of the notes that each line of a folder's index leads to. */
export function targetsByLine({ index, links, topics }: MemoryFolder): Map<number, string[]> {
  const names = new Map(topics.map((note) => [note.path, note.name]));
  const targets = new Map<number, string[]>();
  for (const { from, to = '', line } of links) {
    const name = from === index.path && names.get(to);
    if (name) addToGroup(targets, line, name);
  }
  return targets;
}
