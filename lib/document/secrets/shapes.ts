import { isPlaceholder } from './placeholder';
import type { Search, Span } from './span';

/** Tokens that their prefix gives away. Keys meant to be public, such as Stripe's `pk_`, are left out. */
const VENDORS = Object.entries({
  Anthropic: /sk-ant-[\w-]{20,400}/,
  OpenAI: /sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{20,400}|[A-Za-z\d]{32,200})/,
  GitHub: /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{30,255}/,
  GitLab: /gl(?:pat|rt|dt)-[\w-]{20,200}/,
  AWS: /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  Google: /AIza[\w-]{30,40}|GOCSPX-[\w-]{24,40}|ya29\.[\w-]{30,2000}/,
  Slack: /(?:xox[abeprs]|xapp)-\d[\w-]{14,250}|hooks\.slack\.com\/services\/T\w{5,15}\/B\w{5,15}\/\w{16,40}/,
  Discord: /discord(?:app)?\.com\/api\/webhooks\/\d{10,22}\/[\w-]{40,100}/,
  Stripe: /[sr]k_(?:live|test)_[A-Za-z\d]{16,250}|whsec_[A-Za-z\d+/]{24,100}/,
  npm: /npm_[A-Za-z\d]{36}/,
  PyPI: /pypi-AgE[\w-]{40,400}/,
  'Hugging Face': /hf_[A-Za-z\d]{30,50}/,
  SendGrid: /SG\.[\w-]{20,24}\.[\w-]{39,50}/,
  Shopify: /shp(?:at|ca|pa|ss)_[a-f\d]{32}/,
  Supabase: /sbp_[a-f\d]{40}|sb_secret_[\w-]{20,80}/,
  Notion: /ntn_[A-Za-z\d]{40,60}|secret_[A-Za-z\d]{43}\b/,
  Linear: /lin_api_[A-Za-z\d]{32,50}/,
  DigitalOcean: /do[opr]_v1_[a-f\d]{64}/,
  Docker: /dckr_pat_[\w-]{24,60}/,
  Groq: /gsk_[A-Za-z\d]{40,60}/,
  xAI: /xai-[A-Za-z\d]{60,100}/,
  Tailscale: /tskey-[a-z]{3,8}-[A-Za-z\d]{6,20}-[A-Za-z\d]{20,60}/,
  Vault: /hvs\.[\w-]{24,200}/,
  age: /AGE-SECRET-KEY-1[A-Z\d]{58}/,
  Telegram: /(?:bot)?\d{8,10}:AA[\w-]{33}/,
  JWT: /eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{20,1000}/,
});
const VENDOR_TOKEN = new RegExp(
  `(?<![A-Za-z\\d-])(?:${VENDORS.map(([, { source }]) => `(${source})`).join('|')})`,
  'g',
);
const VENDOR_HINT =
  /sk-|gh[pousr]_|_pat_|gl(?:pat|rt|dt)-|A[KS]IA|AIza|GOCSPX|ya29|xox|xapp|hooks|k_live|k_test|whsec|npm_|pypi-|hf_|SG\.|shp|sbp_|secret_|ntn_|lin_api|_v1_|gsk_|xai-|tskey|hvs\.|AGE-S|:AA|eyJ/;

/** Stricter than for a password: a long random token holds a short word such as `todo` now and then. */
const SAMPLE_TOKEN =
  /x{6}|X{6}|0{12}|EXAMPLE|example|[-_](?:your|YOUR)|[-_](?:here|HERE)$|REDACTED|placeholder|(.)\1{9}$/;
/** `"role":"anon"` in Base64, at each of the three places where it can start. */
const ANONYMOUS_ROLE = /InJvbGUiOiJhbm9uI|Jyb2xlIjoiYW5vbi|icm9sZSI6ImFub24/;

/** Google's keys in a variable that is sent to browsers, and Supabase's token for visitors, are public by design. */
function isMeantForBrowsers(token: string, before: string): boolean {
  if (token.startsWith('AIza')) return /PUBLIC_\w+\W{1,6}$/.test(before);
  return token.startsWith('eyJ') && ANONYMOUS_ROLE.test(token);
}

export function* vendorTokens(text: string, skim: Search): Generator<Span> {
  if (!skim.test(VENDOR_HINT, text)) return;
  for (const match of text.matchAll(VENDOR_TOKEN)) {
    const [token] = match;
    if (SAMPLE_TOKEN.test(token)) continue;
    if (isMeantForBrowsers(token, text.slice(Math.max(0, match.index - 60), match.index))) continue;
    const vendor = VENDORS[match.indexOf(token, 1) - 1]?.[0];
    yield { kind: 'vendor-token', vendor, start: match.index, end: match.index + token.length };
  }
}

const KEY_HEADER = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
/** One line of a key: a header field or Base64, after a real or an escaped line end and any quote marks. */
const KEY_LINE =
  /(?:[\s>]|\\[nr]){0,200}(?:(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]{0,200}|([A-Za-z\d+/=]{16,20000}|[A-Za-z\d+/=]{1,15}(?=(?:\s|\\[nr]){0,40}(?:-----END|=[\w+/]{4}\s))))/y;

export function* privateKeys(text: string): Generator<Span> {
  if (!text.includes('PRIVATE KEY')) return;
  let reached = 0;
  for (const { 0: header, index } of text.matchAll(KEY_HEADER)) {
    if (index < reached) continue;
    let start: number | undefined;
    let end = 0;
    KEY_LINE.lastIndex = index + header.length;
    for (let line = KEY_LINE.exec(text); line; line = KEY_LINE.exec(text)) {
      reached = KEY_LINE.lastIndex;
      if (line[1] === undefined) continue;
      end = reached;
      start ??= end - line[1].length;
    }
    if (start !== undefined && end - start >= 32 && !/^(.)\1{15}/.test(text.slice(start, start + 16)))
      yield { kind: 'private-key', start, end };
  }
}

const URL_PASSWORD =
  /:\/\/([^\s:/@'"`]{0,100}):((?:[^\s/@'"`]{1,100}@[^\s/@'"`.]{0,100}\/)?[^\s/'"`]{3,200})@(?=[\w[])/g;
const STAND_IN = /^[A-Z_]+$|[^\p{ASCII}]|^[a-z_-]*pass(?:word)?$/u;

export function* urlPasswords(text: string): Generator<Span> {
  if (!text.includes('@')) return;
  for (const { 1: user = '', 2: password = '', index } of text.matchAll(URL_PASSWORD)) {
    if (password === user || isPlaceholder(password) || STAND_IN.test(password)) continue;
    const start = index + user.length + 4;
    yield { kind: 'url-password', start, end: start + password.length };
  }
}
