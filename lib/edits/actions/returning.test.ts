import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { memory, note } from '@/e2e/support/memory';
import { editing, recording } from '@/e2e/support/plans';

// An index seldom stands still while a note is away. `e2e/plans` holds the case in which it does.

const INDEX = `${MEMORY}/MEMORY.md`;
const filesWith = (index: string) =>
  memory({ 'MEMORY.md': index, 'a.md': note('a'), 'b.md': note('b'), 'c.md': note('c') });
const open = (index: string, more = {}) => editing({ files: { ...filesWith(index), ...memory(more) } });
const archive = (app) => app.apply({ kind: 'archive', files: [{ path: app.inMemory('b.md') }] });
const bringBack = (app) => app.apply({ kind: 'unarchive', path: app.inMemory('archive/b.md') });

const NUMBERED = '## 배포\r\n1. [a](a.md) — first\r\n2. [b](b.md) — 금요일 금지\r\n\r\n## Other\r\n- [c](c.md)\r\n';
const TABLE = '| Note | Why |\n| --- | --- |\n| [a](a.md) | one |\n| [b](b.md) | two |\n\n- [c](c.md)\n';

test.each([
  ['lines are added above', NUMBERED, (text) => `# Title\r\n- new\r\n${text}`],
  ['its neighbour is reworded', NUMBERED, (text) => text.replace('first', 'the first')],
  ['its heading is renamed', NUMBERED, (text) => text.replace('배포', 'Releases')],
  ['its section moves', NUMBERED, (text) => text.replace(/^(.*\r\n)(## Other.*)$/s, '$2$1')],
  ['its table gets a row', TABLE, (text) => text.replace('\n\n', '\n| new | three |\n\n')],
  [
    'the line that it shares is edited',
    '- Ops: [a](a.md) · [B note](b.md)\n',
    (text) => text.replace('Ops', 'Running it'),
  ],
])('an entry returns to its place after %s', async (_, index, change) => {
  const app = open(index);
  await archive(app);
  expect(app.read(INDEX)).not.toContain('b.md');
  app.outside(INDEX, change(app.read(INDEX)));
  await bringBack(app);
  expect(app.read(INDEX)).toBe(change(index));
});

test.each([
  ['- [a](a.md) / [B note](b.md) / [c](c.md)', '- [a](a.md) / [c](c.md)'],
  ['- Ops: **[B note](b.md)** — one, two · [a](a.md) — three', '- Ops: [a](a.md) — three'],
  ['배포: [[a]], [[c]], [[b]]', '배포: [[a]], [[c]]'],
  ['- `a.md` `b.md`', '- `a.md`'],
  ['| A | B |\n| - | - |\n| [a](a.md), [B note](b.md) | ops |', '| A | B |\n| - | - |\n| [a](a.md) | ops |'],
  ['- [a](a.md) — replaces [B note](b.md)', '- [a](a.md) — replaces B note'],
  ['- [a](a.md), [B note](b.md) and others agree', '- [a](a.md), B note and others agree'],
])('a note leaves the line that it shares, and returns to it: %s', async (line, left) => {
  const app = open(`${line}\n`);
  await archive(app);
  expect(app.read(INDEX)).toBe(`${left}\n`);
  await bringBack(app);
  expect(app.read(INDEX)).toBe(`${line}\n`);
});

test('a shared line goes with the last of its notes', async () => {
  const app = open('Ops: [a](a.md) · [b](b.md)\n\n- [c](c.md)\n');
  await app.apply({ kind: 'archive', files: ['a.md', 'b.md'].map((name) => ({ path: app.inMemory(name) })) });
  expect(app.read(INDEX).trim()).toBe('- [c](c.md)');
});

test('an entry whose section has gone brings its heading and its table’s head', async () => {
  const app = open('- [c](c.md)\n\n## Ops\n| Note |\n| --- |\n| [b](b.md) |\n');
  await archive(app);
  app.outside(INDEX, '- [c](c.md)\n');
  await bringBack(app);
  expect(app.read(INDEX)).toBe('- [c](c.md)\n\n## Ops\n| Note |\n| --- |\n| [b](b.md) |\n');
});

test('a note whose name was taken meanwhile returns beside the new one', async () => {
  const app = open('- [Old](b.md) — old words\n- [a](a.md)\n');
  await archive(app);
  await app.apply({ kind: 'createMemory', name: 'b', description: 'new', type: 'user', text: '' });
  await bringBack(app);
  expect(app.read(INDEX)).toBe('- [Old](b-2.md) — old words\n- [a](a.md)\n- [b](b.md) — new\n');
});

test('archiving leaves a rule that only cites the note, and an example', async () => {
  const rest = '\n```\n- [b](b.md)\n```\n';
  const app = open(`- [b](b.md)\n- NEVER push on Fridays ([why](b.md))\n${rest}`);
  await archive(app);
  expect(app.read(INDEX)).toBe(`- NEVER push on Fridays (why)\n${rest}`);
});

test('an entry of a sub-index returns there', async () => {
  const list = '1. [b](b.md) — words\n2. [c](c.md)\n';
  const app = open('- [more](list.md)\n', { 'list.md': list });
  await archive(app);
  await bringBack(app);
  expect([app.read(INDEX), app.readMemory('list.md')]).toEqual(['- [more](list.md)\n', list]);
});

test.each(['here', 'outside'])('a note that was deleted %s gets its entry back', async (where) => {
  const app = await recording({ files: filesWith(TABLE) });
  if (where === 'here') await app.apply({ kind: 'remove', path: app.inMemory('b.md') });
  else {
    app.outside(`${MEMORY}/b.md`, null);
    app.outside(INDEX, TABLE.replace(/.*b\.md.*\n/, ''));
    await app.observe();
  }
  await app.apply({ kind: 'restoreVersions', files: (await app.get('history/deleted')).body.files });
  expect([app.read(INDEX), app.readMemory('b.md')]).toEqual([TABLE, note('b')]);
});

test('a note that was archived by hand gets a new line', async () => {
  const app = editing({ files: memory({ 'MEMORY.md': '# Memory\n', 'archive/b.md': note('b') }) });
  await bringBack(app);
  expect(app.read(INDEX)).toBe('# Memory\n\n- [b](b.md) — about b\n');
});
