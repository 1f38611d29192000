import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

const FILES = {
  'app/CLAUDE.md': 'See @docs/secrets.md',
  'app/docs/secrets.md': 'How we store keys.',
  'app/CLAUDE.local.md': 'Mine.',
  'app/pkg/CLAUDE.local.md': 'Mine too.',
  'home/.claude/CLAUDE.md': 'For every project.',
};
const denying = (...deny) => ({
  ...FILES,
  'app/.claude/settings.json': JSON.stringify({ permissions: { deny } }, null, 2),
});

test('each file is named with the rule, its scope and its line', async () => {
  const app = await audit('denied-by-permission', denying('Bash(rm *)', 'Read(**/*.local*)'));
  expect(app.places).toEqual(['CLAUDE.local.md:1', 'CLAUDE.local.md:1']);
  expect(app.findings[0]).toMatchObject({
    message: expect.stringContaining('Read(**/*.local*) in project settings'),
    data: { settings: app.at('app/.claude/settings.json'), settingsLine: 5 },
  });
});

test('a denied import is reported by this rule alone', async () => {
  const files = denying('Read(**/*secret*)');
  expect((await audit('denied-by-permission', files)).places).toEqual(['secrets.md:1']);
  expect((await audit('import-not-loaded', files)).places).toEqual([]);
});

test('rules that cover no project memory raise nothing', async () => {
  const files = denying('Read(./.env)', 'Edit(**/*.md)', 'Read(~/.claude/**)');
  expect((await audit('denied-by-permission', files)).places).toEqual([]);
});
