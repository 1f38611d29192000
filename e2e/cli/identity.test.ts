import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { linked } from '../support/memory';
import { scratch } from '../support/scratch';

const REPAIR = ['repair', 'stranded-memory', '--yes'];

/** A repository with memory that Memoscope has seen once. */
async function known(origin?: string) {
  const place = scratch({
    git: [
      ['app', 'init', '-q'],
      ['app', 'commit', '-q', '--allow-empty', '-m', 'Begin'],
      ...(origin ? [['app', 'remote', 'add', 'origin', origin]] : []),
    ],
    files: linked({ 배포: '금요일에는 배포하지 않는다.' }),
  });
  await runCli(place, ['audit']);
  const run = (name, args) => runCli({ ...place, cwd: place.at(name) }, args);
  const hasMemory = (name) => fs.existsSync(place.at(`${MEMORY.replace('-app', `-${name}`)}/배포.md`));
  const clone = (name, address) => {
    place.git(name, ['init', '-q']);
    place.git(name, ['remote', 'add', 'origin', address]);
  };
  return { ...place, run, hasMemory, clone, removeApp: () => fs.rmSync(place.cwd, { recursive: true }) };
}

test('a moved project with no origin finds its memory by its first commit, in its own audit', async () => {
  const app = await known();
  fs.renameSync(app.cwd, app.at('renamed'));
  expect((await app.run('renamed', ['audit'])).stdout).toMatch(/same first commit[\s\S]*repair stranded-memory/);
  await app.run('renamed', REPAIR.slice(0, -1));
  expect(app.hasMemory('renamed')).toBe(false);
  expect((await app.run('renamed', REPAIR)).code).toBe(0);
  expect([app.hasMemory('app'), app.hasMemory('renamed')]).toEqual([false, true]);
});

test('a new clone over https is the project that was cloned over ssh, and another repository is not', async () => {
  const app = await known('git@example.com:Acme/shop.git');
  app.removeApp();
  app.clone('other', 'https://example.com/acme/blog');
  expect((await app.run('other', REPAIR)).code).toBe(2);
  app.clone('fresh', 'https://me:token@example.com/Acme/shop/');
  expect((await app.run('fresh', REPAIR)).code).toBe(0);
  expect([app.hasMemory('other'), app.hasMemory('fresh')]).toEqual([false, true]);
  expect(app.read('data/identities.json')).not.toContain('token');
});

test('where two clones match it asks, and --from answers', async () => {
  const app = await known('git@example.com:acme/shop.git');
  app.removeApp();
  for (const name of ['one', 'two']) app.clone(name, 'https://example.com/acme/shop.git');
  app.write('home/.claude.json', { json: { projects: { '{root}/one': {}, '{root}/two': {} } } });
  const asked = await app.run('two', REPAIR);
  expect([asked.code, asked.stdout]).toEqual([2, expect.stringContaining('2 clones or forks match')]);
  expect((await app.run('two', [...REPAIR, '--from', app.cwd])).code).toBe(0);
  expect([app.hasMemory('one'), app.hasMemory('two')]).toEqual([false, true]);
});

test('a folder outside git is followed by the name that it was paired under', async () => {
  const place = scratch({ files: linked({ a: 'A.' }) });
  const moved = { ...place, cwd: place.at('moved') };
  expect(JSON.parse((await runCli(place, ['identity', '--json'])).stdout).identity).toBeNull();
  await runCli(place, ['identity', '--pair', '가계부']);
  fs.renameSync(place.cwd, moved.cwd);
  const { stdout } = await runCli(moved, ['identity', '--json', '--pair', '가계부'.normalize('NFD')]);
  expect(JSON.parse(stdout)).toMatchObject({
    identity: { label: '가계부', by: 'pairing' },
    leftBehind: [{ files: 2 }],
  });
  expect((await runCli(moved, REPAIR)).code).toBe(0);
  expect(place.read(`${MEMORY.replace('-app', '-moved')}/a.md`)).toContain('A.');
});
