import type english from '../languages/en';
import type { NoteType } from '../note-types';

/** Phrases between commas, in the notation of `phrases.ts`. An expression among them states a point of grammar. */
export type Words = string | readonly (string | RegExp)[];

/** The English lexicon names every list, and says what it is for. */
export type List = keyof typeof english.words | keyof typeof english.shared;

export interface Lexicon {
  /** Its letters, unless they are Latin. Such words cannot be taken for another language's, so they always apply. */
  script?: RegExp;
  /** A list that is left out is empty. */
  words: Partial<Record<List, Words>>;
  /** Only English has these lists, which apply in every language. */
  shared?: Partial<Record<List, Words>>;
  /** Set while most lists are missing. The English ones then apply as well. */
  isPartial?: boolean;
  /** Whether 03/04/2026 is the third of April. Without it, either reading is possible. */
  isDayFirst?: boolean;
  /** A word in its own script without its ending. */
  stem?(word: string): string;
  wording?: Wording;
}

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
