import path from 'node:path';
import { expect, test } from 'vitest';
import { diskOf } from '../../e2e/support/disk';
import { Disk } from '../system/disk/disk';
import { readClaudeState } from './claude-state';
import { defaultManagedDir } from './managed-dir';
import { resolve } from './resolve';
import { slugOf } from './slug';

const startOn = (platform, home, cwd, files, more = {}) =>
  resolve(diskOf(platform === 'win32' ? path.win32 : path.posix, files), {
    platform,
    home,
    cwd,
    env: {},
    managedDir: defaultManagedDir(platform),
    ...more,
  });
const paths = (entries) => entries.map((entry) => entry.path);

test('Windows: every layer, imports with forward slashes, and a scoped rule', () => {
  const files = {
    'C:\\Program Files\\ClaudeCode\\CLAUDE.md': 'policy',
    'C:\\Users\\민아\\.claude\\CLAUDE.md': '@~/notes/git.md',
    'C:\\Users\\민아\\notes\\git.md': 'git',
    'C:\\dev\\app\\CLAUDE.md': '@docs/a.md\r\n',
    'C:\\dev\\app\\docs\\a.md': 'a',
    'C:\\dev\\app\\.claude\\rules\\always.md': 'always',
    'C:\\dev\\app\\CLAUDE.local.md': 'local',
    'C:\\Users\\민아\\.claude\\projects\\C--dev-app\\memory\\MEMORY.md': 'index',
  };
  const scoped = 'C:\\dev\\app\\.claude\\rules\\api.md';
  const { startup, onTouch } = startOn(
    'win32',
    'C:\\Users\\민아',
    'C:\\dev\\app',
    { ...files, [scoped]: '---\r\npaths: src/api/**\r\n---\r\napi' },
    { touch: 'C:\\dev\\app\\src\\api\\a.ts' },
  );
  expect(paths(startup)).toEqual(Object.keys(files));
  expect(paths(onTouch)).toEqual([scoped]);
});

test('Windows: an exclusion, an approval and a memory folder written with forward slashes count', () => {
  const settings = { claudeMdExcludes: ['**/CLAUDE.local.md'], autoMemoryDirectory: 'D:/memory' };
  const { startup } = startOn('win32', 'C:\\u', 'C:\\app', {
    'C:\\u\\.claude.json': JSON.stringify({ projects: { 'C:/app': { hasClaudeMdExternalIncludesApproved: true } } }),
    'C:\\u\\.claude\\settings.json': JSON.stringify(settings),
    'C:\\app\\CLAUDE.md': '@../team/a.md',
    'C:\\app\\CLAUDE.local.md': 'local',
    'C:\\team\\a.md': 'a',
    'D:\\memory\\MEMORY.md': 'index',
  });
  expect(paths(startup)).toEqual(['C:\\app\\CLAUDE.md', 'C:\\team\\a.md', 'D:\\memory\\MEMORY.md']);
});

test('macOS: a decomposed folder name leads to the memory of the composed one', () => {
  const files = {
    '/Library/Application Support/ClaudeCode/CLAUDE.md': 'policy',
    '/Users/u/.claude/projects/-Users-u----/memory/MEMORY.md': 'index',
  };
  const cwd = '/Users/u/일기장'.normalize('NFD');
  expect(paths(startOn('darwin', '/Users/u', cwd, { ...files, [`${cwd}/a.txt`]: '' }).startup)).toEqual(
    Object.keys(files),
  );
});

test.each([
  ['a'.repeat(191), 'hs3ehj'],
  [`${'deep/'.repeat(45)}app`, 'ea3xka'],
])('a long slug is cut and gets its hash', (name, hash) => {
  expect(slugOf(`/srv/case/${name}`, 'linux').slice(200)).toBe(`-${hash}`);
});

test.each([
  ['c:/app', 'C:/app'],
  ['C:/app', 'c:/app'],
])('Windows: an approval under %s counts beside a record under %s', (approved, other) => {
  const projects = { [approved]: { hasClaudeMdExternalIncludesApproved: true }, [other]: {} };
  const files = { 'C:\\u\\.claude.json': JSON.stringify({ projects }), 'C:\\app\\CLAUDE.md': 'a' };
  for (const cwd of ['C:\\app', 'c:\\app']) expect(startOn('win32', 'C:\\u', cwd, files).approved).toBe(true);
  const state = readClaudeState(diskOf(path.win32, files), 'C:\\u\\.claude.json');
  expect(Object.keys(state.projects)).toEqual(['C:\\app']);
});

test.each(['./docs/**', '//c/u/app/docs/a.md', '//**/docs/*.md', '~/app/docs/**'])(
  'Windows: Read(%s) denies an import',
  (pattern) => {
    const { startup } = startOn('win32', 'C:\\u', 'C:\\u\\app', {
      'C:\\u\\.claude\\settings.json': JSON.stringify({ permissions: { deny: [`Read(${pattern})`] } }),
      'C:\\u\\app\\CLAUDE.md': '@docs/a.md',
      'C:\\u\\app\\docs\\a.md': 'a',
    });
    expect(paths(startup)).toEqual(['C:\\u\\app\\CLAUDE.md']);
  },
);

test('Windows: the local settings of the repository root do not count in a subfolder', () => {
  const { settings } = startOn('win32', 'C:\\u', 'C:\\app\\sub', {
    'C:\\app\\.git\\HEAD': '',
    'C:\\app\\sub\\a.txt': '',
    'C:\\app\\.claude\\settings.local.json': '{"autoMemoryEnabled": false}',
  });
  expect(settings.autoMemoryEnabled.value).toBe(true);
});

test.each([
  ['/elsewhere', false],
  ['/app', true],
  ['/app/.git', true],
  ['/app/.claude', true],
])('where another user owns %s, auto memory stays on despite the root’s local settings: %s', (owned, isOn) => {
  const { volume } = diskOf(path.posix, {
    '/app/.git/HEAD': '',
    '/app/sub/a.txt': '',
    '/app/.claude/settings.local.json': '{"autoMemoryEnabled": false}',
  });
  const disk = new Disk({ ...volume, item: (each) => ({ ...volume.item(each), otherOwner: each === owned }) });
  const { settings } = resolve(disk, { platform: 'linux', home: '/u', cwd: '/app/sub', env: {}, managedDir: '/m' });
  expect(settings.autoMemoryEnabled.value).toBe(isOn);
});
