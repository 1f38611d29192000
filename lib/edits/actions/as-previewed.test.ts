import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory, note } from '@/e2e/support/memory';
import { editing, recording } from '@/e2e/support/plans';
import { confirmOutside } from '@/lib/store/chosen-folders';

const DAY = 86_400_000;
const imported = async (app) =>
  (await app.workspace.survey(app.workspace.project(app.project))).files
    .filter(({ role, lines }) => role === 'import' && lines)
    .map(({ path }) => path);

describe('text that moves into an instruction file', () => {
  const MENTIONS = [
    'I write in @~/diary.txt every day.',
    '**@~/diary.txt**',
    '- Run `cat @~/diary.txt now` first',
    '> @~/diary.txt#top and @~/diary.txt',
    '| a | @~/diary.txt |\r\n| - | - |',
    '@~/diary.txt',
  ];
  test.each(MENTIONS)('starts no import: %s', async (body) => {
    const app = editing({ files: { ...linked({ a: `${body}\n\nAsk @dana.` }), 'home/diary.txt': 'Private.\n' } });
    const path = app.inMemory('a.md');
    for (const request of [
      { kind: 'liftNotes', groups: [[{ path }]] },
      { kind: 'tidy', steps: [{ action: 'promote', notes: [path], to: '~/.claude/CLAUDE.md' }] },
    ])
      await app.tryOut(request, async () => {
        expect(await imported(app)).toEqual([]);
        expect(app.read('home/.claude/CLAUDE.md')).toMatch(/@~\/diary\.txt.*Ask @dana\./s);
      });
  });

  test('is refused where a planner would let it', async () => {
    const app = editing({
      files: { 'home/.claude/CLAUDE.md': '```\n@~/diary.txt\n```\n', 'home/diary.txt': 'Private.\n' },
    });
    const request = { kind: 'correct', path: app.at('home/.claude/CLAUDE.md'), lines: [2], text: 'No more.' };
    expect((await app.send(request)).body.error).toContain('diary.txt');
    expect(await imported(app)).toEqual([]);
  });

  test('an import that was typed loads, and the preview names its file', async () => {
    const app = editing({ files: { 'app/docs/a.md': '@b.md\n', 'app/docs/b.md': 'Deep.\n' } });
    const { effect } = await app.preview({ kind: 'createInstructions', place: 'project', text: '@docs/a.md' });
    expect(effect.started.map(({ name }) => name)).toEqual(['CLAUDE.md', 'a.md', 'b.md']);
  });
});

test('an old note stays old for Claude Code through a repair, an edit’s undo, and a delete’s undo', async () => {
  const app = editing({ files: linked({ a: 'Turned\u202Eround.' }) });
  const path = app.inMemory('a.md');
  fs.utimesSync(path, new Date(), new Date(Date.now() - 200 * DAY));
  const days = () => Math.round((Date.now() - fs.statSync(path).mtimeMs) / DAY);
  const { findings } = (await app.get('audit', { project: app.project })).body;
  const was = fs.statSync(path).mtimeMs;
  await app.apply({ kind: 'repairFindings', ids: [findings.find(({ rule }) => rule === 'hidden-characters').id] });
  expect(days()).toBe(200);
  // A program that has read the file can still tell that it changed.
  expect(Math.floor(fs.statSync(path).mtimeMs)).toBeGreaterThan(Math.floor(was));
  const edit = await app.save(`${MEMORY}/a.md`, (text) => `${text}More.\n`);
  expect(days()).toBe(0);
  await app.apply({ kind: 'undo', id: edit.id });
  expect(days()).toBe(200);
  await app.tryOut({ kind: 'remove', path }, () => {});
  expect(days()).toBe(200);
});

