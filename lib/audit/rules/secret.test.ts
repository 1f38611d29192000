import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';
import { maskSecrets } from '@/lib/document/secrets';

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
  'Log in with admin / Winter2026!shop',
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
  ['DB_PASSWORD=abc#123$Xyz;9', 'DB_PASSWORD=•••••••••••••'],
  ['Password=Xk2pq9Lm;User Id=sa', 'Password=••••••••;User Id=sa'],
  [
    'The password is `s3cret` for admin and `0therPw!x9` for root',
    'The password is `••••••` for admin and `••••••••••` for root',
  ],
])('no part of a secret is left in %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
});
