import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory, note, OVERGROWN } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { setNoteFields } from '../../document/edit/frontmatter-edit';

const FILES = { ...linked({ a: 'See [[b]] and [b](b.md).', b: 'Deploy on Tuesdays.' }), 'app/CLAUDE.md': '# App\n' };

describe('save', () => {
  test.each([
    ['\uFEFFone\r\ntwo\r\n', '\uFEFFone\r\n2\r\n3\r\n'],
    ['one\ntwo', 'one\n2\n3'],
    ['one\r\nx\ny\ntwo\n', 'one\r\nx\ny\n2\n3\n'],
  ])('changes only what was edited in %j', async (before, after) => {
    const app = editing({ files: { 'app/real.md': before }, symlinks: { 'app/CLAUDE.md': 'real.md' } });
    fs.chmodSync(app.at('app/real.md'), 0o640);
    await app.save('app/CLAUDE.md', (text) => text.replace('two', '2\n3'));
    expect([
      app.read('app/real.md'),
      fs.readlinkSync(app.at('app/CLAUDE.md')),
      fs.statSync(app.at('app/real.md')).mode & 0o777,
    ]).toEqual([after, 'real.md', 0o640]);
  });

  test('a conflict is refused with the other version', async () => {
    const app = editing({ files: FILES });
    const { hash } = await app.source('app/CLAUDE.md');
    app.write('app/CLAUDE.md', '# Theirs\n');
    expect(await app.send({ kind: 'save', path: app.at('app/CLAUDE.md'), base: hash, text: 'mine' })).toMatchObject({
      status: 409,
      body: { details: { text: '# Theirs\n' } },
    });
  });

  test.each([
    ['managed/CLAUDE.md', 'policy', {}, 'locked.managed'],
    ['app/CLAUDE.md', { base64: 'x9Gx2w==' }, {}, 'locked.encoding'],
    ['app/CLAUDE.md', 'text', { readOnly: true }, 'error.readOnly'],
  ])('%s is refused as %4$s', async (name, content, options, code) => {
    const app = editing({ files: { [name]: content } }, options);
    const { hash, locked } = await app.source(name);
    expect(locked).toBeTruthy();
    expect((await app.send({ kind: 'save', path: app.at(name), base: hash, text: 'x' })).body.code).toBe(code);
  });
});

test('the form keeps unknown keys and comments', () => {
  expect(
    setNoteFields('---\n# mine\nname: a # why\nextra: [1]\ntype: user\n---\nBody\n', {
      name: 'b: c',
      type: 'feedback',
    }),
  ).toBe('---\n# mine\nname: "b: c" # why\nextra: [1]\ntype: feedback\n---\nBody\n');
});

test('a new memory is linked before the cut of an overgrown index', async () => {
  const app = editing({ files: OVERGROWN });
  await app.tryOut(
    { kind: 'createMemory', name: '배포 순서', description: '순서', type: 'project', text: '본문' },
    async () =>
      expect((await app.get('file', { path: app.inMemory('배포 순서.md') })).body.item.reach).toBe('before-cut'),
  );
});

test('a first index lists every note', async () => {
  const app = editing({ files: memory({ 'old.md': note('old') }) });
  await app.tryOut({ kind: 'createMemory', name: 'new', description: '', type: 'user', text: '' }, () =>
    expect(app.readMemory('MEMORY.md')).toMatch(/old\.md[\s\S]*new\.md|new\.md[\s\S]*old\.md/),
  );
});

test.each(['../escape', '/etc/x', 'a\0b', 'MEMORY.md', 'con', 'x'.repeat(300)])(
  'the name %j is refused',
  async (name) => {
    const app = editing({ files: FILES });
    expect((await app.send({ kind: 'createMemory', name, description: '', type: 'user', text: '' })).body.code).toMatch(
      /^badName/,
    );
  },
);

test('a local file comes with its .gitignore line', async () => {
  const app = editing({ git: [['app', 'init']] });
  await app.tryOut({ kind: 'createInstructions', place: 'local', text: 'Mine.' }, () =>
    expect(app.read('app/.gitignore')).toBe('CLAUDE.local.md\n'),
  );
});

