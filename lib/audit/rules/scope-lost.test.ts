import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('a plain audit has no earlier side, and finds no loss', async () => {
  expect((await audit('scope-lost', { 'app/.claude/rules/a.md': 'Text.\n' })).findings).toEqual([]);
});
