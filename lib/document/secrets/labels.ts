// The words that people put beside a secret, in every language, as parts of patterns.

import { EVERY_LANGUAGE } from '../lexicon/language';
import type { List } from '../lexicon/lexicon';
import { sourceOf } from '../lexicon/phrases';

/** Hangul, kana and accents can be saved decomposed. */
export function labelsOf(list: List, isWhole = false): string {
  const phrases = EVERY_LANGUAGE.phrases(list);
  const decomposed = phrases.map((each) =>
    typeof each === 'string' ? each.normalize('NFD') : new RegExp(each.source.normalize('NFD')),
  );
  return sourceOf([...new Set([...phrases, ...decomposed])], isWhole);
}

export const PASSWORD = labelsOf('passwordLabels');
export const TOKEN = labelsOf('tokenLabels');
export const LOGIN = labelsOf('loginLabels', true);

/** Names that are plainly an account's. */
export const ACCOUNT = String.raw`[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,30}|admin\w{0,10}|root|test\w{0,10}|demo\w{0,10}`;

const PUBLIC_NAME = new RegExp(String.raw`${labelsOf('publicNames')}[ _-]?$|\barn:[\w:/-]{0,70}$`, 'i');

/** Whether the words before `offset` name something that is meant to be seen, such as `NEXT_PUBLIC_MAPS_KEY`. */
export const isPublicAt = (text: string, offset: number): boolean =>
  PUBLIC_NAME.test(text.slice(Math.max(0, offset - 80), offset));
