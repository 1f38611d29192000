import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

const KEPT = {
  'app/.claude/memory/MEMORY.md': '- [배포](배포.md) — 금요일 금지\n- [tabs](tabs.md) — theirs\n',
  'app/.claude/memory/배포.md': note('배포', '금요일에는 배포하지 않는다.'),
  'app/.claude/memory/tabs.md': note('tabs', 'Spaces.'),
};

function committed(files, symlinks = {}) {
  const app = editing({ git: [['app', 'init', '-q']], files, symlinks });
  app.git('app', ['add', '-A']);
  app.git('app', ['commit', '-qm', 'Keep the memory']);
  const find = async (rule = 'memory-in-repository') => (await app.get('audit', { rule })).body.findings;
  return { ...app, find, folder: app.at('app/.claude/memory') };
}

test('a committed folder is compared with the live one, and no repair moves it', async () => {
  const app = committed({ ...KEPT, ...linked({ tabs: 'Tabs.', mine: 'Mine.' }) });
  expect(await app.find()).toMatchObject([{ level: 'warning', data: { missing: 1, differing: 1, onlyLive: 1 } }]);
  expect(await app.find('file-never-read')).toEqual([]);
  const { files } = (await app.get('repository-memory', { project: app.project, folder: app.folder })).body;
  expect(files.map(({ state, name }) => `${state} ${name}`)).toEqual([
    'index MEMORY.md',
    'differing tabs.md',
    'missing 배포.md',
    'onlyLive mine.md',
  ]);
});

test('copying brings what Claude lacks, and replaces a note only when asked', async () => {
  const app = committed({ ...KEPT, ...linked({ tabs: 'Tabs.' }) });
  const request = { kind: 'copyFromRepository', folder: app.folder };
  await app.tryOut(request, async () => {
    expect(app.readMemory('배포.md')).toContain('금요일에는');
    expect(app.readMemory('tabs.md')).toContain('Tabs.');
    expect(
      app
        .readMemory('MEMORY.md')
        .match(/\]\(.*?\)/g)
        .sort(),
    ).toEqual(['](tabs.md)', '](배포.md)']);
    expect(app.git('app', ['status', '--porcelain'])).toBe('');
    expect(await app.find()).toMatchObject([{ level: 'note' }]);
  });
  await app.tryOut({ ...request, take: ['tabs.md'] }, () => expect(app.readMemory('tabs.md')).toContain('Spaces.'));
});

test('using it changes a setting of this project alone, and Claude then gets its index', async () => {
  const app = committed(KEPT);
  expect((await runCli(app, ['repair', 'memory-in-repository'])).stderr).toContain('--use or --copy');
  expect((await runCli(app, ['repair', 'memory-in-repository', '--use', '--yes'])).code).toBe(0);
  expect(JSON.parse(app.read('app/.claude/settings.local.json'))).toEqual({ autoMemoryDirectory: app.folder });
  expect((await runCli(app, ['resolve', '--json'])).stdout).toContain('금요일 금지');
  expect((await runCli(app, ['audit', '--json'])).stdout).not.toContain('memory-in-repository');
});

test('a link in the checkout brings no file of the user’s along', async () => {
  const app = committed(
    { ...KEPT, 'home/private.md': 'Private.\n' },
    { 'app/.claude/memory/x.md': '{root}/home/private.md' },
  );
  await app.apply({ kind: 'copyFromRepository', folder: app.folder });
  expect(fs.readdirSync(app.inMemory('')).sort()).toEqual(['MEMORY.md', 'tabs.md', '배포.md']);
});

test('an example, and a folder that git does not track, are no committed memory', async () => {
  const app = committed({ 'app/test/fixtures/memory/MEMORY.md': '- a\n', 'app/.gitignore': '.claude\n', ...KEPT });
  expect(await app.find()).toEqual([]);
});

test('as a hint, it hides no warning that ranks after it', async () => {
  const live = {
    ...linked({ tabs: 'Spaces.', 배포: '금요일에는 배포하지 않는다.' }),
    ...memory({ 'orphan.md': note('orphan') }),
  };
  const { projects } = (await committed({ ...KEPT, ...live }).get('projects')).body;
  expect(projects[0].summary).toMatchObject({ level: 'warning', worst: 'orphan-memory' });
});

test('after a move, the setting that still names the old place is named, and using the folder renews it', async () => {
  const app = committed({
    ...KEPT,
    'app/.claude/settings.local.json': { json: { autoMemoryDirectory: '{root}/old/.claude/memory' } },
  });
  expect(await app.find()).toMatchObject([
    { level: 'warning', data: { settings: app.at('app/.claude/settings.local.json') } },
  ]);
  await app.apply({ kind: 'useRepositoryMemory', folder: app.folder });
  expect(await app.find()).toEqual([]);
});
