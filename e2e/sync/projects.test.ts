import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { bareRemote, CLONE, machineOn, twoMachines } from '../support/machines';
import { linked, note } from '../support/memory';

const NOTES = linked({ a: 'A.', b: 'B.', c: 'C.', d: 'D.' });
const DATED = { GIT_AUTHOR_DATE: '2026-01-01T00:00Z', GIT_COMMITTER_DATE: '2026-01-01T00:00Z' };

const commit = (machine, message) =>
  machine.git(machine.project(), ['commit', '-q', '--allow-empty', '-m', message], DATED);
const setOrigin = (machine, name) =>
  machine.git(machine.project(), ['config', 'remote.origin.url', `git@example.com:acme/${name}.git`]);
const everything = (remote) => remote.run('log', '-p', '--all');

/** The desk has yet to hear that the laptop has deleted one note and reworded another. */
async function behind() {
  const all = await twoMachines(NOTES);
  await all.laptop.apply({ kind: 'remove', path: all.laptop.inMemory('a.md') });
  all.laptop.change('b.md', (text) => text.replace('B.', 'Reworded.'));
  await all.laptop.sync();
  return { ...all, latest: all.laptop.memory() };
}

test('a moved project waits for its stranded notes, and then goes on from what it had shared', async () => {
  const { desk, latest } = await behind();
  await desk.apply({ kind: 'remove', path: desk.inMemory('d.md') });
  const from = desk.move('moved');
  setOrigin(desk, 'renamed');
  expect(await desk.syncUnwatched()).toMatchObject({ received: [], paused: [{ why: 'stranded' }] });
  await desk.apply({ kind: 'mergeStranded', project: from, into: desk.project() });
  expect((await desk.sync()).decisions).toBe(0);
  expect([desk.names(), desk.text('b.md')]).toEqual([['MEMORY.md', 'b.md', 'c.md'], latest['b.md']]);
});

test('a deletion from before a move is rejected in the new folder, with its entry', async () => {
  const { desk } = await behind();
  const note = desk.text('a.md');
  await desk.sync();
  await desk.apply({ kind: 'mergeStranded', project: desk.move('moved'), into: desk.project() });
  const { changes } = (await desk.client().get('inbox')).body;
  await desk.apply({ kind: 'reject', ids: changes.filter(({ kind }) => kind === 'removed').map(({ id }) => id) });
  expect([desk.text('a.md'), desk.text('MEMORY.md')]).toEqual([note, expect.stringContaining('(a.md)')]);
  expect(await desk.sync()).toMatchObject({ paused: [], sent: [{ change: 'added' }, { change: 'changed' }] });
});

test('so is one that left no note to be moved', async () => {
  const { desk } = await twoMachines(linked({ a: 'A.' }));
  const whole = desk.memory();
  const inbox = async () => JSON.parse((await runCli(desk, ['inbox', '--json'])).stdout).changes;
  expect(await inbox()).toEqual([]);
  fs.rmSync(desk.inMemory('a.md'));
  desk.put('MEMORY.md', '');
  const changes = await inbox();
  await desk.apply({ kind: 'mergeStranded', project: desk.move('moved'), into: desk.project() });
  await desk.apply({ kind: 'reject', ids: changes.map(({ id }) => id) });
  expect(desk.memory()).toEqual(whole);
});

test('a paused project can be told to sync without its stranded notes', async () => {
  const { desk, latest } = await behind();
  desk.move('moved');
  await desk.post('sync/project', { project: desk.project(), syncs: true });
  expect([(await desk.sync()).sent, desk.memory()]).toEqual([[], latest]);
});

test('a new memory folder goes on from what was shared', async () => {
  const { desk, laptop, latest } = await behind();
  await desk.apply({ kind: 'setMemoryDirectory', scope: 'local', value: '~/notes', merge: true });
  expect(await desk.sync()).toMatchObject({ sent: [], decisions: 0 });
  await laptop.sync();
  expect([laptop.memory(), fs.readdirSync(desk.at('home/notes'))]).toEqual([latest, Object.keys(latest)]);
});

