import { perContent } from '../base/content';
import { hashOf } from '../base/hash';
import { plainText } from '../document/edit/text-edits';
import type { Entry } from '../loader/types';
import type { MemoryFolder, Topic } from './memory-folder';

/** Git may check a text out with other line ends. */
const plainHash = perContent(({ text, encoding, hash }) =>
  encoding === 'utf-8' ? hashOf(plainText(text).trimEnd()) : hash,
);
const textOf = ({ content }: Pick<Entry, 'content'>): string | undefined => content && plainHash(content);
const nameOf = ({ name }: Topic): string => name.normalize('NFC');

/** How another folder's notes stand to those of the folder that Claude reads. Archived notes are on neither side. */
export function compareFolders(live: MemoryFolder, other: MemoryFolder) {
  const [ours = [], theirs = []] = [live, other].map(({ topics }) =>
    topics.filter((note) => !note.archived && note.content),
  );
  const byName = new Map(ours.map((note) => [nameOf(note), note]));
  const texts = new Set(live.topics.map(textOf));
  const archived = new Set(live.topics.flatMap((note) => (note.archived ? nameOf(note).replace(/^[^/]*\//, '') : [])));
  const [theirNames, theirTexts] = [new Set(theirs.map(nameOf)), new Set(theirs.map(textOf))];
  const missing = theirs.filter(
    (note) => !byName.has(nameOf(note)) && !texts.has(textOf(note)) && !archived.has(nameOf(note)),
  );
  const differing = theirs.flatMap((note) => {
    const own = byName.get(nameOf(note));
    return own && textOf(own) !== textOf(note) ? { live: own, other: note } : [];
  });
  return {
    /** The other folder's notes that the live one lacks, under any name, and has not archived. */
    missing,
    /** Notes of one name and two texts. */
    differing,
    onlyLive: ours.filter((note) => !theirNames.has(nameOf(note)) && !theirTexts.has(textOf(note))),
    /** How many of the other folder's notes the live one has, or has archived. */
    same: theirs.length - missing.length - differing.length,
    indexDiffers: textOf(live.index) !== textOf(other.index),
  };
}
