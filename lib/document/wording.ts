import english from './languages/en';
import { LEXICONS } from './lexicon/files';
import { languagesIn } from './lexicon/language';
import type { Wording } from './lexicon/lexicon';
import { findReferences } from './model';

export const WORDINGS: Wording[] = LEXICONS.flatMap(({ wording }) => wording ?? []);

const SAMPLE_LENGTH = 50_000;

/** The wording in a text's own language. File names say nothing about it, and a syllable weighs three letters. */
export function wordingFor(text: string): Wording {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize('NFC');
  const count = (pattern: RegExp, within = sample): number => within.match(pattern)?.length ?? 0;
  const names = findReferences(sample).map(({ target }) => target);
  const latin = count(/[a-z]/gi) - count(/[a-z]/gi, names.join(''));
  const others = LEXICONS.flatMap(({ script, wording }) =>
    script && wording ? { wording, letters: count(script) } : [],
  );
  // Of two scripts with as many letters, the later one wins, so that kanji without kana are Chinese.
  const other = others.sort((a, b) => a.letters - b.letters).at(-1);
  if (other && other.letters * 3 > Math.max(latin, 0)) return other.wording;
  return languagesIn(sample)[0].lexicons[0]?.wording ?? english.wording;
}
