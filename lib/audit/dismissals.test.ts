import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { linked, note, OVERGROWN } from '@/e2e/support/memory';

test('a dismissal follows its line, and ends when the text changes', async () => {
  const app = await audit('expired-plan', linked({ a: 'We will launch on 2026-03-01.' }));
  await app.post('audit/dismiss', { project: app.project, ids: [app.findings[0].id] });
  app.outside(app.inMemory('a.md'), note('a', 'A new first line.\n\nWe will launch on 2026-03-01.'));
  expect(await app.find()).toEqual([]);
  app.outside(app.inMemory('a.md'), note('a', 'We will launch on 2026-04-01.'));
  expect(await app.find()).toHaveLength(1);
});

test('a rule can be switched off', async () => {
  const app = await audit('index-over-limit', OVERGROWN);
  await app.post('audit/configure', { rulesOff: ['index-over-limit'] });
  expect([app.findings.length, (await app.find()).length]).toEqual([1, 0]);
});
