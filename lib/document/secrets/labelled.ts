import { EVERY_LANGUAGE } from '../lexicon/language';
import { ACCOUNT, isPublicAt, labelsOf, PASSWORD, TOKEN } from './labels';
import { isNoValue } from './placeholder';
import type { Search, Span } from './span';
import { ACCENTED, INNER_QUOTE, isMixed, isPassphrase, isPassword, isPhraseKey, isToken } from './values';

const LABEL = new RegExp(`(${PASSWORD})(?![a-z])|(?:${TOKEN})(?![a-z])`, 'gi');

const ASIDE = String.raw`(?: ?[(（[][^()（）[\]\n]{1,80}[)）\]])?`;
/** A suffix of a variable's name, the end of its quotes or bold type, and an aside in brackets. */
const LABEL_END = String.raw`(?:_(?:prod|dev|live|test|staging|base|\d{1,2}))?["'*\x60]{0,3}${ASIDE}`;
const [FOR, VERB, PARTICLE] = [labelsOf('labelFor'), labelsOf('labelVerbs'), labelsOf('labelParticles')];
const SIGN = String.raw`(?<sign>(?: ${FOR} [\w .@\x60-]{1,40}?${ASIDE})?(?:[ \t]{0,20}(?:=>|:=|->|[:=：＝→|])| (?:${VERB}):? )| [—–-] | ?(?:${PARTICLE})[:：]?| (?=\S)|(?=[「\r\n]))`;
/** The value can stand alone on a later line: plainly, as a list item, or in a code block. */
const LINE_BREAK = String.raw`(?<below>(?:\r?\n){1,2}(?:[ \t]{0,8}\x60{3}\w{0,10}\r?\n)?[ \t]{0,8}(?:[-*>] )?(?=\S{0,300}[^\s:][ \t]{0,8}(?:\r?\n|$)))?`;
const QUOTED = String.raw`(?:(?<mark>["'\x60]|\*\*)|[“‘「])(?<quoted>(?![\s"'\x60])[^\n]{4,300}?)(?:(?<=\S)\k<mark>(?<=["'\x60*])(?![a-z\d])|[”’」])`;
const BARE = String.raw`(?<bare>[가-힣]{2,20}\d{2,8}[!@#$%^&*]{0,3}(?=\s|$)|(?:[!#-&(-+\--:<-_a-{}~${ACCENTED}]|[,;|](?=[\w!#$%&*@^])(?![\w ]{1,30}[=:|])|${INNER_QUOTE}){3,300})`;
/** Stars here close a label in bold, or open bold type around quotes. */
const GAP = String.raw`[ \t]{0,20}(?:\*\*(?=[\s"'\x60])|(?<=\S)\*\*)?[ \t]{0,4}`;
const AFTER_LABEL = new RegExp(
  `${LABEL_END}${SIGN}${GAP}${LINE_BREAK}(?:${QUOTED}|(?:(?:${ACCOUNT})[/:])?${BARE}|(?<=[:：=] ?)(?<words>[가-힣]{2}))`,
  'diy',
);

/** One more password later on the line: "`a` for admin and `b` for root". */
const ANOTHER = /["'`][^\n"'`]{1,40}["'`]((?=\S{0,99}\d)(?=\w{0,99}[!#%^&*])[\w!@#$%^&*+-]{8,100})(?=["'`])/y;

/** A bare word without the rest of its URL, and without the marks that end its sentence or its bold type. */
const trimmed = (bare: string): string => bare.replace(/&[a-z_]{1,30}=.*/i, '').replace(/(?:[.:)\]}]|\*\*){1,5}$/, '');

const PHRASE_LETTER = String.raw`[a-z\d${ACCENTED}가-힣]`;
/** Plain words up to the end of a line, a sentence or a table's cell. */
const PHRASE = new RegExp(
  String.raw`${PHRASE_LETTER}{2,20}(?:[ _.-]${PHRASE_LETTER}{1,20}){2,23}(?=[.!]?[ \t]{0,8}(?:[\r\n|(]|$)|\. )`,
  'iy',
);

/** Several words as one password. */
function passphraseAt(text: string, start: number, label: string, quoted?: string): Span | undefined {
  const isNamed = EVERY_LANGUAGE.has('passphraseLabels', label.normalize());
  if (!isNamed && !EVERY_LANGUAGE.has('wordsLabels', label.normalize())) return undefined;
  PHRASE.lastIndex = start;
  const value = quoted ?? PHRASE.exec(text)?.[0] ?? '';
  const isFound = isPassphrase(value, isNamed, quoted !== undefined) && !isNoValue(value);
  return isFound ? { kind: 'labelled', start, end: start + value.length } : undefined;
}

/** The value that follows a label, if it is a secret. */
function valueAfter(text: string, { 0: label, 1: password, index }: RegExpExecArray): Span | undefined {
  const isShort = /^p(?:ass|wd?)$/i.test(label);
  if (isShort && /[a-z]/i.test(text.charAt(index - 1))) return undefined;
  AFTER_LABEL.lastIndex = index + label.length;
  const match = AFTER_LABEL.exec(text);
  const { sign = '', below, mark, quoted, bare = '' } = match?.groups ?? {};
  const start = match?.indices?.groups?.[quoted ? 'quoted' : bare ? 'bare' : 'words']?.[0];
  const value = quoted ?? trimmed(bare);
  if (start === undefined || isNoValue(value) || (!password && isPublicAt(text, index))) return undefined;
  // "pass" is also a verb, and `KEY=` at the end of a line is empty.
  if ((/^pass$/i.test(label) && !/[:=：]/.test(sign)) || (below && sign.endsWith('='))) return undefined;
  // After a mere space, a dash or a line end any word can follow, and bold type stresses any word.
  const isLoose = sign === ' ' || /[|—–→-]/.test(sign) || below !== undefined || mark === '**';
  const phrase = password && !isLoose && passphraseAt(text, start, label, quoted);
  if (phrase) return phrase;
  const isAssigned = !isShort && !isLoose && (sign === '=' || quoted !== undefined || /^\d+$/.test(value));
  const mayBePassword = password !== undefined || (/secret$/i.test(label) && isMixed(value) && value.length >= 8);
  const isSecret =
    isToken(value) ||
    (sign === '=' && /api|secret|token/i.test(label) && isPhraseKey(value)) ||
    (mayBePassword && (!isLoose || isMixed(value)) && isPassword(value, isAssigned, quoted !== undefined));
  return isSecret ? { kind: 'labelled', start, end: start + value.length } : undefined;
}

/** Values that follow a word such as "password" or "API key". */
export function* labelledSecrets(text: string, skim: Search): Generator<Span> {
  let reached = 0;
  for (const label of skim.matchesOf(LABEL, text)) {
    const span = label.index >= reached && valueAfter(text, label);
    if (!span) continue;
    yield span;
    reached = span.end;
    ANOTHER.lastIndex = reached;
    for (let more = ANOTHER.exec(text)?.[1]; more; more = ANOTHER.exec(text)?.[1]) {
      reached = ANOTHER.lastIndex;
      yield { kind: 'labelled', start: reached - more.length, end: reached };
    }
  }
}
