import english from './languages/en';
import { LEXICONS } from './lexicon/files';
import { languagesIn } from './lexicon/language';
import { findReferences } from './model';
import type { NoteType } from './note';

/** What repairs write into people's files. It follows the file's language, not the dashboard's. */
export interface Wording {
  linksOnly: string;
  logsGo(logFile: string): string;
  logTitle: string;
  logAbout: string;
  notesTitle: string;
  notesAbout: string;
  rulesTitle: string;
  rulesAbout: string;
  longTitle: string;
  longAbout: string;
  subIndexTitle: string;
  subIndexAbout: string;
  /** The headings for notes that fit under none of the index's own. */
  typeTitles: Record<NoteType | 'other', string>;
  correction: string;
  corrects: string;
  secretAt(place: string): string;
  secretRemoved: string;
}

export const WORDINGS: Wording[] = LEXICONS.flatMap(({ wording }) => wording ?? []);

const SAMPLE_LENGTH = 50_000;

/** The wording in a text's own language. File names say nothing about it, and a syllable weighs three letters. */
export function wordingFor(text: string): Wording {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize('NFC');
  const count = (pattern: RegExp, within = sample): number => within.match(pattern)?.length ?? 0;
  const names = findReferences(sample).map(({ target }) => target);
  const latin = count(/[a-z]/gi) - count(/[a-z]/gi, names.join(''));
  // Of two scripts with as many letters, the later one wins, so that kanji without kana are Chinese.
  const [other] = LEXICONS.flatMap(({ script, wording }) =>
    script && wording ? { wording, letters: count(script) } : [],
  )
    .reverse()
    .sort((a, b) => b.letters - a.letters);
  if (other && other.letters * 3 > Math.max(latin, 0)) return other.wording;
  return languagesIn(sample)[0].lexicons[0]?.wording ?? english.wording;
}
