import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

const git = [['app', 'init']];

test('the file gets its line in .gitignore', async () => {
  const app = await audit(
    'local-file-not-ignored',
    { 'app/CLAUDE.local.md': 'Mine.\n', 'app/.gitignore': 'dist\r\n' },
    { git },
  );
  expect(app.places).toEqual(['CLAUDE.local.md:1']);
  await app.mend(() => expect(app.read('app/.gitignore')).toBe('dist\r\nCLAUDE.local.md\r\n'));
});

test('a pattern that covers it is enough', async () => {
  expect(
    (
      await audit(
        'local-file-not-ignored',
        { 'app/CLAUDE.local.md': 'Mine.\n', 'app/.gitignore': '*.local.*\n' },
        { git },
      )
    ).places,
  ).toEqual([]);
});
