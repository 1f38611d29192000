// Texts are compared as sets of features: words where a script has spaces, and pairs of characters in Korean, Japanese
// and Chinese.

import { fold } from '../base/fold';
import { EVERY_LANGUAGE } from './lexicon/language';

/** Scrambles a number into 30 bits. */
export function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 2;
}

/** A text's features in order, with repeats and common words. A word counts from `minLength` letters on. */
export function listFeatures(source: string, minLength = 3): number[] {
  const text = fold(source);
  const features: number[] = [];
  let word = 0;
  let length = 0;
  let previous = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const isDigit = code >= 48 && code <= 57;
    if (isDigit || (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x2000)) {
      // Six letters stand for the word, which makes most inflections equal.
      if (length < 6 || isDigit) word = (Math.imul(word, 31) + code) | 0;
      length += isDigit ? 3 : 1;
      continue;
    }
    if (length >= minLength) features.push(mixed(word));
    if (length > 0) previous = 0;
    word = 0;
    length = 0;
    if (code >= 0x3040 && code <= 0xd7a3) {
      if (previous) features.push(mixed((previous << 16) | code));
      previous = code;
    } else if (code !== 32) previous = 0;
  }
  return features;
}

export const COMMON_FEATURES: ReadonlySet<number> = new Set(
  listFeatures(EVERY_LANGUAGE.phrases('insignificant').join()),
);

export function featuresOf(text: string): Set<number> {
  const features = new Set(listFeatures(text));
  for (const common of COMMON_FEATURES) features.delete(common);
  return features;
}

/** Shared features over all features. */
export function similarity(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared += 1;
  return shared / (a.size + b.size - shared || 1);
}

/** The share of `features` that a text has. */
export function shareIn(features: ReadonlySet<number>, text: ReadonlySet<number>): number {
  let shared = 0;
  for (const feature of features) if (text.has(feature)) shared += 1;
  return shared / (features.size || 1);
}
