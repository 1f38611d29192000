import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test.each([
  ['{\n  "autoMemoryEnabled": false,\n}', ['trailing-comma']],
  ['{ // off\n "autoMemoryEnabled": false }', ['comment']],
  ['{ "autoMemoryDirectory": "notes" }', ['directory']],
  ['{ "claudeMdExcludes": ["docs/CLAUDE.md"] }', ['excludes']],
  ['{ "claudeMdExcludes": ["**/docs/CLAUDE.md"] }', []],
])('%j', async (text, faults) => {
  expect(
    (await audit('settings-ignored', { 'app/.claude/settings.json': text })).findings.map(({ data }) => data.fault),
  ).toEqual(faults);
});
