import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { memory } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

const twoProjects = (files) =>
  open({ files: { 'home/.claude.json': { json: { projects: { '{root}/shop': {} } } }, 'shop/x': '', ...files } });
const namesOf = (files) => files.map(({ path }) => path.split('/').at(-1));
const search = async (app, q, more = {}) => (await app.get('search', { q, ...more })).body;
const found = async (app, q, more = {}) => namesOf((await search(app, q, more)).results);
const listed = async (app, q) => namesOf((await app.get('inventory', { q, sort: 'name' })).body.rows);

test.each([
  ['packages/api/v2/CLAUDE.md', 'CLAUDE.md'],
  ['./packages/api', 'CLAUDE.md'],
  ['packages\\api\\v2', 'CLAUDE.md'],
  ['packages', 'CLAUDE.md'],
  ['~/.claude/rules/team/tone.md', 'tone.md'],
  ['memory/a.md', 'a.md'],
  ['app/a.md', 'a.md'],
  ['[app]/memory/a.md', 'a.md'],
  ['[app]/memory/MEMORY.md', 'MEMORY.md'],
])('a file is found by %s, as a page would write it', async (q, name) => {
  const app = open({
    files: {
      ...memory({ 'a.md': 'A.', 'MEMORY.md': '# Index' }),
      'app/packages/api/v2/CLAUDE.md': 'B.',
      'home/.claude/rules/team/tone.md': 'C.',
    },
  });
  expect([await found(app, q), await listed(app, q)]).toEqual([[name], [name]]);
});

test('a whole path finds its file, and a plain word does not find every path that holds it', async () => {
  const app = open({ files: memory({ 'a.md': 'A.', 'b.md': 'Memory is tight.' }) });
  expect([await found(app, app.at(`${MEMORY}/a.md`)), await found(app, 'memory')]).toEqual([['a.md'], ['b.md']]);
});

test('a project’s name finds its own files, and narrows other words', async () => {
  const app = twoProjects({
    ...memory({ 'a.md': 'Deploy on Mondays.' }),
    'shop/CLAUDE.md': 'Deploy on Fridays.',
    'home/.claude/rules/all.md': 'Deploy with care.',
  });
  expect([await found(app, 'shop deploy'), await listed(app, 'shop')]).toEqual([['CLAUDE.md'], ['CLAUDE.md']]);
  expect(await found(app, 'app deploy')).toEqual(['a.md']);
});

test('the live note stands above an archived one and above another project’s partial match', async () => {
  const app = twoProjects({
    ...memory({ 'archive/port.md': 'The port was 80.', 'server.md': 'The port is 8080.' }),
    'shop/.claude/rules/support.md': 'Be kind.',
    'shop/.claude/rules/portal.md': 'Log in first.',
  });
  const { results } = await search(app, 'port', { near: app.cwd });
  expect(namesOf(results)).toEqual(['server.md', 'portal.md', 'support.md', 'port.md']);
  expect(results.map(({ archived }) => archived)).toEqual([false, false, false, true]);
  expect(await found(app, 'portal', { near: app.cwd })).toEqual(['portal.md']);
});

test('words that no file holds together give the files with the rarest of them, and their best line', async () => {
  const app = open({
    files: memory({
      'a.md': 'The cache is small.',
      'b.md': 'The queue is long.',
      'c.md': 'The rules.\nNever deploy on the Friday shift.',
      'd.md': 'Nothing here.',
    }),
  });
  const { results, isPartial } = await search(app, 'why the friday deploy');
  expect([namesOf(results), isPartial]).toEqual([['c.md', 'a.md', 'b.md'], true]);
  expect(results[0].matches.map(({ line }) => line)).toEqual([2, 1]);
  expect(await search(app, 'friday deploy')).toMatchObject({ isPartial: false, page: { total: 1 } });
  expect(await listed(app, 'why the friday deploy')).toEqual([]);
});

test('accents are ignored both ways and marked in place, but kana keep their marks', async () => {
  const app = open({
    files: memory({ 'a.md': 'La configuración'.normalize('NFD'), 'b.md': 'A cafe.', 'c.md': 'がぎ' }),
  });
  expect((await search(app, 'CONFIGURACION')).results).toMatchObject([
    { matches: [{ text: 'La configuración', marks: [[3, 16]] }] },
  ]);
  expect([await listed(app, 'café'), await found(app, 'かき'), await found(app, 'がぎ')]).toEqual([
    ['b.md'],
    [],
    ['c.md'],
  ]);
});

test('a question finds the note with its one telling word, and words on one line beat scattered ones', async () => {
  const app = open({
    files: memory({
      'MEMORY.md': '- push 전에 리뷰\n- force 옵션\n- 배포 승인\n- a.md b.md c.md\n',
      'a.md': 'It never does.',
      'b.md': 'Collider.Overlap 금지.',
      'archive/old.md': 'Claude: Collider.Overlap 금지.',
      'c.md': 'force push는 승인 뒤에.',
    }),
  });
  expect((await found(app, 'why does Claude never call Collider.Overlap?'))[0]).toBe('b.md');
  expect(await found(app, 'force push 승인')).toEqual(['c.md', 'MEMORY.md']);
});
