import { matchesOf } from '../../base/matches';
import { lineCounter, withLineFeeds } from '../lines';
import { placedSecrets } from './contexts';
import { KnownSecrets, NO_SECRETS, type Range } from './known';
import { labelledSecrets } from './labelled';
import { maskRanges } from './mask-data';
import { privateKeys, urlPasswords, vendorTokens } from './shapes';
import type { Search, Span } from './span';

export { fingerprintsOf, isDistinctive, KnownSecrets, NO_SECRETS, type Range } from './known';
export { MASK, maskRanges } from './mask-data';
export type { SecretKind } from './span';

/** `start` and `end` are the offsets of the value alone, without its label or quotes. */
interface Secret extends Span {
  line: number;
}

const PLAIN_SEARCH: Search = { test: (pattern, text) => pattern.test(text), matchesOf };

/** Some ranges in order. One that overlaps an earlier one is left out, and makes that one longer. */
export function joinOverlaps<Each extends Range>(ranges: Each[]): Each[] {
  const joined: Each[] = [];
  for (const range of ranges.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && range.start < last.end) last.end = Math.max(last.end, range.end);
    else joined.push(range);
  }
  return joined;
}

/** Vendor tokens, private keys, passwords in URLs and labelled passwords, in order and without overlaps. */
export function findSecrets(source: string, skim: Search = PLAIN_SEARCH): Secret[] {
  const text = withLineFeeds(source).replaceAll('\u00A0', ' ').replaceAll('\u202F', ' ').replaceAll('\u3000', ' ');
  const spans = [
    ...privateKeys(text),
    ...vendorTokens(text, skim),
    ...urlPasswords(text),
    ...labelledSecrets(text, skim),
    ...placedSecrets(text, skim),
  ];
  if (spans.length === 0) return [];
  const lineAt = lineCounter(text);
  return joinOverlaps(spans).map((span) => ({ ...span, line: lineAt(span.start) }));
}

/** The values that `findSecrets` finds in a text, each once. */
export function secretValues(text: string, secrets: readonly Range[] = findSecrets(text)): string[] {
  return [...new Set(secrets.map(({ start, end }) => text.slice(start, end)))];
}

/**
 * Of a text's secrets, only this many are also looked for where they have no label. Every thread holds them in each of
 * their spellings, and every hook reads their fingerprints.
 */
export const MAX_FOLLOWED_VALUES = 2000;

/** The values of a text's secrets that are masked wherever they stand. */
export function followedValues(text: string, secrets: readonly Range[] = findSecrets(text)): string[] {
  const values = new Set<string>();
  for (const { start, end } of secrets) if (values.add(text.slice(start, end)).size === MAX_FOLLOWED_VALUES) break;
  return [...values];
}

/** The text with its own secrets and the `known` ones as dots, wherever they stand. */
export function maskSecrets(text: string, known = NO_SECRETS, secrets: readonly Range[] = findSecrets(text)): string {
  const repeats = new KnownSecrets(followedValues(text, secrets)).findIn(text);
  return maskRanges(text, [...secrets, ...repeats, ...known.findIn(text)]);
}
