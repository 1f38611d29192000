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

test.each([
  [
    '---\nglobs:\n  - src/** # code\n\n  # tests\n  - "t/**"\n---\n',
    '---\npaths:\n  - src/** # code\n\n  # tests\n  - "t/**"\n---\n',
  ],
  ['---\npaths:\n  - **/*.ts\n\n  - ./src/**\n---\n', '---\npaths:\n  - "**/*.ts"\n\n  - src/**\n---\n'],
  [
    '---\ndescription: a: b\nglobs: [*.ts, "*.js"]\n---\n',
    '---\ndescription: "a: b"\npaths:\n  - "*.ts"\n  - "*.js"\n---\n',
  ],
  ['---\npaths:\nglobs: src/**\n---\n', '---\npaths: src/**\n---\n'],
  ['---\npaths:src/**\n---\n', '---\npaths:\n  - src/**\n---\n'],
  ['# Title\n\n---\npaths: src/**\n---\n', '---\npaths: src/**\n---\n# Title\n'],
  ['---\npaths:\n  - src/**\n\n# Title\n\n- Tabs\n', '---\npaths:\n  - src/**\n---\n\n# Title\n\n- Tabs\n'],
  ['\uFEFF---\r\napplyTo: src/**\r\n---\r\n', '\uFEFF---\r\npaths: src/**\r\n---\r\n'],
])('%j keeps all but its fault', async (before, after) => {
  const app = await audit('rule-scope-ignored', { 'app/.claude/rules/r.md': `${before}Rule.`, 'app/src/a.ts': '' });
  await app.mend(() => expect(app.read('app/.claude/rules/r.md')).toBe(`${after}Rule.`));
});
