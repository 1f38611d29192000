// What an instruction is about, in a form that is the same for its opposite.

import { escapeRegExp } from '../../base/escape';
import { EVERY_LANGUAGE, type Language, perLanguage } from '../lexicon/language';

const groupsOf = perLanguage(({ phrases }) => phrases('rivals').map((group) => String(group).split('/')));
/** "Tab" is no part of "table". */
export const rivalSignOf = perLanguage(
  (language) => new RegExp(`(?<![a-z](?=[a-z]))(?:${groupsOf(language).flat().join('|')})s?(?!(?<=[a-z])[a-z])`, 'i'),
);

const fillerOf = perLanguage(({ part }) => new RegExp(`^${part('filler')}$`));

/** A quick test for whether a text can speak of one of some subjects. It goes by each one's longest word. */
export function signOfSubjects(subjects: readonly string[]): RegExp {
  const starts = subjects.map((subject) => {
    if (subject.startsWith('`')) return escapeRegExp(subject);
    const word = subject.split(' ').reduce((a, b) => (b.length > a.length ? b : a));
    // An ending can change the last Korean syllable, and Chinese words are joined over what was taken out.
    return /^[a-z\d]/.test(word) ? word.replace(/\W.*/, '') : word.slice(0, Math.min(1, word.length - 1));
  });
  return new RegExp([...new Set(starts)].join('|'), 'i');
}

export const isRival = (word: string): boolean => groupsOf(EVERY_LANGUAGE).some((group) => group.includes(word));

/** The subjects that differ from this one only in the choice from a group. */
export function rivalsOf(subject: string, language: Language): string[] {
  if (!rivalSignOf(language).test(subject)) return [];
  const words = subject.split(' ');
  return groupsOf(language).flatMap((group) => {
    const [chosen, another] = words.filter((word) => group.includes(word));
    if (!chosen || another) return [];
    return group
      .filter((each) => each !== chosen)
      .map((each) => words.with(words.indexOf(chosen), each).sort().join(' '));
  });
}

function stemOf(word: string, { lexicons }: Language): string {
  const own = /^\w/.test(word)
    ? undefined
    : lexicons.find(({ script, stem }) => stem && script && word.search(script) >= 0);
  return own?.stem?.(word) ?? (word.length > 3 ? word.replace(/(?<!s)s$/, '') : word);
}

export function subjectOf(clause: string, language: Language): string {
  const plain = clause.toLowerCase().replace(/\b\d[ -](?=spaces?\b)/, '');
  const text = language
    .without('fillerWithin', language.without('negations', plain, ' '), ' ')
    // Chinese has no spaces, so a word that was taken out must leave none.
    .replace(/(?<=\p{sc=Han}) +(?=\p{sc=Han})/gu, /\p{sc=Hiragana}/u.test(clause) ? ' ' : '');
  const words =
    text.match(/[a-zß-ɏ\d](?:[a-zß-ɏ\d_.+#-]*[a-zß-ɏ\d+#])?|\p{sc=Hangul}+|[\p{sc=Katakana}ー]+|\p{sc=Han}+/gu) ?? [];
  const filler = fillerOf(language);
  const stems = new Set<string>();
  for (const word of words) {
    const stem = filler.test(word) ? '' : stemOf(word, language);
    if (stem && (stem === word || !filler.test(stem))) stems.add(stem);
  }
  return [...stems].sort().join(' ');
}
