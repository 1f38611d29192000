import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { workspaceIn } from '@/e2e/support/scratch';
import { confirmOutside } from '../../store/chosen-folders';
import { lastPlan } from './undo';

const OTHER = { 'other/CLAUDE.md': 'Theirs.\n', 'home/.claude.json': { json: { projects: { '{root}/other': {} } } } };

test.each([
  ['~/own', 'home/own'],
  ['', MEMORY],
])('a project that leaves a shared folder for %j takes copies', async (value, folder) => {
  const shared = { json: { autoMemoryDirectory: '~/shared' } };
  const app = editing({
    files: {
      ...OTHER,
      'app/.claude/settings.local.json': shared,
      'other/.claude/settings.local.json': shared,
      'home/shared/MEMORY.md': '- [a](a.md)\n',
      'home/shared/a.md': note('a'),
    },
  });
  await confirmOutside(app.workspace.store, app.at('home/shared'));
  const request = { kind: 'setMemoryDirectory', scope: 'local', value, merge: true };
  const { lines, projects } = (await app.preview(request)).effect.losses;
  expect([lines, projects]).toEqual([[], []]);
  await app.tryOut(request, () => {
    for (const each of ['home/shared', folder])
      expect([app.read(`${each}/MEMORY.md`), app.read(`${each}/a.md`)]).toEqual(['- [a](a.md)\n', note('a')]);
  });
});

test('a merge takes along the other files that notes link or name, and no more', async () => {
  const picture = { base64: 'iVBORw0KGgr/AA==' };
  const app = editing({
    files: {
      ...linked({ a: '![chart](img/도표.png), [query](q.sql), and run `fix.sh`.' }),
      ...memory({ 'img/도표.png': picture, 'q.sql': 'mine', 'fix.sh': 'true', 'unnamed.txt': '' }),
      'home/all/q.sql': 'theirs',
    },
  });
  await app.tryOut({ kind: 'setMemoryDirectory', scope: 'user', value: '~/all', merge: true }, () => {
    expect(fs.readFileSync(app.at('home/all/img/도표.png'), 'base64')).toBe(picture.base64);
    expect(['q.sql', 'q-2.sql', 'fix.sh'].map((name) => app.read(`home/all/${name}`))).toEqual([
      'theirs',
      'mine',
      'true',
    ]);
    expect(app.read('home/all/a.md')).toContain('![chart](img/도표.png), [query](q-2.sql)');
    expect(fs.existsSync(app.inMemory('unnamed.txt'))).toBe(true);
  });
});

test('a snapshot of every project restores one project’s files from its page, and all from elsewhere', async () => {
  const app = editing({ files: { ...OTHER, ...linked({ a: 'Text.' }), 'app/CLAUDE.md': 'Ours.\n' } });
  const { id } = (await app.post('snapshots/take', { name: 'all' })).body;
  for (const name of ['app/CLAUDE.md', 'other/CLAUDE.md']) app.outside(name, 'Later.\n');
  app.outside(`${MEMORY}/a.md`, null);
  const texts = () => [app.read('app/CLAUDE.md'), app.read('other/CLAUDE.md'), app.readMemory('a.md')];
  const request = { kind: 'restoreSnapshot', snapshot: id };
  await app.tryOut(request, () => expect(texts()).toEqual(['Ours.\n', 'Later.\n', note('a', 'Text.')]));
  await app.tryOut({ ...request, project: undefined }, () => expect(texts()[1]).toBe('Theirs.\n'));
});

test('a project’s restore leaves another project’s file, though one of its own plans changed that', async () => {
  const theirs = `${MEMORY.replace('-app/', '-other/')}/MEMORY.md`;
  const app = editing({ files: { ...OTHER, ...linked({ a: 'Text.' }), [theirs]: '# Theirs\n' } });
  const { id } = (await app.post('snapshots/take', { name: 'all' })).body;
  await app.apply({ kind: 'move', path: app.inMemory('a.md'), into: app.at('other') });
  await app.apply({ kind: 'restoreSnapshot', snapshot: id });
  expect([app.readMemory('a.md'), app.read(theirs)]).toEqual([note('a', 'Text.'), expect.stringContaining('(a.md)')]);
});

test('so does a restore in the home folder, which holds every project’s memory', async () => {
  const [own, theirs] = ['home', 'other'].map((name) => MEMORY.replace('-app/', `-${name}/`));
  const files = {
    [`${own}/a.md`]: note('a'),
    [`${own}/MEMORY.md`]: '- [a](a.md)\n',
    [`${theirs}/MEMORY.md`]: '# Theirs\n',
  };
  const app = editing({ files: { ...OTHER, ...files } });
  const project = app.at('home');
  const { id } = (await app.post('snapshots/take', { name: 'all' })).body;
  await app.apply({ kind: 'move', project, path: app.at(`${own}/a.md`), into: app.at('other') });
  await app.apply({ kind: 'restoreSnapshot', project, snapshot: id });
  expect([app.read(`${own}/a.md`), app.read(`${theirs}/MEMORY.md`)]).toEqual([
    note('a'),
    expect.stringContaining('(a.md)'),
  ]);
});

test('undo in the home folder takes back no plan of a project in it', async () => {
  const app = editing({ files: linked({ a: 'A.' }) });
  await app.apply({ kind: 'remove', path: app.inMemory('a.md') });
  app.write('home/.claude.json', { json: { projects: { '{root}/app': {} } } });
  expect(lastPlan(workspaceIn(app)).project).toBe(app.project);
  expect(() => lastPlan(workspaceIn(app, { cwd: app.at('home') }))).toThrow(
    expect.objectContaining({ id: 'plan.undoElsewhere' }),
  );
});
