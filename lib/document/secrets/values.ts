// Whether a word could be a secret, by its own look.
import { turnsIn } from './placeholder';

const DESCRIBES =
  /\b(?:least|most|min\w*|max\w*|must|should|char\w*|digits?|days?|the|in|is|to|from|see|ask|1password)\b/i;
const PUBLIC_ID = /^(?:pk[_.]|phc_|sb_publishable_|price_|prod_|acct_|age1|SHA256:|0x[a-f\d]{40}$)/i;

/** Letters with digits, and no name in parts such as `step-2` or `issue#12`. */
export const isMixed = (value: string): boolean =>
  /[a-z]/i.test(value) &&
  /\d/.test(value) &&
  (turnsIn(value) >= 4 || !/^[a-z\d]+(?:[-_/][a-z\d]+)+$|=|^[a-z]*#\d+$/i.test(value));

export function isPassword(value: string, isAssigned: boolean, isQuoted: boolean): boolean {
  if (/^[가-힣]{2,}\d{2,}[!@#$%^&*]*$/.test(value)) return value.length >= 6 && !/^(?:최소|최대)/.test(value);
  if (value.length < 6 || /[^ -~]/.test(value)) return false;
  if (/^\d+$/.test(value)) return isAssigned || isQuoted;
  if (!/[a-z]/i.test(value)) return false;
  if (/\d/.test(value) && (!value.includes(' ') || (isAssigned && !DESCRIBES.test(value)))) return true;
  if (/^\S*[a-z][!@#$%^&*+]\S*$/i.test(value)) return true;
  // Words alone count only where they are plainly a value, and not the name of a type, a field or a tool.
  return (
    isAssigned &&
    /^[a-z]{8,}$|^[a-z]+(?:[- ][a-z]+){3,}$/i.test(value) &&
    (isQuoted || !/[A-Z]/.test(value)) &&
    !/pass|secret|hash|crypt|required|optional|undefined|disabled|keychain|bitwarden|\b(?:the|in|is|to|from|see)\b/i.test(
      value,
    )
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
