// Turns a lexicon's lists into patterns. A phrase matches in any letter case. In Latin and Cyrillic letters it matches
// whole words. In Korean, Japanese and Chinese it matches within words too, and its spaces may be missing.
//
//   (a|b)  one of these     [s]  optional       *  more letters     ?  any character    …  a few characters
//   WORD   any word         #    a number       ~  marks, spaces    ^ $  the text's ends    < >  a word's ends
//   !due to   an exception: the phrase "due" of the same list does not count there
import type { Words } from './lexicon';

const LETTER = String.raw`\w\u00c0-\u00d6\u00d8-\u024f\u0400-\u04ff`;
/** Punctuation, a space or an emoji. `\W` will not do, since it matches Hangul, kana and kanji too. */
export const NO_LETTER = String.raw`[^\w\u00c0-\u1fff\u3040-\ud7ff]`;

const TOKENS: Record<string, string> = {
  '(': '(?:',
  '[': '(?:',
  ']': ')?',
  '*': `[${LETTER}]{0,30}`,
  '?': String.raw`\S`,
  '…': '[^.,;。、]{0,10}',
  WORD: `[${LETTER}]{1,40}`,
  '#': String.raw`\d[\d,]{0,12}`,
  '~': `${NO_LETTER}{0,20}`,
  '<': String.raw`(?<![\w\uac00-\ud7a3])`,
  '>': String.raw`(?![\uac00-\ud7a3])`,
  "'": "['’]",
  '.': String.raw`\.`,
  '+': String.raw`\+`,
};
const UNSPACED = /[\u1100-\u11ff\u3040-\ud7ff]/;

function startOf(phrase: string): string {
  if (!/^[([]*[a-zÀ-ӿ]/i.test(phrase)) return '';
  // `\b` knows only ASCII letters, but is twice as quick.
  return /(?:^|[[(|\]])[À-ӿ]/.test(phrase) ? `(?<![${LETTER}])` : String.raw`\b(?<![\u00c0-\u024f])`;
}
const endOf = (phrase: string): string => (/[a-zÀ-ӿ\d][)\]]*$/i.test(phrase) ? `(?![${LETTER}])` : '');

function translate(part: string): string {
  const source = part
    .replace(/^\*/, '')
    .replace(/(?<=[\u3040-\ud7ff]\)?)\*/g, '?{0,200}')
    .replace(/WORD|[([\]*?…#~<>'.+]/g, (token) => TOKENS[token] ?? token);
  return UNSPACED.test(part) ? source.replaceAll(' ', ' ?') : source;
}

function unless(phrase: string, exception: string): string {
  const at = exception.indexOf(phrase);
  if (at < 0) return '';
  const [start, rest] = [exception.slice(0, at + phrase.length), exception.slice(at + phrase.length)];
  return `(?!${at > 0 ? `(?<=${startOf(start)}${translate(start)})` : ''}${translate(rest)}${endOf(exception)})`;
}

export type Phrase = string | RegExp;

export const isUnspaced = (phrase: Phrase): boolean => UNSPACED.test(String(phrase));

export const phrasesOf = (words: Words = ''): Phrase[] =>
  [words].flat().flatMap<Phrase>((each) => (typeof each === 'string' ? (each.match(/[^,\s][^,\n]*/g) ?? []) : each));

/** A pattern for any of the phrases. With `isWhole` off, they match within longer words too. */
export function sourceOf(phrases: readonly Phrase[], isWhole = true): string {
  const exceptions = phrases.flatMap((each) => (typeof each === 'string' && each[0] === '!' ? each.slice(1) : []));
  // Phrases share the test for a word's ends, which is several times quicker than a test each.
  const groups = new Map<string, string[]>();
  for (const phrase of phrases) {
    const isPlain = typeof phrase === 'string';
    if (isPlain && phrase[0] === '!') continue;
    const frame = isPlain && isWhole ? `${startOf(phrase)}(?:\0)${endOf(phrase)}` : '\0';
    const source = isPlain
      ? translate(phrase) + exceptions.map((each) => unless(phrase, each)).join('')
      : phrase.source;
    groups.set(frame, [...(groups.get(frame) ?? []), source]);
  }
  return `(?:${[...groups].map(([frame, sources]) => frame.split('\0').join(sources.join('|'))).join('|') || '(?!)'})`;
}

/** A shorter pattern that matches wherever a phrase does. It holds the longest run of plain letters in each. */
export function signSourceOf(phrases: readonly Phrase[]): string {
  const runs = phrases.map((phrase) => {
    if (typeof phrase !== 'string' || phrase[0] === '!') return typeof phrase === 'string' ? [] : phrase;
    const plain = phrase.replace(/\([^()]*\)|\[[^[\]]*\]|WORD/g, ' ').split(/[ *?…#~<>^$]/);
    const longest = plain.reduce((a, b) => (b.length >= a.length ? b : a));
    return longest.length > (UNSPACED.test(longest) ? 1 : 3) && !/[()[\]|]/.test(plain.join('')) ? longest : phrase;
  });
  return sourceOf([...new Set(runs.flat())], false);
}
