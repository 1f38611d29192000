import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { linked } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

test('plain and regular patterns match in any layer', async () => {
  const app = await audit('forbidden-pattern', {
    'app/CLAUDE.md': 'ok\nprod_123\n',
    ...linked({ a: '고객사 이름'.normalize('NFD') }),
  });
  await app.post('audit/configure', { forbidden: [{ pattern: 'prod_\\d+' }, { pattern: '고객사', regex: false }] });
  expect((await app.find()).map(({ line }) => line)).toEqual([2, 7]);
});

test('a pattern that never ends is stopped and named, and the others still run', async () => {
  const app = await audit('forbidden-pattern', { 'app/CLAUDE.md': `${'a'.repeat(60)}!\n` });
  await app.post('audit/configure', { forbidden: [{ pattern: '^(a+)+$' }, { pattern: '!' }] });
  expect((await app.find()).map(({ data }) => data)).toEqual([{ pattern: '^(a+)+$', slow: true }, { pattern: '!' }]);
});

test('a broken pattern is refused', async () => {
  expect((await open().post('audit/configure', { forbidden: [{ pattern: '(' }] })).status).toBe(400);
});
