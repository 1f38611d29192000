import { isPlaceholder, isPointer } from './placeholder';
import type { Span } from './span';

/** Hangul and kana can be saved decomposed. */
const inBothForms = (words: string): string => `${words}|${words.normalize('NFD')}`;

const PASSWORD = `pass(?:word|wd|phrase|code)?|pwd?|${inBothForms('비밀번호|비밀 번호|비번|패스워드|암호|パスワード|暗証番号|密码|密碼|口令')}`;
const TOKEN = `secret|token|credentials?|(?:api|access|secret|private|auth|license|signing|encryption|master|service|role|app|admin|account)[ _-]?key|_key|bearer|authorization: basic|${inBothForms('토큰|시크릿|인증키|비밀키| 키|トークン|シークレット|キー|秘密鍵|密钥|密鑰|秘钥|金鑰|令牌')}`;
const LABEL = new RegExp(`(${PASSWORD})(?![a-z])|(?:${TOKEN})(?![a-z])`, 'gi');

/** What may stand between a label and its value: a suffix or an aside, then a sign or a verb, then a quote. */
const JOINT = new RegExp(
  [
    String.raw`(?:_(?:prod|dev|live|test|staging|base|\d{1,2}))?["'*\x60]{0,3}(?: ?[(（][^()（）\n]{1,40}[)）])?`,
    String.raw`(?<sign>(?: (?:for|of|on) [\w .@-]{1,40}?)?(?:[ \t]{0,20}(?:=>|:=|[:=：＝→|])| (?:is now|is set to|is|was|(?:re)?set to|changed to):? )| [—–-] | ?(?:${inBothForms('은|는|이|가|를|을|は|が|を|是|为|為')})[:：]?| (?=\S)|(?=「))`,
    String.raw`[ \t]{0,20}\*{0,2}[ \t]{0,4}(?:(?:\r?\n){1,2}\x60{3}\w{0,10}\r?\n(?=\S{1,300}\r?\n\x60{3}))?`,
    String.raw`(?:["'\x60“‘「](?<quoted>[^\n"'\x60”’」]{4,300})["'\x60”’」]|(?<bare>[가-힣]{2,20}\d{2,8}[!@#$%^&*]{0,3}(?=\s|$)|(?:[!#-&(-+\--:<-_a-{}~]|[,;](?=[\w!#$%&*@^])(?![\w ]{1,30}[=:])){4,300}))`,
  ].join(''),
  'diy',
);

/** Algorithms, versions, sizes and dates: what people write after "password:" when they describe it. */
const JARGON =
  /^(?:(?:sha|md|aes|rsa|hs|rs|es|ed|base|utf|pbkdf|argon|oauth|hmac|ecdsa|bcrypt|scrypt|uuid|fido|pkcs|ipv|tls|x|v|int|u|i)[-_]?v?\d{1,5}[a-z]{0,2}(?:[-_/+][a-z\d]{1,8}){0,3}|1password|auth0|k8s|[\d.,+~-]+-?(?:chars?|characters?|bits?|bytes?|digits?|days?|hours?|min(?:ute)?s?|[kmhsd])\+?|\d{4}-\d\d-\d\d.*|(?:min|max)[-_=]?\d+)$/i;

const DESCRIBES =
  /\b(?:least|most|min\w*|max\w*|must|should|char\w*|digits?|days?|the|in|is|to|from|see|ask|1password)\b/i;
/** One more password later on the line: "`a` for admin and `b` for root". */
const ANOTHER = /["'`][^\n"'`]{1,40}["'`]((?=\S{0,99}\d)(?=\w{0,99}[!#%^&*])[\w!@#$%^&*+-]{8,100})(?=["'`])/y;

function isPassword(value: string, isAssigned: boolean, isQuoted: boolean): boolean {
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

function isToken(value: string): boolean {
  if (value.length < 12 || /[^!-~]/.test(value) || /^(?:pk_|sb_publishable_|0x[a-f\d]{40}$)/i.test(value)) return false;
  // A random string changes between digits and letters, or between cases, far more often than a name does.
  const turns = value.match(/\d[A-Za-z]|[A-Za-z]\d/g)?.length ?? 0;
  return (
    turns >= 3 || (value.length >= 20 && (value.match(/[a-z][A-Z]{2}|[A-Z][a-z][A-Z]/g)?.length ?? 0) + turns >= 3)
  );
}

/** Values that follow a word such as "password" or "API key", in English, Korean, Japanese or Chinese. */
export function* labelledSecrets(text: string): Generator<Span> {
  let reached = 0;
  for (const { 0: label, 1: password, index } of text.matchAll(LABEL)) {
    if (index < reached) continue;
    const before = text.slice(Math.max(0, index - 16), index);
    const isShort = /^p(?:ass|wd?)$/i.test(label);
    if (isShort && /[a-z]$/i.test(before)) continue;
    if (/(?:public|publishable|site|idempotency|cache|primary|foreign|partition|sort|page|design)[ _-]?$/i.test(before))
      continue;
    JOINT.lastIndex = index + label.length;
    const joint = JOINT.exec(text);
    const { sign = '', quoted, bare = '' } = joint?.groups ?? {};
    const start = joint?.indices?.groups?.[quoted ? 'quoted' : 'bare']?.[0];
    if (start === undefined) continue;
    const value = quoted ?? bare.replace(/&\w{1,30}=.*/, '').replace(/[.:)\]}]{1,5}$|\*\*$/, '');
    if (isPlaceholder(value) || isPointer(value) || JARGON.test(value)) continue;
    const isSpoken = sign === ' ' || /[|—–→-]/.test(sign);
    // "pass" is also a verb, and after a mere space any word can follow.
    if (isShort && /^pass$/i.test(label) && !/[:=：]/.test(sign)) continue;
    const isAssigned = !isShort && (sign === '=' || (quoted !== undefined && !isSpoken));
    const isMixed = /[a-z]/i.test(value) && /\d/.test(value) && !/^[a-z\d]+(?:[-_/][a-z\d]+)+$|[=#]/.test(value);
    const mayBePassword = password !== undefined || (/secret$/i.test(label) && isMixed && value.length >= 8);
    if (
      !isToken(value) &&
      !(
        mayBePassword &&
        (!isSpoken || isMixed) &&
        isPassword(value, isAssigned || (!isShort && !isSpoken && /^\d+$/.test(value)), quoted !== undefined)
      )
    )
      continue;
    reached = start + value.length;
    yield { kind: 'labelled', start, end: reached };
    ANOTHER.lastIndex = reached;
    for (let more = ANOTHER.exec(text)?.[1]; more; more = ANOTHER.exec(text)?.[1]) {
      reached = ANOTHER.lastIndex;
      yield { kind: 'labelled', start: reached - more.length, end: reached };
    }
  }
}
