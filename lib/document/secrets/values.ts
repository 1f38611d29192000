// Whether a word could be a secret, by its own look.
import { EVERY_LANGUAGE } from '../lexicon/language';
import { turnsIn } from './placeholder';

const describes = (value: string): boolean => EVERY_LANGUAGE.has('describesPassword', value);
const PUBLIC_ID = /^(?:pk[_.]|phc_|sb_publishable_|price_|prod_|acct_|age1|SHA256:|0x[a-f\d]{40}$)/i;

/** A quote mark inside a value, as part of a pattern. One that closes the value, or an apostrophe, is not followed so. */
export const INNER_QUOTE = String.raw`(?<=[\w!#$%&@^+\\-]{2})["'\x60](?=[\w!#$%&@^+\\-])(?!s\b|\\n)`;

/** Latin letters with accents, as a range in a pattern. */
export const ACCENTED = 'À-ÖØ-öø-ɏ';
const WORD = new RegExp(String.raw`^[a-z\d${ACCENTED}]+[!?,]?$`, 'i');
const WORD_OR_HANGUL = new RegExp(`${WORD.source}|^[가-힣]+$`, 'i');
/** A word with an accent is prose, unless it goes on with a digit. */
const ACCENTED_PASSWORD = new RegExp(String.raw`^(?=[a-z${ACCENTED}!@#$%^&*+]*\d)(?!\d+-)[!-~${ACCENTED}]+$`, 'i');

/** Letters with digits, and no name in parts such as `step-2` or `issue#12`. */
export const isMixed = (value: string): boolean =>
  /[a-z]/i.test(value) &&
  /\d/.test(value) &&
  (turnsIn(value) >= 4 || !/^[a-z\d]+(?:[-_/][a-z\d]+)+$|=|^[a-z]*#\d+$/i.test(value));

export function isPassword(value: string, isAssigned: boolean, isQuoted: boolean): boolean {
  if (/^[가-힣]{2,}\d{2,}[!@#$%^&*]*$/.test(value)) return value.length >= 6 && !describes(value);
  // A very short one counts where it is set apart and could be no word.
  if (isAssigned && isQuoted && /^(?=.*[a-z])(?=.*\d)[a-z\d!@#$%^&*]{4,5}$/i.test(value)) return true;
  if (value.length < 6) return false;
  if (/[^ -~]/.test(value)) return ACCENTED_PASSWORD.test(value);
  if (/^\d+$/.test(value)) return isAssigned || isQuoted;
  if (!/[a-z]/i.test(value)) return false;
  if (/\d/.test(value) && (!value.includes(' ') || (isAssigned && !describes(value)))) return true;
  if (/^\S*[a-z][!@#$%^&*+]\S*$/i.test(value)) return true;
  // Words alone count only where they are plainly a value, and not the name of a type, a field or a tool.
  return (
    isAssigned &&
    /^[a-z]{8,}$|^[a-z]+(?:[- ][a-z]+){3,}$/i.test(value) &&
    (isQuoted || !/[A-Z]/.test(value)) &&
    !/^at (?:least|most) /i.test(value) &&
    !/pass|secret|hash|crypt|required|optional|undefined|disabled|keychain|bitwarden|\b(?:the|in|is|to|from|see)\b/i.test(
      value,
    )
  );
}

/** Whether words are a passphrase, and no sentence about one. `isNamed`: their label calls them one. */
export function isPassphrase(value: string, isNamed: boolean, isQuoted: boolean): boolean {
  const words = value.split(/[ _.-]/);
  // Few programs take Hangul in a password, so such words must be plainly a value.
  const word = isNamed || isQuoted ? WORD_OR_HANGUL : WORD;
  if (words.length < (isNamed ? 3 : 4) || !words.every((each) => word.test(each))) return false;
  const spaced = words.join(' ');
  if (!/\p{L}{3}|[가-힣]{2}/u.test(value) || EVERY_LANGUAGE.has('saysWhere', spaced)) return false;
  if (isNamed && isQuoted && !describes(value.replace(/\b(?:the|is|in|to)\b/gi, ''))) return true;
  return !(
    words.some((each) => /^[a-z]{1,2}[!?,]?$/i.test(each)) ||
    // A remark often opens with a participle or an adverb, but so can a generated passphrase.
    (!isNamed && /^\w{3,}(?:ed|ly)\b/i.test(spaced)) ||
    EVERY_LANGUAGE.has('telltales', spaced) ||
    EVERY_LANGUAGE.has('aboutPassword', spaced)
  );
}

export function isToken(value: string): boolean {
  if (value.length < 12 || /[^!-~]/.test(value) || PUBLIC_ID.test(value)) return false;
  const turns = value.match(/\d[A-Za-z]|[A-Za-z]\d/g)?.length ?? 0;
  // A long random string also changes between cases far more often than a name does.
  return (
    turns >= 3 || (value.length >= 20 && (value.match(/[a-z][A-Z]{2}|[A-Z][a-z][A-Z]/g)?.length ?? 0) + turns >= 3)
  );
}

/** A key that someone made up from words and a number, as it stands after `API_KEY=`. */
export const isPhraseKey = (value: string): boolean =>
  value.length >= 24 && /^[a-z\d]+(?:[-_][a-z\d]+){3,}$/i.test(value) && /\d{3}/.test(value) && !PUBLIC_ID.test(value);