test.each([
  [
    '| Note | About | Since |\n| - | - | - |\n| [a](a.md) | about a | 2025-01-02 |',
    '| [a](a.md) | New \\| b | 2025-01-02 |',
  ],
  ['Kind | Summary | File\n--- | --- | ---\nrule | some older words | `a.md`', 'rule | New \\| b | `a.md`'],
  ['- `a.md`: old words', '- `a.md` — New | b'],
  ['- Deploy: [a](a.md) (about a)', '- Deploy: [a](a.md) (New | b)'],
])('a correction rewrites the entry in %j', async (index, entry) => {
  const app = editing({ files: memory({ 'MEMORY.md': `${index}\n`, 'a.md': note('a') }) });
  await app.apply({ kind: 'correct', path: app.inMemory('a.md'), text: 'Not so.', description: 'New | b' });
  expect(app.readMemory('MEMORY.md').trimEnd().split('\n').at(-1)).toBe(entry);
});

test('undoing a delete keeps what the index has gained since', async () => {
  const app = await recording({ files: linked({ a: 'A.', b: 'B.' }) });
  const before = app.readMemory('MEMORY.md');
  const { id } = await app.apply({ kind: 'remove', path: app.inMemory('b.md') });
  app.outside(`${MEMORY}/MEMORY.md`, `${app.readMemory('MEMORY.md')}- [c](c.md) — later\n`);
  await app.apply({ kind: 'undo', id });
  expect(app.readMemory('MEMORY.md')).toBe(`${before}- [c](c.md) — later\n`);
  expect(app.readMemory('b.md')).toContain('B.');
});

describe('leaving a chosen folder', () => {
  const layout = (settings: string, others = {}) => ({
    files: {
      [settings]: { json: { autoMemoryDirectory: '~/notes' } },
      'home/notes/MEMORY.md': '- [a](a.md) — see b\n- [b](b.md)\n',
      'home/notes/a.md': note('a', 'See [b](~/notes/b.md).'),
      'home/notes/b.md': note('b'),
      ...others,
    },
  });

  test('for the default one previews no clash with the projects that stay', async () => {
    const shared = { json: { autoMemoryDirectory: '~/notes' } };
    const local = 'app/.claude/settings.local.json';
    const known = { json: { projects: { '{root}/blog': {} } } };
    const app = editing(layout(local, { 'blog/.claude/settings.local.json': shared, 'home/.claude.json': known }));
    await confirmOutside(app.workspace.store, app.at('home/notes'));
    const { effect } = await app.preview({ kind: 'setMemoryDirectory', scope: 'local', value: '', merge: true });
    expect(JSON.stringify(effect)).not.toContain('shared-memory-folder');
  });

  test('that others use loses no note, and the preview says so', async () => {
    const app = editing(layout('home/.claude/settings.json'));
    const { effect } = await app.preview({ kind: 'setMemoryDirectory', scope: 'local', value: '~/own', merge: true });
    expect(effect.lost).toEqual([]);
  });

  test.each(['home/.claude/settings.json', 'app/.claude/settings.local.json'])(
    'as the last strands it: %s',
    async (file) => {
      const app = editing(layout(file));
      if (file.startsWith('app')) await confirmOutside(app.workspace.store, app.at('home/notes'));
      await app.apply({ kind: 'setMemoryDirectory', scope: file.startsWith('app') ? 'local' : 'user', value: '' });
      const stranded = app.workspace.projects().filter((each) => each.stranded);
      expect(stranded).toMatchObject([{ memoryFolder: app.at('home/notes'), stranded: { belongsTo: app.project } }]);
      await app.apply({ kind: 'mergeStranded', project: stranded[0].path, into: app.project });
      expect(app.readMemory('b.md')).toContain('about b');
      expect(app.workspace.projects().filter((each) => each.stranded)).toEqual([]);
    },
  );
});

test('a file’s hard links follow a save and its undo', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'Old.\n' } });
  fs.linkSync(app.at('app/CLAUDE.md'), app.at('app/GEMINI.md'));
  const { id } = await app.save('app/CLAUDE.md', () => 'New.\n');
  expect(app.read('app/GEMINI.md')).toBe('New.\n');
  await app.apply({ kind: 'undo', id });
  expect(app.read('app/GEMINI.md')).toBe('Old.\n');
  expect(fs.readdirSync(app.project)).toEqual(['CLAUDE.md', 'GEMINI.md']);
  expect(fs.statSync(app.at('app/CLAUDE.md')).nlink).toBe(2);
});
