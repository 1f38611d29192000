// The words of a line that could name something in the code.
import { matchesOf } from '../../base/matches';
import { type Span, spansOf } from '../code';

/** `isGuess`: it is as likely an ordinary word or another program's, so its absence means nothing by itself. */
export interface Spotted {
  place: Span;
  isGuess?: true;
}

const IDENTIFIER = /(?<![\w/\\-])[A-Za-z_]\w{3,79}(?![\w/*{-]|<[a-z])/g;
const HAS_PARTS = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/;

/** Names that hold more than letters, in code marks. */
const PHRASE = new RegExp(
  [
    // A flag.
    String.raw`(?<![\w-])--[a-z][a-z\d]+(?:-[a-z\d]+){0,6}(?![\w<{*-])`,
    // A package with a scope.
    String.raw`(?<![\w/])@[a-z][\w-]{0,40}/[a-z][\w-]{0,60}(?![\w<{*-]|\.\w)`,
    // A route, as far as its first parameter.
    String.raw`(?<![\w./~:@}\])>*-])(?:/[a-z][\w-]{0,40}){1,8}(?![\w.<{*-]|/[\w(])`,
    // A member, a module or a host.
    String.raw`(?<![\w./@$-])[A-Za-z_][\w-]{0,60}(?:(?:\.|::)[A-Za-z_]\w{0,60}){1,6}(?![\w/*<{-]|\.\w)`,
    // The folder that a program keeps in the home.
    String.raw`(?<=~/)\.[a-z][\w-]{3,40}(?![\w.-])`,
  ].join('|'),
  'g',
);
/** Such as a package, a command or a folder. */
const HYPHENATED = /^[a-z][a-z\d]{0,40}(?:-[a-z\d]{1,40}){1,6}$/;

function spotIdentifiers(text: string, code: readonly Span[], isFenced: boolean): Spotted[] {
  const places: Spotted[] = [];
  for (const { 0: word, index } of matchesOf(IDENTIFIER, text)) {
    const end = index + word.length;
    const hasParts = HAS_PARTS.test(word);
    if ((!hasParts && (isFenced || (text[end] !== '(' && text[end] !== '`'))) || word.endsWith('_')) continue;
    const span = code.find(([from, to]) => from <= index && index < to);
    const isName = span
      ? !isFenced && (hasParts || text[end] === '(' || (span[0] === index && /^[A-Z][a-z]/.test(word)))
      : text.startsWith('()', end) || (hasParts && /^[a-z]{2,}[A-Z]/.test(word));
    // In `reports/{issue_id}/`, it stands for what the reader fills in.
    if (text[index - 1] === '{' && text[end] === '}' && !/[$`]/.test(text.charAt(index - 2))) continue;
    // In small letters, `$name` is some script's own variable.
    if (text[index - 1] === '$' && /[a-z]/.test(word)) continue;
    if (isName && !/[${]/.test(text.charAt(index - 1))) places.push({ place: [index, end] });
    else if (hasParts) places.push({ place: [index, end], isGuess: true });
  }
  return places;
}

function spotPhrases(text: string, [start, end]: Span): Spotted[] {
  const words = text.slice(start, end);
  if (HYPHENATED.test(words)) return [{ place: [start, end], isGuess: true }];
  return spansOf(PHRASE, words, start).map((place) => ({ place, isGuess: true }));
}

/** `code` holds the insides of the line's code spans. Each name in a code block may belong to its example alone. */
export const spotNames = (text: string, code: readonly Span[], isFenced: boolean): Spotted[] => [
  ...spotIdentifiers(text, code, isFenced),
  ...code.flatMap((span) => spotPhrases(text, span)),
];

const TOOL = new RegExp(
  [
    // In prose, a word with a capital or a hyphen.
    String.raw`(?<![\w./@\x60-])(?:[A-Z][A-Za-z\d]{2,30}(?:\.js)?|[a-z]{2,20}(?:-[a-z\d]{2,20}){1,3})(?![\w/-]|\.\w)`,
    // One in small letters that is listed, or follows a word for using it.
    String.raw`(?<=(?:[(+,|:]|\b(?:[Uu]ses?|with|via)) {0,2})(?<!\w)[a-z][a-z\d]{2,30}(?= ?[),+|]|\.?$| for )`,
    // In code marks, one that is alone, imported or has a member.
    String.raw`(?<=\x60|from ['"])(?:[A-Z][A-Za-z\d]{2,30}(?=\x60)|[a-z][a-z\d]{2,30}(?=[\x60'"]|\.\w+\())`,
  ].join('|'),
  'g',
);

/** The plain words of a line that could be a library or a tool, such as Jest or `express`. */
export const toolSpans = (text: string): Span[] => spansOf(TOOL, text);
