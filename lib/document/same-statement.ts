// Whether two notes state one thing. It errs towards "no": "with tabs" and "with spaces" differ by a single word.

import type { Content } from '../base/content';
import { fold } from '../base/fold';
import { EVERY_LANGUAGE } from './lexicon/language';
import { bodyStartOf } from './parse';
import { featuresOf, similarity } from './similarity';

/** A note's body, and the line in which it states its point ahead of the reasons. */
interface NoteWords {
  lead: string;
  body: string;
}

/** Notes are compared in pairs, and so only by this many characters at their start. */
const MAX_LENGTH = 20_000;

export function noteWordsOf(content: Content): NoteWords {
  const body = content.text.slice(bodyStartOf(content), bodyStartOf(content) + MAX_LENGTH);
  return { body, lead: /^[^\s#].*/m.exec(body)?.[0] ?? '' };
}

/** Of two leads, the shorter has at least this share of the other's words. */
const LEAD_SHARE = 0.6;
/** Bodies with this many words may differ in a few, but their leads must still be close. */
const LONG = { features: 25, body: 0.8, lead: 0.8 };

export const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const exactPartsOf = (text: string): string =>
  [text.match(/\d+|`[^`\n]+`/g) ?? [], EVERY_LANGUAGE.matches('negations', text).length].join();

/** "pnpm, not npm" and "npm, not pnpm" have the same words. */
function haveOneOrder(a: string, b: string): boolean {
  const [first, second] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  return [...first].filter((word) => second.has(word)).join() === [...second].filter((word) => first.has(word)).join();
}

/** Whether one text only adds words to the other. */
function onlyAdds(a: string, b: string): boolean {
  const [few = new Set<number>(), many = few] = [featuresOf(a), featuresOf(b)].sort((x, y) => x.size - y.size);
  return few.size >= 3 && few.size >= many.size * LEAD_SHARE && [...few].every((feature) => many.has(feature));
}

/** Most texts differ at once, so their first lines are compared before the rest. */
function haveSameLetters(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((text) => lettersOf(text.split('\n', 1)[0] ?? ''));
  return (first.startsWith(second) || second.startsWith(first)) && lettersOf(a) === lettersOf(b);
}

export function stateTheSame(a: NoteWords, b: NoteWords): boolean {
  if (haveSameLetters(a.body, b.body)) return a.lead !== '';
  if (exactPartsOf(a.lead) !== exactPartsOf(b.lead) || !haveOneOrder(a.lead, b.lead)) return false;
  // A line such as "Style rules:" only opens a list.
  const opensList = [a, b].some(({ lead }) => /[:：]\W*$/.test(lead));
  if (!opensList && onlyAdds(a.lead, b.lead)) return true;
  const features = featuresOf(a.body);
  return (
    features.size >= LONG.features &&
    similarity(features, featuresOf(b.body)) >= LONG.body &&
    similarity(featuresOf(a.lead), featuresOf(b.lead)) >= LONG.lead
  );
}
