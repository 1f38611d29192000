// What a line says that it counts.
import type { StatedValue } from '../../document/claims/values';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { phrasesOf } from '../../document/lexicon/phrases';
import { stemsOf } from './anchor';

const NOUNS = /^\**(?:[ -]|(?=\p{Lo}))\**((?:[\p{L}.][\p{L}\d.]*[ -]?){1,3})/u;
const COUNTER = new RegExp(`^ ?${EVERY_LANGUAGE.any('counters')}`);
const LABEL = /((?:\p{L}+ ?){1,2})[*`/]* ?(?:\(|[:：|][\s*]*)$/u;

/** The words for what is counted: those after the number, or the label or column of a number that stands alone. */
export function nounsOf({ before, after, column }: StatedValue): string | undefined {
  if (/^\**\s*(?:[)|]|$)/.test(after)) return [LABEL.exec(before)?.[1], column].join(' ').trim() || undefined;
  // In Korean, Japanese and Chinese, the noun stands before the number as often as after its counter.
  const counter = !EVERY_LANGUAGE.has('units', after.trimStart()) && COUNTER.exec(after)?.[0];
  if (counter)
    return (/^(?:(?: \p{L}+){1,2}|[\p{sc=Han}\p{sc=Katakana}ー]+)/u.exec(after.slice(counter.length)) ??
      /\p{L}+ ?$/u.exec(before) ?? [counter])[0].trim();
  const words = NOUNS.exec(after)?.[1]?.replace(/\.(?: .*|$)/, '');
  if (!words || EVERY_LANGUAGE.has('units', words)) return undefined;
  const [ending] = EVERY_LANGUAGE.matches('afterNouns', words);
  return words.slice(0, ending?.index).trim() || undefined;
}

const PARTS = EVERY_LANGUAGE.lexicons.map(({ words }) => phrasesOf(words.programParts).map(String));
const IN_ENGLISH = PARTS.find((list) => /^\w/.test(list[0] ?? '')) ?? [];

/** The parts of a program that some nouns name, as code calls them. */
export function partsIn(nouns: string): string[] {
  const stems = stemsOf(nouns);
  return IN_ENGLISH.filter(
    (part, at) =>
      stems.includes(part) || PARTS.some((list) => list !== IN_ENGLISH && list[at] && nouns.includes(list[at])),
  );
}
