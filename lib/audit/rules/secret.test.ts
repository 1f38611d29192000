import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';

// Put together here, so that no scanner takes this file for a leak.
const TOKEN = ['ghp', 'Zk81mQp0Lx7Vb2Nc9Rt4Hy6Ws3Ed5Fa1Gj0U'].join('_');

test.each([
  `token ${TOKEN}`,
  'DB password: Xk2!pq9Lm',
  '비밀번호는 Xk2!pq9Lm 이다',
  'パスワード：Xk2!pq9Lm',
  'postgres://app:Xk2pq9Lm@db.internal/shop',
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
