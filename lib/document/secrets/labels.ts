// The words that people put beside a secret, in English, Korean, Japanese and Chinese, as parts of patterns.

/** Hangul and kana can be saved decomposed. */
export const inBothForms = (words: string): string => `${words}|${words.normalize('NFD')}`;

export const OTHER_PASSWORD = inBothForms(
  '비밀번호|비밀 번호|비번|패스워드|암호|パスワード|パスフレーズ|暗証番号|密码|密碼|口令',
);
export const PASSWORD = `pass(?:word|wd|phrase|code)?|pwd?|${OTHER_PASSWORD}`;

export const OTHER_TOKEN = inBothForms(
  '토큰|시크릿|인증키|비밀키|키(?<=api키)| 키|トークン|シークレット|キー|秘密鍵|密钥|密鑰|秘钥|金鑰|令牌',
);
export const TOKEN = `secret|token|credentials?|(?:api|access|secret|private|auth|license|signing|encryption|master|service|role|app|admin|account)[ _-]?key|_key|_bypass|bearer|authorization: basic|${OTHER_TOKEN}`;

export const LOGIN = String.raw`\b(?:log ?in|sign ?in|credentials?|creds|accounts?|id ?/ ?(?:pw|pass\w{0,4})|user(?:name)? ?/ ?(?:pw|pass\w{0,4}))\b|${inBothForms('계정|로그인|아이디|ログイン|アカウント|账号|账户|帳號|登录|登入')}`;

/** Names that are plainly an account's. */
export const ACCOUNT = String.raw`[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,30}|admin\w{0,10}|root|test\w{0,10}|demo\w{0,10}`;

const PUBLIC_NAME = new RegExp(
  String.raw`(?:(?:public|publishable|anon)(?:[ _-]?key|_\w{0,40})?|site|idempotency|cache|primary|foreign|partition|sort|page|design|${inBothForms('공개|캐시|公開|キャッシュ|公开')})[ _-]?$|\barn:[\w:/-]{0,70}$`,
  'i',
);

/** Whether the words before `offset` name something that is meant to be seen, such as `NEXT_PUBLIC_MAPS_KEY`. */
export const isPublicAt = (text: string, offset: number): boolean =>
  PUBLIC_NAME.test(text.slice(Math.max(0, offset - 80), offset));
