// Wording by which a note describes a moment: work that was still open, or how things stood. Either is soon overtaken.
import { EVERY_LANGUAGE, type Language, perLanguage } from '../lexicon/language';
import { NO_LETTER } from '../lexicon/phrases';
import { isReason, ownWords, perStatement, type Statement } from '../statements';

export interface PassingState {
  /** `table` is a table's row with a number in it, such as a port, a price or a count. */
  kind: 'open-work' | 'status' | 'superseded' | 'table';
  /** Whether it stands in a heading or the description, and so is what the note is about. */
  isSubject: boolean;
}

const patternsOf = perLanguage(({ any }) => ({
  markedOpen: new RegExp(
    String.raw`^[-*+] \[ \]|⏳|🚧|[—–(:] ?\**${any('openAfterMark')}|^${NO_LETTER}*${any('openLabels')}\**(?::|\.(?!\w))`,
    'i',
  ),
  /** Words that name work only to say that there is none. */
  noWork: new RegExp(
    String.raw`${any('none')}(?: [^\s.,;:]+){0,2} ${any('left')}|${any('noWork')}|^[^.:]{1,30}:[ *]{0,5}${any('none')}${NO_LETTER}{0,3}$`,
    'gi',
  ),
  tickedOff: new RegExp(
    String.raw`^[#*\s]*[✅✔☑]|[✅✔☑]${NO_LETTER}{0,5}$|(?<!${any('notQuite')}[ -]?)${any('finished')}${NO_LETTER}{0,10}$`,
    'i',
  ),
  /** A title may name other work too: "Import pending, export done". */
  severalParts: new RegExp(`[,;/&、]| ${any('and')} `, 'i'),
  status: new RegExp(String.raw`${any('status')}|^${NO_LETTER}*(?=[a-z])${any('statusLabels')}\**:`, 'i'),
  superseded: new RegExp(
    `^${NO_LETTER}*(?:${any('statusLabels')}${NO_LETTER}+)?${any('superseded', 'deprecated')}`,
    'i',
  ),
  calledSuperseded: new RegExp(String.raw`(?:[—–(:;]|\s-) ?${NO_LETTER}{0,3}${any('superseded')}`, 'i'),
}));

/** The date of a title, such as "(17/7)" or "(Jul 7, 2026)", is no part of its own. */
const DATE_IN_BRACKETS = /\((?:\w{3,9} )?\d[\d\s,./-]{0,12}\)/;

/** A title that names work only to tick it off, to forbid it, or to say how it is done. */
function isClosedTitle(text: string, language: Language): boolean {
  const [title, { tickedOff, severalParts }] = [text.replace(DATE_IN_BRACKETS, ''), patternsOf(language)];
  return (tickedOff.test(title) || language.has('adviceTitles', title)) && !severalParts.test(title);
}

function listsOpenWork(words: string, isSubject: boolean, language: Language): boolean {
  const { markedOpen, noWork } = patternsOf(language);
  const isIn = (text: string): boolean =>
    language.has('openWork', text) || markedOpen.test(text) || (isSubject && language.has('openTitles', text));
  return isIn(words) && isIn(words.replace(noWork, ''));
}

/** Whether an index line says that the note it leads to no longer holds. */
export const callsSuperseded = (line: string): boolean => patternsOf(EVERY_LANGUAGE).calledSuperseded.test(line);

function passingStatesIn(statement: Statement): PassingState[] {
  const { text, fenced, heading, inFrontmatter, language } = statement;
  if (fenced || /^[-*+] \[x\]/i.test(text)) return [];
  const { status, superseded } = patternsOf(language);
  const words = ownWords(text);
  const isSubject = inFrontmatter || text === heading || /^\*\*[^*]{1,40}\*\*:?$/.test(text);
  const isClosed = isSubject && !inFrontmatter && isClosedTitle(text, language);
  const kinds = [
    !isClosed && listsOpenWork(words, isSubject, language) && 'open-work',
    status.test(words) && !isReason(statement) && 'status',
    superseded.test(inFrontmatter ? words.slice(words.indexOf(':') + 1) : words) && 'superseded',
    text.startsWith('|') && /\d/.test(text) && 'table',
  ] as const;
  return kinds.flatMap((kind) => (kind ? { kind, isSubject } : []));
}

export const passingStatesOf = perStatement(/\S/, passingStatesIn, { withDescription: true });
