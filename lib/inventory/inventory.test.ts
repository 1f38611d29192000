import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

const DAY = 86_400_000;
const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString();
const rowsOf = async (app, query = {}) => (await app.get('inventory', query)).body.rows;

test('a copied folder has no age, and a clean tracked file has its commit’s', async () => {
  const app = open({ files: { ...linked({ a: 'A.' }), 'app/CLAUDE.md': '# App\n' }, git: [['app', 'init']] });
  app.git('app', ['add', '.']);
  app.git('app', ['commit', '-m', 'first'], { GIT_AUTHOR_DATE: daysAgo(40), GIT_COMMITTER_DATE: daysAgo(40) });
  expect((await rowsOf(app, { sort: 'name' })).map(({ ageSource }) => ageSource)).toEqual([
    'copied',
    'commit',
    'copied',
  ]);
});

test.each([
  ['배포', 'a.md'],
  ['배포'.normalize('NFD'), 'a.md'],
  ['東京', 'b.md'],
  ['ｄｅｐｌｏｙ', 'b.md'],
])('a search for %s finds %s', async (q, name) => {
  const app = open({
    files: memory({ 'a.md': '금요일에는 배포하지 않는다'.normalize('NFD'), 'b.md': 'Deploy は東京から' }),
  });
  expect((await rowsOf(app, { q })).map((row) => row.name)).toEqual([name]);
  expect((await app.get('search', { q })).body.results).toMatchObject([
    { path: app.at(`${MEMORY}/${name}`), matches: [{ line: 1 }] },
  ]);
});

test('the CSV has every row of the filter in its order, a byte-order mark, and no formula', async () => {
  const notes = Array.from({ length: 120 }, (_, at) => [
    `n${at}.md`,
    `---\nname: n\ndescription: "${'=+-@'[at % 4]}SUM(한글, ${at})"\n---\n`,
  ]);
  const app = open({ files: { ...memory(Object.fromEntries(notes)), 'app/CLAUDE.md': 'x' } });
  const { body } = await app.get('inventory', { format: 'csv', layer: 'auto', sort: 'name', order: 'desc' });
  const rows = body.trimEnd().split('\r\n');
  expect([body[0], rows.length]).toEqual(['\uFEFF', 121]);
  expect(rows[1]).toContain(`"'@SUM(한글, 119)"`);
  expect(body).not.toMatch(/(?:^|,)"?[=+@-]SUM/m);
});

test('bad files become rows with their reasons', async () => {
  const app = open({
    files: {
      'app/.claude/rules/huge.md': { repeat: 'x'.repeat(1024), times: 5000 },
      'app/.claude/rules/binary.md': { base64: 'AAECAwA=' },
      'app/.claude/rules/fine.md': 'Fine.',
      'home/.claude.json': '{broken',
    },
    symlinks: { 'app/CLAUDE.md': 'CLAUDE.md', 'app/CLAUDE.local.md': 'nowhere' },
  });
  fs.mkdirSync(app.at('home/.claude'));
  execFileSync('mkfifo', [app.at('home/.claude/CLAUDE.md')]);
  expect((await rowsOf(app)).map(({ reasonCode }) => reasonCode).sort()).toEqual([
    'at-start',
    'at-start',
    'broken-link',
    'link-loop',
    'special',
    'too-large',
  ]);
  expect((await app.get('projects')).body.notices.join()).toContain('.claude.json');
  for (const { path: file } of await rowsOf(app)) expect((await app.get('file', { path: file })).status).toBe(200);
});
