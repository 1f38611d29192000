import { matchesOf } from '../../base/matches';
import { remembered } from '../../base/remembered';
import english from '../languages/en';
import type { Skim } from '../skim';
import { LEXICONS } from './files';
import type { Lexicon, List } from './lexicon';
import { type Phrase, phrasesOf, signSourceOf, sourceOf } from './phrases';

/** The words that apply to a text. Each pattern is made on first use, so that a hook pays only for those it needs. */
function languageFrom(lexicons: readonly Lexicon[]) {
  const phrases = (...lists: List[]): Phrase[] =>
    lists.flatMap((list) => [
      ...phrasesOf((english as Lexicon).shared?.[list]),
      ...lexicons.flatMap(({ words }) => phrasesOf(words[list])),
    ]);
  const any = (...lists: List[]): string => sourceOf(phrases(...lists));
  const first = remembered((list: List) => new RegExp(any(list), 'i'));
  const every = remembered((list: List) => new RegExp(any(list), 'gi'));
  const each = remembered((list: List) => phrases(list).map((one) => new RegExp(`^${sourceOf([one], false)}$`, 'i')));
  return {
    lexicons,
    phrases,
    /** For use in a pattern: any phrase of the lists. */
    any,
    /** The same, also as a part of a word. */
    part: (...lists: List[]): string => sourceOf(phrases(...lists), false),
    /** For a quick test that skips a text: it passes wherever a phrase of the lists stands. */
    sign: (...lists: List[]): string => signSourceOf(phrases(...lists)),
    has: (list: List, text: string): boolean => first(list).test(text),
    matches: (list: List, text: string): RegExpExecArray[] => matchesOf(every(list), text),
    without: (list: List, text: string, gap = ''): string => text.replace(every(list), gap),
    /** A word's place from 0 in an ordered list of `length` words, such as the months, or -1. */
    placeIn: (list: List, word: string, length: number): number =>
      each(list).findIndex((one) => one.test(word)) % length,
  };
}

export type Language = ReturnType<typeof languageFrom>;

/** Makes `make` run once for each language. */
export const perLanguage = <T>(make: (language: Language) => T): ((language: Language) => T) => remembered(make);

/** For words that mean one thing wherever they stand, and where a word too many is the safe mistake. */
export const EVERY_LANGUAGE = languageFrom(LEXICONS);

const ENGLISH = languageFrom([english]);
const OTHERS = LEXICONS.filter(({ script, shared }) => !script && !shared).map((own) =>
  languageFrom(own.isPartial ? [own, english] : [own]),
);

/** A letter that is not Latin. Patterns without the words of other scripts are quicker, so only such a text gets those. */
const OTHER_SCRIPT = /[\u0370-\u1dff\u2e80-\ud7ff]/;
const withOtherScripts = perLanguage(({ lexicons }) =>
  languageFrom([...lexicons, ...LEXICONS.filter(({ script }) => script)]),
);
const isEnglish = ({ lexicons }: Language): boolean => lexicons[0] === english;

/** A file's language is told by this many characters at its start. */
const SAMPLE_LENGTH = 3000;

/** A telltale word stands between spaces. Within a name or a path it tells nothing, nor in capitals, as "IST" or "MIT". */
function telltalesOf(languages: readonly Language[]): RegExp {
  const words = languages.flatMap(({ lexicons }) => phrasesOf(lexicons[0]?.words.telltales).map(String));
  const spellings = words.flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)]);
  return new RegExp(
    String.raw`(?:^|[\s*¿¡])(?<!\w)${sourceOf([...new Set(spellings)], false)}(?!\w)(?=[.,:;!?*]{0,3}(?:\s|$))`,
    'g',
  );
}
/** For `EVERY_LANGUAGE`, those of all but English. */
const telltalesIn = perLanguage((language) => telltalesOf(language === EVERY_LANGUAGE ? OTHERS : [language]));

/** The languages that have words in a text, most first. A single word may be a name, so it only counts for trusted ones. */
function ranked(text: string, languages: readonly Language[], isTrusted: (language: Language) => boolean): Language[] {
  return languages
    .map((language) => ({ language, count: text.match(telltalesIn(language))?.length ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .flatMap(({ language, count }) => (count > (isTrusted(language) ? 0 : 1) ? language : []));
}

export type Languages = readonly [Language] | readonly [Language, Language];

function latinLanguagesIn(sample: string): Languages {
  if (sample.search(telltalesIn(EVERY_LANGUAGE)) < 0) return [ENGLISH];
  const hasEnglish = sample.search(telltalesIn(ENGLISH)) >= 0;
  const [main = ENGLISH, next] = ranked(sample, [ENGLISH, ...OTHERS], (each) => !hasEnglish || isEnglish(each));
  const second = main === ENGLISH ? next : hasEnglish && ENGLISH;
  return second ? [main, second] : [main];
}

/** A text's main language in Latin script, and a second where it mixes English with another. Both hold its other scripts. */
export function languagesIn(text: string, skim?: Skim): Languages {
  const isOnlyEnglish = text.length <= SAMPLE_LENGTH && skim?.mayMatch(telltalesIn(EVERY_LANGUAGE)) === false;
  const languages: Languages = isOnlyEnglish ? [ENGLISH] : latinLanguagesIn(text.slice(0, SAMPLE_LENGTH));
  if (!OTHER_SCRIPT.test(text)) return languages;
  const [main, second] = languages;
  return second ? [withOtherScripts(main), withOtherScripts(second)] : [withOtherScripts(main)];
}

/** The language of a line, out of its file's. Where its own words do not tell, it is the file's main one. */
export function languageOf(line: string, [main, second]: Languages): Language {
  if (!second || line.search(telltalesIn(second)) < 0) return main;
  return ranked(line, [main, second], (each) => each === main || isEnglish(each))[0] ?? main;
}
