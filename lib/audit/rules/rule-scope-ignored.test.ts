import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test.each([
  ['---\nglobs: src/**\n---\nRule.\n', 'wrong-key'],
  ['\n---\npaths: src/**\n---\nRule.\n', 'not-at-start'],
  ['---\npaths: src/**\nRule.\n', 'unclosed'],
])('%j', async (text, fault) => {
  const app = await audit('rule-scope-ignored', { 'app/.claude/rules/r.md': text, 'app/src/a.ts': '' });
  expect(app.findings).toMatchObject([{ data: { fault, patterns: ['src/**'] } }]);
  await app.mend(async () =>
    expect((await app.get('file', { path: app.findings[0].path })).body.status).toBe('on-demand'),
  );
});

test('a rule that was never meant to be scoped is fine', async () => {
  expect(
    (
      await audit('rule-scope-ignored', {
        'app/.claude/rules/r.md': '---\ndescription: all\n---\nfiles: keep them short\n',
      })
    ).places,
  ).toEqual([]);
});
