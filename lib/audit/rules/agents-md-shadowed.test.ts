import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('an import brings a shadowed AGENTS.md back', async () => {
  const app = await audit('agents-md-shadowed', { 'app/AGENTS.md': 'Run the linter.\n', 'app/CLAUDE.md': '# App\n' });
  expect(app.places).toEqual(['AGENTS.md:1']);
  await app.mend(() => expect(app.read('app/CLAUDE.md')).toBe('# App\n\n@AGENTS.md\n'));
});

test('one text under both names is no loss', async () => {
  expect(
    (await audit('agents-md-shadowed', { 'app/AGENTS.md': 'Lint.\n', 'app/CLAUDE.md': 'Lint.\r\n' })).places,
  ).toEqual([]);
});

test('the import goes into the team’s file, not the private one', async () => {
  const app = await audit('agents-md-shadowed', {
    'app/AGENTS.md': 'Agents.\n',
    'app/CLAUDE.md': 'Team.\n',
    'app/CLAUDE.local.md': 'Mine.\n',
  });
  await app.mend(() => expect(app.read('app/CLAUDE.md')).toBe('Team.\n\n@AGENTS.md\n'));
});

test('a link that git checked out as text is left alone', async () => {
  const app = await audit('agents-md-shadowed', { 'app/AGENTS.md': 'Lint.\n', 'app/CLAUDE.md': 'AGENTS.md' });
  await app.mend(() =>
    expect([app.read('app/CLAUDE.md'), app.read('app/CLAUDE.local.md')]).toEqual(['AGENTS.md', '@AGENTS.md\n']),
  );
});
