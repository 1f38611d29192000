// Words and names for a group of notes.

import { fold } from '../base/fold';
import { groupBy } from '../base/group-by';
import { fieldsOf } from '../document/parse';
import { featuresOf, shareIn } from '../document/similarity';
import { titleFrom } from '../edits/tidying/section';
import type { Note } from './suggestion';

const MAX_WORDS = 3;
/** One note says what another does if it has this share of its words. */
const SAME_SHARE = 0.6;

const wordsIn = (text: string): string[] =>
  [...new Set(fold(text).match(/\p{L}[\p{L}\p{M}\p{N}]+/gu))].filter(
    (word) => /^\w\w$/.test(word) || featuresOf(word).size > 0,
  );

/** The words that more than half of some texts have, in their order. */
function sharedWords(texts: readonly string[]): string[] {
  const words = groupBy(texts.flatMap(wordsIn), (word) => word);
  return [...words]
    .flatMap(([word, { length }]) => (length * 2 > texts.length && length > 1 ? word : []))
    .slice(0, MAX_WORDS);
}

/** What the notes' file names have in common. A word such as "no" is no subject by itself. */
export function sharedName(notes: readonly Note[]): string[] {
  const words = sharedWords(notes.map(({ file }) => titleFrom(file.name)));
  return words.some((word) => word.length > 2 || !/^\w+$/.test(word)) ? words : [];
}

export const largestOf = (notes: readonly Note[]): Note =>
  notes.reduce((a, b) => (b.file.content.size > a.file.content.size ? b : a));

/** Some words for a group's subject. */
export function subjectOf(notes: readonly Note[]): string {
  const words =
    sharedName(notes).join(' ') ||
    sharedWords(notes.map(({ file }) => fieldsOf(file.content).description ?? ''))
      .filter((word) => featuresOf(word).size > 0)
      .join(', ');
  return words || titleFrom(largestOf(notes).file.name);
}

export function sayTheSame(notes: readonly Note[]): boolean {
  const said = new Set(largestOf(notes).gist.body);
  return notes.every(({ gist }) => shareIn(new Set(gist.body), said) >= SAME_SHARE);
}