test('a rename keeps links and wikilinks right', async () => {
  const app = editing({ files: FILES });
  await app.tryOut({ kind: 'rename', path: app.inMemory('b.md'), name: '배포' }, async () => {
    const { incoming } = (await app.get('file', { path: app.inMemory('배포.md') })).body;
    expect(incoming.map(({ from, style }) => `${path.basename(from)} ${style}`).sort()).toEqual([
      'MEMORY.md link',
      'a.md link',
      'a.md wikilink',
    ]);
  });
});

test('archiving takes the index line along, and bringing back returns it', async () => {
  const app = editing({ files: FILES });
  await app.apply({ kind: 'archive', files: [{ path: app.inMemory('b.md') }, { path: app.at('app/CLAUDE.md') }] });
  expect([app.readMemory('MEMORY.md'), fs.existsSync(app.at('app/CLAUDE.md'))]).toEqual([
    '- [a](a.md) — about a\n',
    false,
  ]);
  await app.apply({ kind: 'unarchive', path: app.inMemory('archive/b.md') });
  await app.apply({ kind: 'unarchive', path: (await app.get('shelved')).body.files[0].path });
  expect([app.readMemory('MEMORY.md'), app.read('app/CLAUDE.md')]).toEqual([FILES[`${MEMORY}/MEMORY.md`], '# App\n']);
});

describe('settings', () => {
  const OTHER = 'home/.claude/projects/{slug}-other/memory';
  const two = {
    ...FILES,
    'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
    'other/x': '',
    [`${OTHER}/MEMORY.md`]: '- [z](z.md)\n',
    [`${OTHER}/z.md`]: note('z'),
  };

  test('a switch leaves the rest of the JSON as it was, and names what overrules it', async () => {
    const app = editing({
      files: { 'home/.claude/settings.json': '{\r\n\t"model":   "x",\r\n\t"autoMemoryEnabled": true\r\n}' },
      env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '0' },
    });
    const request = { kind: 'setSwitch', scope: 'user', key: 'autoMemoryEnabled', value: false };
    expect((await app.preview(request)).notes.join()).toContain('CLAUDE_CODE_DISABLE_AUTO_MEMORY');
    await app.tryOut(request, () =>
      expect(app.read('home/.claude/settings.json')).toBe(
        '{\r\n\t"model":   "x",\r\n\t"autoMemoryEnabled": false\r\n}',
      ),
    );
  });

  test('switching autoDreamEnabled on takes a snapshot', async () => {
    const app = editing({ files: FILES });
    await app.apply({ kind: 'setSwitch', scope: 'user', key: 'autoDreamEnabled', value: true });
    expect((await app.get('snapshots')).body.snapshots).toMatchObject([{ files: 4 }]);
  });

  test('one folder for all projects takes their notes, and is counted once', async () => {
    const app = editing({ files: two });
    await app.tryOut({ kind: 'setMemoryDirectory', scope: 'user', value: '~/all', merge: true }, async () => {
      const { rows } = (await app.get('inventory', { type: 'project', sort: 'name' })).body;
      expect(rows.map((row) => [row.path, row.reach])).toEqual(
        ['a', 'b', 'z'].map((name) => [app.at(`home/all/${name}.md`), 'before-cut']),
      );
    });
  });

  test('a memory moves to another project', async () => {
    const app = editing({ files: two });
    await app.tryOut({ kind: 'move', path: app.inMemory('b.md'), into: app.at('other') }, () =>
      expect(app.read(`${OTHER}/MEMORY.md`)).toContain('(b.md)'),
    );
  });

  test('an excluded file no longer loads, whatever its name holds', async () => {
    const app = editing({ files: { 'app/.claude/rules/[id] (old).md': 'Rule.\n' } });
    const file = app.at('app/.claude/rules/[id] (old).md');
    await app.tryOut({ kind: 'setExcluded', scope: 'local', path: file }, async () =>
      expect((await app.get('file', { path: file })).body.reason).toBe('excluded'),
    );
  });
});
