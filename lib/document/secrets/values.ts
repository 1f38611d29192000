// Whether a word could be a secret, by its own look.
import { EVERY_LANGUAGE } from '../lexicon/language';
import { turnsIn } from './placeholder';

const describes = (value: string): boolean => EVERY_LANGUAGE.has('describesPassword', value);
const PUBLIC_ID = /^(?:pk[_.]|phc_|sb_publishable_|price_|prod_|acct_|age1|SHA256:|0x[a-f\d]{40}$)/i;

/** A quote mark inside a value, as part of a pattern. One that closes the value, or an apostrophe, is not followed so. */
export const INNER_QUOTE = String.raw`(?<=[\w!#$%&@^+\\-]{2})["'\x60](?=[\w!#$%&@^+\\-])(?!s\b|\\n)`;

/** Letters with digits, and no name in parts such as `step-2` or `issue#12`. */
export const isMixed = (value: string): boolean =>
  /[a-z]/i.test(value) &&
  /\d/.test(value) &&
  (turnsIn(value) >= 4 || !/^[a-z\d]+(?:[-_/][a-z\d]+)+$|=|^[a-z]*#\d+$/i.test(value));

export function isPassword(value: string, isAssigned: boolean, isQuoted: boolean): boolean {
  if (/^[가-힣]{2,}\d{2,}[!@#$%^&*]*$/.test(value)) return value.length >= 6 && !describes(value);
  // A very short one counts where it is set apart and could be no word.
  if (isAssigned && isQuoted && /^(?=.*[a-z])(?=.*\d)[a-z\d!@#$%^&*]{4,5}$/i.test(value)) return true;
  if (value.length < 6 || /[^ -~]/.test(value)) return false;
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

const SAYS_WHERE = /^(?:see|ask|in|from|use|same|not?|none)\b|pass|secret|hash|crypt|keychain|vault|bitwarden|\benv\b/i;
/** What a sentence about a password can hardly do without, and a row of unrelated words has none of. */
const OF_A_SENTENCE =
  /\b(?:[a-z]{1,2}|the|and|but|for|from|with(?:out)?|via|per|into|only|your|their|our|this|that|any|all|each|every|never|always|not|are|was|has|have|can|will|must|should|when|after|before|under|inside|until|unless|same|set|kept|sent|held|left|read|known|given|shown|user|admin|default|empty|blank|random|plain|strong|optional|min\w*|max\w*|char\w*|digits?|letters?|words|case|string|field|login|reset|manager)\b|^\w{3,}(?:ed|ly|ing|s)\b/i;

/** Whether words are a passphrase. `isNamed`: their label calls them one. */
export function isPassphrase(value: string, isNamed: boolean, isQuoted: boolean): boolean {
  const words = value.split(/[ _.-]/);
  if (words.length < (isNamed ? 3 : 4) || !words.every((word) => /^[a-z\d]+[!?,]?$/i.test(word))) return false;
  if (!/[a-z]{3}/i.test(value) || SAYS_WHERE.test(value)) return false;
  return (isNamed && isQuoted && !describes(value.replace(/\b(?:the|is|in|to)\b/gi, ''))) || !OF_A_SENTENCE.test(value);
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
