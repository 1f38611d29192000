import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('a file under a name that is never read is moved to the one that is', async () => {
  const app = await audit('file-never-read', {
    'app/.claude/rules/style.mdc': 'Use tabs.\n',
    'app/.claude/CLAUDE.local.md': 'Mine.\n',
  });
  expect(app.places.sort()).toEqual(['CLAUDE.local.md:1', 'style.mdc:1']);
  await app.mend(() =>
    expect([app.read('app/.claude/rules/style.md'), app.read('app/CLAUDE.local.md')]).toEqual([
      'Use tabs.\n',
      'Mine.\n',
    ]),
  );
});