test('after the data folder was deleted, no note returns and none conflicts, and the sync says why', async () => {
  const { desk, remote, latest } = await behind();
  fs.rmSync(desk.dataDir, { recursive: true });
  await desk.post('sync/remote', { remote: remote.url });
  expect(await desk.sync()).toMatchObject({ sent: [], decisions: 0, notes: [expect.stringContaining('joined anew')] });
  expect(desk.memory()).toEqual(latest);
});

test('the same holds after it was put back from a backup', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const restore = desk.backUp(() => desk.dataDir);
  desk.put('new.md', note('new'));
  desk.change('b.md', (text) => text.replace('B.', 'Second.'));
  for (const machine of [desk, laptop]) await machine.sync();
  fs.rmSync(laptop.inMemory('new.md'));
  laptop.change('b.md', (text) => text.replace('Second.', 'Third.'));
  await laptop.sync();
  restore();
  expect(await desk.sync()).toMatchObject({ sent: [], decisions: 0, notes: [expect.stringContaining('joined anew')] });
  expect(desk.memory()).toEqual(laptop.memory());
});

test.each([
  ['after a move and a renamed origin', CLONE, (desk) => desk.move('moved')],
  ['that had no commit, once it has moved and has an origin', [CLONE[0]], (desk) => desk.move('moved')],
  [
    'that was copied to another drive and renamed',
    [...CLONE, ['app', 'commit', '-q', '--allow-empty', '-m', 'Begin']],
    (desk) => {
      const restore = desk.backUp(desk.project);
      const from = desk.move('moved');
      restore();
      return from;
    },
  ],
])('an excluded project stays out %s', async (_, git, move) => {
  const desk = machineOn(bareRemote().url, 'desk', { git, files: NOTES });
  await desk.post('sync/project', { project: desk.project(), syncs: false });
  const from = move(desk);
  setOrigin(desk, 'renamed');
  await desk.apply({ kind: 'mergeStranded', project: from, into: desk.project() });
  expect((await desk.sync()).sent).toEqual([]);
  await desk.post('sync/project', { project: desk.project(), syncs: true });
  expect((await desk.sync()).sent).toHaveLength(5);
});

test('an unrelated repository at a synced project’s path mixes with it in neither direction', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  const whole = laptop.memory();
  fs.rmSync(desk.cwd, { recursive: true });
  desk.git('app', ['init', '-q']);
  setOrigin(desk, 'unrelated');
  desk.put('other.md', 'Of the other repository.\n');
  expect(await desk.syncUnwatched()).toMatchObject({ sent: [], paused: [{ why: 'inherited' }] });
  for (const name of Object.keys(whole)) fs.rmSync(desk.inMemory(name));
  expect((await desk.sync()).sent).toHaveLength(1);
  await laptop.sync();
  expect([laptop.memory(), remote.files().at(-1)]).toEqual([whole, expect.stringMatching(/unrelated.*other\.md/)]);
});

test('a namesake at the same starter commit joins only when it is told to', async () => {
  const remote = bareRemote();
  const [shop, blog] = [NOTES, {}].map((files, at) => machineOn(remote.url, `m${at}`, { git: [CLONE[0]], files }));
  for (const machine of [shop, blog]) commit(machine, 'Starter');
  await shop.sync();
  blog.put('post.md', 'Of the blog.\n');
  expect(await blog.sync()).toMatchObject({ received: [], sent: [], paused: [{ why: 'starter' }] });
  await blog.post('sync/project', { project: blog.project(), syncs: true });
  expect((await blog.sync()).received).toHaveLength(5);
});

test('two projects from one starter commit do not mix, and a clone joins', async () => {
  const remote = bareRemote();
  const [shop, blog, clone] = ['Shop', 'Blog', 'Shop'].map((work, at) => {
    const machine = machineOn(remote.url, `machine${at}`, { git: [CLONE[0]], files: at === 0 ? NOTES : {} });
    for (const message of ['Starter', work]) commit(machine, message);
    return machine;
  });
  await shop.sync();
  blog.put('post.md', 'Of the blog.\n');
  expect(await blog.sync()).toMatchObject({ received: [], sent: [], paused: [{ why: 'starter' }] });
  await clone.sync();
  expect([clone.memory(), everything(remote).includes('Of the blog')]).toEqual([shop.memory(), false]);
  setOrigin(blog, 'blog');
  await blog.sync();
  await shop.sync();
  expect([blog.names(), shop.memory()]).toEqual([['post.md'], clone.memory()]);
});
