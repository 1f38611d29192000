import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

test('every import follows, whatever stands around it, and an example or a longer name does not', async () => {
  const text = (name: string) =>
    `**@docs/${name}** and @docs/${name}#top, @docs/${name}.\r\n\r\n@docs/a.md.bak\r\n\r\n- _@./docs/${name}_\r\n`;
  const app = editing({
    files: {
      'app/CLAUDE.md': text('a.md'),
      'app/docs/a.md': 'Tabs.',
      'app/docs/a.md.bak': 'Old.',
      'app/src/CLAUDE.md': '@../docs/a.md\n',
      'app/src/deep/CLAUDE.local.md': '@../../docs/a.md\n',
    },
  });
  await app.tryOut({ kind: 'rename', path: app.at('app/docs/a.md'), name: '새 글' }, () =>
    expect(['CLAUDE.md', 'src/CLAUDE.md', 'src/deep/CLAUDE.local.md'].map((name) => app.read(`app/${name}`))).toEqual([
      text('새\\ 글.md'),
      '@../docs/새\\ 글.md\n',
      '@../../docs/새\\ 글.md\n',
    ]),
  );
});

test('an import of a note follows, in another project too', async () => {
  const importOf = (name: string) => `@~/${MEMORY.slice(5)}/${name}\n`;
  const app = editing({
    files: {
      ...linked({ a: 'Text.' }),
      'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
      'home/.claude/CLAUDE.md': importOf('a.md'),
      'other/CLAUDE.md': importOf('a.md'),
    },
  });
  await app.tryOut({ kind: 'rename', path: app.inMemory('a.md'), name: 'sub/b' }, () => {
    for (const file of ['home/.claude/CLAUDE.md', 'other/CLAUDE.md'])
      expect(app.read(file)).toMatch(/^@~.*memory\/sub\/b\.md\n$/);
    expect(app.readMemory('MEMORY.md')).toBe('- [b](sub/b.md) — about a\n');
  });
});

test('a name can change in letter case alone, but not into another file’s', async () => {
  const app = editing({ files: linked({ api: 'Text.', b: 'See [[api]].' }) });
  await app.tryOut({ kind: 'rename', path: app.inMemory('api.md'), name: 'API' }, () => {
    expect(fs.readdirSync(app.at(MEMORY)).sort()).toEqual(['API.md', 'MEMORY.md', 'b.md']);
    expect(app.readMemory('b.md')).toContain('[[API]]');
  });
  expect((await app.send({ kind: 'rename', path: app.inMemory('b.md'), name: 'API' })).body.code).toBe(
    'refused.exists',
  );
});

test('a link stays a link when it is renamed, archived and brought back, or deleted and restored', async () => {
  const app = editing({
    files: { ...memory({ 'MEMORY.md': '- [a](a.md)\n' }), 'home/.claude/kept/a.md': 'Text.\n' },
    symlinks: { [`${MEMORY}/a.md`]: '../../../kept/a.md' },
  });
  const target = (name: string) => fs.readlinkSync(app.inMemory(name));
  await app.tryOut({ kind: 'rename', path: app.inMemory('a.md'), name: 'sub/b' }, () =>
    expect(target('sub/b.md')).toBe('../../../../kept/a.md'),
  );
  await app.apply({ kind: 'archive', files: [{ path: app.inMemory('a.md') }] });
  await app.apply({ kind: 'unarchive', path: app.inMemory('archive/a.md') });
  await app.apply({ kind: 'remove', path: app.inMemory('a.md') });
  await app.apply({ kind: 'restoreVersions', files: (await app.get('history/deleted')).body.files });
  expect([target('a.md'), app.readMemory('MEMORY.md')]).toEqual(['../../../kept/a.md', '- [a](a.md)\n']);
});
