import { EVERY_LANGUAGE } from '../lexicon/language';

const FILLER =
  /x{4}|•|…|\.{3}|0{8}|(?:^|[^a-z])(?:your|dummy|fake|sample|todo|tbd)|[-_]here\b|^my[-_]?(?:\w+[-_])?(?:pass|secret|token|api|key)|\*{3}|_{3}|#{3}/i;
/** Ways to write a variable or a gap in a shell, a template or a format string. */
const VARIABLE =
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z_]+(?:[A-Z][a-z]+)*\d?$|\d$|env:)|\$[{(]|\{\{|<[\w-]+>|^%(?:\w+%|[a-z]$|[({])|^@[a-z_./-]+(?:$|[(/])/;
const BRACKETED = /^[<[{(]/;
const STOCK =
  /^(?:(?:test|dev|local|demo|mock|super|top|secure|strong|new|old|some|db|app|admin|root|user|api|access|auth|jwt)[-_]?){0,2}(?:pass(?:word|wd)?|pwd?|secret|token|key|test|postgres|mysql|redis|guest|root|admin|user|dev|foo|bar|abc|xyz)(?:[-_]?(?:key|token|secret|password|value))?(?:[-_]?1(?:23(?:456?)?)?)?!?$/i;

/** How often a text changes between digits and letters. A random string does so far more often than a name. */
export const turnsIn = (value: string): number => value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)/g)?.length ?? 0;

/** Such a value is no name, path or call, whatever punctuation it holds. */
const looksRandom = (value: string): boolean =>
  turnsIn(value) >= 3 && /[a-z]/.test(value) && /[A-Z]/.test(value) && !/[a-z]{5}|[A-Z]{5}|\s|:\/\//.test(value);

/** Whether a value only shows where a secret would go, or is a stock word that every tutorial uses. */
export function isPlaceholder(value: string): boolean {
  return (
    FILLER.test(value) ||
    EVERY_LANGUAGE.has('placeholders', value) ||
    VARIABLE.test(value) ||
    (BRACKETED.test(value) && !looksRandom(value)) ||
    STOCK.test(value) ||
    /^(?:abc123|123456(?:7(?:8(?:90?)?)?)?)(?:def456|xyz(?:789)?|abcdef)?$/i.test(value) ||
    /^(.)\1*$/.test(value.slice(-12))
  );
}

const PLACE =
  /^(?:~|\.{1,2}|[A-Za-z]:)[\\/]|:\/\/|^(?:arn|env|vault|ssm|pass|keychain|file):|^[\w.+-]+@[\w-]+\.[a-z.]{2,}$/;
const COMMAND =
  /^(?:op|pass|gopass|bw|vault|aws|az|gcloud|gh|kubectl|doppler|security|sops|cat|echo|grep|openssl|npm|npx|pnpm|docker) |^[a-z][\w./-]* (?:.* )?(?:--?[a-z]|\| |[~.]?\/)|^--?[a-z]+(?:-[a-z]+)*(?:=|$)/;
const NAME = [
  /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/,
  /^\.[a-z]|^\/[\w.-]+\//,
  /^[\w.-]+(?:\/[\w.-]+)*\.[a-z]{2,5}(?::\d+)?$|^[a-z_.-][a-z\d_.-]*(?:\/[\w.-]{1,24})+\/?$/,
  /^(?:process|import\.meta)\.env\b/,
  /^[A-Za-z_$@][\w$]*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*[([<]|^[A-Za-z_$]{2,}(?:(?:\??\.|::|->)[A-Za-z_]{2}\w*)+!?$/,
];

/** Whether a value says where a secret is kept: a variable, a file, an address, a command or a piece of code. */
function isPointer(value: string): boolean {
  return PLACE.test(value) || COMMAND.test(value) || (!looksRandom(value) && NAME.some((name) => name.test(value)));
}

const TERM =
  /^(?:(?:sha|md|aes|rsa|hs|rs|es|ed|base|utf|pbkdf|argon|oauth|hmac|ecdsa|bcrypt|scrypt|uuid|fido|pkcs|ipv|tls|x|v|int|u|i)[-_]?){1,3}v?\d{1,5}[a-z]{0,2}(?:[-_/+][a-z\d]{1,8}){0,3}$|^(?:1password|auth0|k8s)$/i;
const MEASURE =
  /^(?:(?:(?:min|max)[-_=]?)?[\d.,+~-]+-?(?:chars?|characters?|bits?|bytes?|digits?|days?|hours?|min(?:ute)?s?|[kmhsd])\+?|\d{4}-\d\d-\d\d.*|(?:min|max)[-_=]?\d+)$/i;

/** A name with a step back, as git writes it. */
const REVISION = /^(?:[A-Z]+|[a-z]+)[~^]\d{1,2}$/;

/** Algorithms, versions, sizes and dates: what people write after "password:" when they describe it. */
const isDescription = (value: string): boolean => TERM.test(value) || MEASURE.test(value) || REVISION.test(value);

/** Google's client id, which notes put after `client_secret` because its file is named so. */
const CLIENT_ID = /^\d{10,13}-[a-z\d]{32}(?:$|\.apps\.)/;

/** Whether what stands in a secret's place is something else. */
export const isNoValue = (value: string): boolean =>
  isPlaceholder(value) || isPointer(value) || isDescription(value) || CLIENT_ID.test(value);
