import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';
import { maskSecrets, secretValues } from '@/lib/document/secrets';

// Put together here, so that no scanner takes this file for a leak.
const TOKEN = ['ghp', 'Zk81mQp0Lx7Vb2Nc9Rt4Hy6Ws3Ed5Fa1Gj0U'].join('_');

test.each([
  `token ${TOKEN}`,
  'DB password: Xk2!pq9Lm',
  '비밀번호는 Xk2!pq9Lm 이다',
  'パスワード：Xk2!pq9Lm',
  'postgres://app:Xk2pq9Lm@db.internal/shop',
  '비밀번호: 우리집강아지123!',
  'Password: Tr0ub,4dor&3x',
  'password: "my Secret 99 pass"',
  'Password:\n```\nFuji8823k\n```',
  'パスワード「Fuji8823#k」でログイン',
  '| user | password |\n|---|---|\n| admin | `Fuji8823#k` |',
  'mysql -u root -pS3cr3tPw99',
  'sshpass -p Xk29!vbq7 ssh db',
  'postgres://app:p@ss/w0rd9x@db.acme.io/app',
  'Credentials: `kim`/`walnut582`',
  'SHOP_API_KEY=shop-billing-link-2031-orange-harbour',
  'Log in with admin / Winter2026!shop',
  'Log in with password `plum4821` via the form.',
  'The root password is `oak7`.',
  'Login: miller/Tq58mZr31k',
])('is a secret: %s', async (body) => {
  expect(await flags('secret', body)).toBe(true);
});

test.each([
  'password: <your-password>',
  'The password is in 1Password.',
  'API_KEY=$SHOP_KEY',
  'postgres://user:password@localhost/db',
  '비밀번호는 금고에 보관한다.',
  'Password reset is handled by auth.ts.',
  'commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'password: "at least 12 characters"',
  '비밀번호: 최소12',
  'Reset the password:\n```\nnpm run reset2\n```',
  '| field | password |\n|---|---|\n| hash | argon2id |',
  'mysql -u root -p"$DB_PASSWORD"',
  'The account page supports OAuth2 / OpenID',
  'Login works on macOS / Windows11',
  'export PGPASSWORD=$(pass show db/main)',
  "Run `grep '^PGPASSWORD=' /run/secrets/db | cut -d= -f2`.",
  'password: `op read op://shop/db2/password`',
  'Password: `gcloud secrets versions access 3`',
  'password: `./get-login --db=shop2`',
  'password = $dbPass2',
  'set PASSWORD=%DB_PASS2%',
  'password = sha256(input1)',
  'password: process.env.S3_PASSWORD2',
  'DB_PASSWORD=\nDB_PORT5432',
  'password:\n  minLength8: true',
  'Password: min-8-chars',
  'Password: stored outside version control',
  'Passphrase: stored outside version control',
  'The passphrase is kept in the vault.',
  'Passphrase: "at least four words"',
  'The password is required during first login.',
  'Password: twelve characters minimum length',
  '암호 문구: 팀 금고에 보관',
  'Passphrase: bitte beim Chef nachfragen',
  'Passwort: steht hinten links unten',
  'Passwort: geändert!',
  'Contraseña: mínimo doce caracteres distintos',
  '패스프레이즈: 팀장에게 직접 받을 것',
  '비밀번호: 매월 초 새로 교체',
  '비밀번호: "영문 숫자 특수 기호 조합"',
  'The password is `utf8`.',
  'Login: routes/auth2fa9x/index',
  'Ask for the password\nstep2 follows after it.',
  'The password is **required**.',
  '`HOOK_SECRET` — HMAC-SHA256 secret for webhooks',
  'Shop.Core, Version=2.0.0.0, PublicKeyToken=31bf3856ad364e35',
  'NEXT_PUBLIC_MAPS_API_KEY=k3Jd82mXq71LpZ04',
  '공개 키: k3Jd82mXq71LpZ04',
  'Kept in `arn:aws:secretsmanager:eu-west-1:111122223333:secret:MAIL_KEY-a1B2c3`',
  '| name | token |\n|---|---|\n| blue | color-primary-500 |',
  `anon: eyJhbGciOiJIUzI1NiJ9.${btoa('{"iss":"shop","role":"anon"}').replaceAll('=', '')}.k3Jd82mXq71LpZ04k3Jd82mX`,
])('is none: %s', async (body) => {
  expect(await flags('secret', body)).toBe(false);
});

