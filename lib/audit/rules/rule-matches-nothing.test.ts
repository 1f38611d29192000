import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

const scoped = (pattern: string) => ({
  'app/.claude/rules/r.md': `---\npaths: ["${pattern}"]\n---\nRule.\n`,
  'app/src/a.ts': '',
});

test.each([
  ['src/**/*.{ts,tsx}', []],
  ['lib/**', ['r.md:2']],
])('%s', async (pattern, places) => {
  expect((await audit('rule-matches-nothing', scoped(pattern))).places).toEqual(places);
});

test('a leading ./ is taken off', async () => {
  const app = await audit('rule-matches-nothing', scoped('./src/**'));
  await app.mend(() => expect(app.read('app/.claude/rules/r.md')).not.toContain('./'));
});
