import { expect, test } from 'vitest';
import { dataHolds, memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { clientOf } from '@/e2e/support/scratch';
import { endpoints } from '../http/routes';

const SECRET = 'Xk2pq9Lm77';

test('requests reach only what the loader found', async () => {
  const app = editing({
    files: { 'app/CLAUDE.md': '@../private.md\n', 'private.md': 'not approved', 'app/.env': 'private' },
  });
  for (const name of ['app/.env', 'app/../app/.env', 'private.md']) {
    const answers = await Promise.all(
      ['file', 'source'].map((route) => app.get(route, { project: app.project, path: `${app.root}/${name}` })),
    );
    expect(JSON.stringify(answers.map(({ body }) => body.text ?? ''))).toBe('["",""]');
    expect((await app.send({ kind: 'remove', path: app.at(name) })).status).toBeGreaterThanOrEqual(400);
  }
});

test('a place that a repository links to is shown, but stored and edited only once it is confirmed', async () => {
  const app = editing({
    files: { 'elsewhere/notes.md': 'outside text\n' },
    symlinks: { 'app/CLAUDE.md': '../elsewhere/notes.md' },
  });
  const file = { project: app.project, path: app.at('app/CLAUDE.md') };
  const { realPath, held } = (await app.get('file', file)).body;
  expect([realPath, held]).toEqual([app.at('elsewhere/notes.md'), true]);
  await app.post('snapshots/take', {});
  expect(dataHolds(app, 'outside text')).toBe(false);
  expect(JSON.stringify((await app.get('opinion/preview', file)).body)).not.toContain('outside text');
  expect(
    (await app.send({ kind: 'save', ...file, base: (await app.source(file.path)).hash, text: 'x' })).body.code,
  ).toBe('locked.held');
  await app.post('places/confirm', file);
  await app.save(file.path, () => 'edited\n');
  expect(app.read('elsewhere/notes.md')).toBe('edited\n');
});

test('a plan does not follow a linked rules folder out of the project', async () => {
  const app = editing({ files: { 'elsewhere/x': '' }, symlinks: { 'app/.claude/rules': '../../elsewhere' } });
  expect((await app.send({ kind: 'createRule', name: 'r', text: 'x' })).body.code).toBe('refused.leadsOutside');
});

test('with the cookie alone, no route gives a secret away or lets one be guessed', async () => {
  const text = `---\nname: db\ndescription: "password: ${SECRET}"\n---\npassword: ${SECRET}\n`;
  const app = editing({ files: { 'app/CLAUDE.md': text, ...memory({ 'db.md': text }) } });
  const { id } = (await app.post('snapshots/take', { project: app.project })).body;
  const { hash } = await app.source('app/CLAUDE.md');
  await app.save('app/CLAUDE.md', (old) => old.replace(/\n$/, ' (staging)\n'));
  const reader = clientOf(app.workspace, { masked: true });
  const query = {
    project: app.project,
    path: app.at('app/CLAUDE.md'),
    otherProject: app.project,
    otherPath: app.inMemory('db.md'),
    q: 'password',
    id,
    kind: 'memory',
  };
  const answered = new Set();
  for (const [name, { method }] of Object.entries(endpoints)) {
    if (method === 'POST') expect((await reader.post(name)).status, name).toBe(403);
    if (method === 'POST' || name === 'events') continue;
    for (const more of [{}, { reveal: true }, { format: 'csv' }, { from: id }, { from: hash }]) {
      const { status, bytes } = await reader.get(name, { ...query, ...more });
      expect(bytes.toString(), name).not.toContain(SECRET);
      if (status === 200) answered.add(name);
    }
  }
  expect([...answered]).toEqual(
    expect.arrayContaining([
      'context',
      'file',
      'search',
      'audit',
      'inventory',
      'diff',
      'diff/loaded',
      'history/diff',
      'snapshots/compare',
    ]),
  );
  expect((await reader.get('search', { q: SECRET.slice(0, 5) })).body.results).toEqual([]);
  expect((await app.get('file', { ...query, reveal: true })).body.text).toContain(SECRET);
});
