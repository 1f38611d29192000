import { proseReferences } from '../../document/edit/entries';
import { labelOf, linkTarget } from '../../document/edit/links';
import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { INDEX_NAME } from '../../loader/index-cut';
import type { MemoryFolder } from '../../projects/memory-folder';
import { fieldsOfNote, linkablesOf } from '../../projects/notes';
import type { Environment } from '../../store/environment';
import { type Moves, relinker, resolverIn } from '../steps/relink';
import { titleFrom } from './section';

export type Redirect = (text: string, from: string, to: string) => string;

interface Destinations {
  folder: MemoryFolder;
  /** Where the words of each note are afterwards, by its path. */
  places: Moves;
  /** The title that a note's words stand under there. */
  titles: ReadonlyMap<string, string>;
}

/**
 * Returns a function that keeps the links of a text alive which stood in the note `from`, and will stand in the file `to`.
 * A link to words that end up in the same file becomes their title. Across the folder's edge, only a Markdown link works.
 */
export function redirector(environment: Environment, { folder, places, titles }: Destinations): Redirect {
  const { disk, machine } = environment;
  const nameOf = (path: string): string => disk.relative(folder.folder, path);
  const isInside = (path: string): boolean => disk.contains(folder.folder, path);
  const files = linkablesOf(folder);
  const meant = resolverIn(environment, folder, files);
  const pathOf = (name: string): string => disk.path.join(folder.folder, name);
  const stays = files.filter(({ name }) => (places.get(pathOf(name)) ?? pathOf(name)) === pathOf(name));
  const arrivals = folder.topics.flatMap((note) => {
    const place = places.get(note.path);
    if (!place || place === note.path || !isInside(place)) return [];
    return { name: nameOf(place), title: titles.has(note.path) ? undefined : fieldsOfNote(note).name };
  });
  const notes = { folder: folder.folder, before: files, after: [...arrivals, ...stays] };
  const relink = relinker({ disk, home: machine.home, moves: places, notes });

  return (text, from, to) => {
    const document = new MemoryDocument(text);
    const isCode = document.codeTest();
    const edits = proseReferences(document).flatMap((reference): TextEdit[] => {
      const { style, markup, target } = reference;
      const name = meant(reference, nameOf(from))?.name;
      if (name === undefined || reference.start < document.bodyStart) return [];
      // Claude knows its index by name, wherever that is said.
      if (name === INDEX_NAME && !markup) return [];
      const path = pathOf(name);
      const place = places.get(path) ?? path;
      const ticks = Number(text[reference.start - 1] === '`' && text[reference.end] === '`');
      const [start, end] = markup ?? [reference.start - ticks, reference.end + ticks];
      // A name within a command, a definition's label, or a name with a Japanese sentence clinging to it must stay whole.
      const isWhole = markup
        ? text[end - 1] === ')' || style === 'wikilink'
        : name.endsWith(disk.path.basename(target));
      if (!isWhole || (!ticks && isCode(reference.start))) return [];
      const label = labelOf(text, reference);
      const hasOwnLabel = reference.label && !(label === disk.path.basename(target, '.md') && /[_-]/.test(label));
      const words = hasOwnLabel ? label : (titles.get(path) ?? titleFrom(name));
      if (place === to && titles.has(path)) return [{ start, end, text: hasOwnLabel ? words : `“${words}”` }];
      if (isInside(place) && isInside(to)) return [];
      const link = `[${hasOwnLabel ? words : words.replace(/[[\]]/g, '\\$&')}](${linkTarget(disk.relative(disk.path.dirname(from), path))})`;
      return [{ start: text[start] === '!' ? start + 1 : start, end, text: link }];
    });
    return relink(applyEdits(text, edits), from, to);
  };
}