test('the repair leaves a pointer, also in an archived note', async () => {
  const app = await audit('secret', memory({ 'archive/db.md': note('db', `token: ${TOKEN}`) }));
  expect(JSON.stringify(app.findings)).not.toContain(TOKEN.slice(8));
  await app.mend(() => expect(app.readMemory('archive/db.md')).toMatch(/token: .*the vault/), {
    kind: 'repairFindings',
    ids: [app.findings[0].id],
    place: 'the vault',
  });
});

test.each([
  'The staging password is **§**.',
  '**Password:** §',
  '**Password**: **`§`**',
  'Password:\n§\n',
  'Password:\r\n\r\n- `§`\r\n',
  '## Password\n\n§',
  'The DB password was rotated to §',
  'DB_PASSWORD="§"',
  "password: '§'",
  '| Password | § |',
  '| user | DB password |\n|---|---|\n| ops | **§** |',
  '비밀번호는 **§**입니다.',
  '비밀번호:\n§',
  'パスワードは§です。',
  '密码改为 §',
  'Password:\u00A0§',
  'パスワード：\u3000§',
  'Password:\r§\r',
  '| user | password |\r|---|---|\r| ops | § |\r',
  'The password (changed after the outage in spring, ask before use) is §',
  'The password for staging (read only) is `§`.',
  'The password [staging] is §.',
])('the whole value and nothing else is found in %j', (form) => {
  for (const value of [
    'Hn3xQe82Wd5t',
    'plum4821',
    '@dmin2026!Xy',
    'Xk2(pq9Lm77',
    '#Tq58mZr31',
    '%9kLm2Qx7',
    '(k9Lm2Qx7w',
    '$ecr3t!Pw9',
    'Rk7.pWm40x2',
    'Ab9\\cD7"eF5gH',
    "Ab9'cD7eF5",
  ])
    expect(secretValues(form.replace('§', () => value)), value).toEqual([value]);
});

test.each([
  ['Passphrase: §', 'amber kettle north window'],
  ['passphrase: §', 'monkeys purple dishwasher tuesday'],
  ['Passphrase: §', 'dented lantern gravel onion'],
  ['password: §', 'jogging lanterns gravel onion'],
  ['The backup passphrase is §.', 'amber kettle window'],
  ['Wi-Fi password: §\nNext line', 'Amber Kettle North Window 42'],
  ['passphrase = "§"', 'the kettle is on fire'],
  ['Passwort: §', 'richtig pferd batterie klammer'],
  ['복구 암호문구: §', 'amber kettle north window'],
  ['SSH 키 암호 구문: §', 'amber kettle north window'],
  ['Passphrase: §', 'grüne Äpfel tanzen leise'],
  ['contraseña: §', 'caballo correcto batería grapa'],
  ['패스프레이즈: §\r\n', '파란 하늘 고래 연필'],
  ['비밀번호: "§"', '파란 하늘 고래 연필'],
  ['패스프레이즈: §', '노란 바다 얼음 공책'],
  ['비밀번호: "§"', '검은 구름 여우 의자'],
  ['Passwort: §', 'Grüße2024!x'],
  ['La contraseña es §.', 'Año2024!xyz'],
  ['パスフレーズ: §', 'amber-kettle-north-window'],
])('a passphrase is found whole in %j', (form, value) => {
  expect(secretValues(form.replace('§', value))).toEqual([value]);
});

test.each([
  '기본 계정: admin / §',
  'Login: `kim@shop.test` / `§`',
  'kim@shop.test / §',
  'ID/PW: admin/§',
  'Credentials: root:§',
  'テストアカウント: demo1 / §',
  '账号：admin / §',
])('a login pair: %s', (form) => {
  for (const value of ['Rk72pWm40x', 'plum4821', '!Winter2026'])
    expect(secretValues(form.replace('§', value)), value).toEqual([value]);
});

test.each([
  ['postgres://app:%40Xk2pq9Lm@db/app takes @Xk2pq9Lm', 'postgres://app:•••••••••••@db/app takes •••••••••'],
  ['DB_PASSWORD=abc#123$Xyz;9', 'DB_PASSWORD=•••••••••••••'],
  ['Password=Xk2pq9Lm;User Id=sa', 'Password=••••••••;User Id=sa'],
  [
    'The password is `s3cret` for admin and `0therPw!x9` for root',
    'The password is `••••••` for admin and `••••••••••` for root',
  ],
])('no part of a secret is left in %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});
