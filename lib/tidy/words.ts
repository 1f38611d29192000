// A note as Tidy compares it: its words, each with how much the note is about it.

import type { Content } from '../base/content';
import { EVERY_LANGUAGE } from '../document/lexicon/language';
import { bodyStartOf, fieldsOf } from '../document/parse';
import { COMMON_FEATURES, listFeatures } from '../document/similarity';
import { titleFrom } from '../edits/tidying/section';

export type Weights = ReadonlyMap<number, number>;

/** A note is judged by this many characters at its start. */
const MAX_LENGTH = 3000;
/** What a word of the file's name counts for, against one of the text. Its first word mostly names the subject. */
const IN_NAME = 4;
const FIRST_IN_NAME = 2;

/** Two letters may well be a subject, as in UI or DB. */
export const wordsIn = (text: string): number[] => listFeatures(text, 2).filter((word) => !COMMON_FEATURES.has(word));

/** "Never" or "always" in front of a name tells what kind of note it is, and not what it is about. */
const ORDER = new RegExp(
  `^(?:${EVERY_LANGUAGE.any('negations')}|(?=${EVERY_LANGUAGE.any('standingOpeners')}))\\S* `,
  'i',
);

/** The words of a file's name that can tell its subject. */
export const subjectIn = (name: string): string =>
  titleFrom(name)
    .replace(/\b\d+\b/g, '')
    .replace(ORDER, '');

export function weightsOf({ name, content }: { name: string; content: Content }): Weights {
  const [start, fields] = [bodyStartOf(content), fieldsOf(content)];
  const weights = new Map<number, number>();
  const add = (words: Iterable<number>, weight: number): void => {
    for (const word of words) weights.set(word, (weights.get(word) ?? 0) + weight);
  };
  add(wordsIn(content.text.slice(start, start + MAX_LENGTH)), 1);
  // Each repeat of a word says less than the one before.
  weights.forEach((count, word) => {
    if (count > 1) weights.set(word, Math.sqrt(count));
  });
  add(new Set(wordsIn(`${fields.name ?? ''}\n${fields.description ?? ''}`.slice(0, MAX_LENGTH))), 1);
  const named = wordsIn(subjectIn(name));
  add(named, IN_NAME);
  add(named.slice(0, 1), FIRST_IN_NAME);
  return weights;
}

/** A few texts cannot show which words are common, so they count as if there were this many more. */
const UNSEEN_TEXTS = 20;

/** The weight of a word that `count` of `total` texts hold: the fewer, the more it says. */
export const rarityOf = (count: number, total: number): number => Math.log((total + UNSEEN_TEXTS) / count);
