import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { publicAddress } from '@/lib/sync/vet-remote';
import { bareRemote, machineOn, twoMachines } from '../support/machines';
import { linked } from '../support/memory';

const NOTES = linked({ a: 'A.', b: 'B.', c: 'C.' });
const unset = () => machineOn('', 'desk', { files: { ...NOTES, 'data/sync.json': '{}' } });
const setRemote = async (machine, remote, more = {}) =>
  (await machine.client().post('sync/remote', { remote, ...more })).body;

function remoteWith(branches) {
  const remote = bareRemote();
  remote.git('work', ['init', '-q']);
  for (const [branch, name] of Object.entries<string>(branches)) {
    remote.write(`work/${name}`, 'Text.\n');
    for (const args of [
      ['add', '-A'],
      ['commit', '-qm', name],
      ['push', '-q', remote.url, `HEAD:refs/heads/${branch}`],
    ])
      remote.git('work', args);
  }
  return remote;
}

test('only an empty repository, or Memoscope’s own, is taken as the remote', async () => {
  const desk = unset();
  for (const branches of [{ trunk: 'index.js' }, { trunk: 'README.md', work: 'user/index.js' }])
    expect((await setRemote(desk, remoteWith(branches).url)).code).toBe('sync.foreignRemote');
  const origin = bareRemote();
  desk.git('app', ['remote', 'set-url', 'origin', origin.url]);
  for (const own of [origin.url, desk.cwd]) expect((await setRemote(desk, own)).code).toBe('sync.projectsRemote');
  const { url } = remoteWith({ trunk: 'LICENSE' });
  expect(await setRemote(desk, url)).toEqual({});
  await desk.sync();
  expect(await setRemote(unset(), url)).toEqual({});
  const setEarlier = machineOn(remoteWith({ trunk: 'index.js' }).url, 'old', { files: NOTES });
  expect((await setEarlier.client().post('sync/run')).body.code).toBe('sync.foreignRemote');
});

test('a remote that answers without a login needs a confirmation, whatever login its address holds', async () => {
  const remote = remoteWith({ trunk: 'README.md' });
  remote.run('update-server-info');
  const server = http.createServer(({ url, headers }, response) => {
    const [, access, name] = /^\/(\w+)\/([^?]*)/.exec(url);
    const file = path.join(remote.url, name);
    if (access === 'private' && !headers.authorization) response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    else if (fs.existsSync(file)) response.end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => void server.close());
  const [desk, host] = [unset(), `127.0.0.1:${server.address().port}`];
  desk.write('home/.gitconfig', '[http]\nextraHeader = Authorization: Basic bWU6cHc=\n');
  expect((await setRemote(desk, `http://me:pw@${host}/open`)).code).toBe('sync.publicRemote');
  expect(await setRemote(desk, `http://${host}/open`, { public: true })).toEqual({});
  expect(await setRemote(desk, `http://me:pw@${host}/private`)).toEqual({});
});

test.each([
  ['git@example.com:me/memory.git', 'https://example.com/me/memory.git'],
  ['ssh://git@example.com:2222/me/memory', 'https://example.com/me/memory'],
  ['nas:memory.git', undefined],
  ['/drive/memory.git', undefined],
])('%s could be read at %s', (remote, address) => expect(publicAddress(remote)).toBe(address));

test('a new remote gets nothing from an automatic sync until one sync is confirmed', async () => {
  const { desk } = await twoMachines(NOTES);
  const next = bareRemote();
  await setRemote(desk, next.url);
  await desk.post('sync/preview');
  await expect(desk.syncUnwatched()).rejects.toMatchObject({ id: 'sync.unconfirmed' });
  expect([next.run('for-each-ref'), (await desk.client().get('sync/attention')).body.failure]).toEqual(['', true]);
  await desk.sync();
  desk.put('d.md', 'D.\n');
  expect((await desk.syncUnwatched()).sent).toHaveLength(1);
});

test('an empty SHA-256 repository is refused when it is set', async () => {
  const desk = unset();
  desk.git('new.git', ['init', '-q', '--bare', '--object-format=sha256']);
  expect((await setRemote(desk, desk.at('new.git'))).code).toBe('sync.failed.hash');
});

test('the user’s settings for code change nothing', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const settings = `[push]\nrecurseSubmodules = only\npushOption = ci.skip\n[diff]\norderFile = /nowhere\n[i18n]\nlogOutputEncoding = EUC-KR\n[color]\nui = always\n[log]\nshowRoot = false\ndecorate = full\n`;
  for (const machine of [desk, laptop]) machine.write('home/.gitconfig', settings);
  laptop.put('d.md', 'D.\n');
  await laptop.sync();
  expect((await desk.sync()).received).toMatchObject([{ machine: '노트북' }]);
});

test('a push that went elsewhere or was refused is a failure that says why', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  const failure = async () => (await desk.client().post('sync/run')).body;
  desk.put('d.md', 'D.\n');
  desk.write('home/.gitconfig', `[url "${bareRemote().url}"]\npushInsteadOf = ${remote.url}\n`);
  expect((await failure()).code).toBe('sync.failed.notArrived');
  desk.write('home/.gitconfig', '');
  const hook = path.join(remote.url, 'hooks/pre-receive');
  fs.writeFileSync(hook, '#!/bin/sh\necho "Protected branch."\necho "Ask an owner."\nexit 1\n', { mode: 0o755 });
  expect((await failure()).error).toMatch(/declined.*Protected branch\..*Ask an owner\./);
  fs.rmSync(hook);
  expect((await desk.sync()).sent).toHaveLength(1);
});

test('locks and empty objects that a crash left in the sync’s copy stop nothing', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const copy = desk.at('data/sync/repository.git');
  const lock = path.join(copy, 'reftable/tables.list.lock');
  desk.write(lock, '');
  desk.change('a.md', (text) => `${text}More.\n`);
  await desk.sync();
  expect(fs.existsSync(lock)).toBe(false);
  const loose = fs.readdirSync(copy, { recursive: true, encoding: 'utf8' }).filter((name) => /\/\w{38}$/.test(name));
  expect(loose).not.toEqual([]);
  for (const name of loose) {
    fs.rmSync(path.join(copy, name));
    fs.writeFileSync(path.join(copy, name), '');
  }
  desk.change('a.md', (text) => `${text}Yet more.\n`);
  expect(await desk.sync()).toMatchObject({ sent: [{ change: 'changed' }], notes: [] });
  await laptop.sync();
  expect(laptop.memory()).toEqual(desk.memory());
});

test('a remote that was rolled back revives no note and makes no conflict', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  desk.change('b.md', (text) => text.replace('B.', 'Reworded.'));
  await desk.sync();
  remote.run('update-ref', 'refs/heads/trunk', 'trunk~');
  laptop.put('d.md', 'D.\n');
  const whole = { ...desk.memory(), 'd.md': 'D.\n' };
  for (const machine of [laptop, desk, laptop]) expect((await machine.sync()).decisions).toBe(0);
  expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
});

test('a rename that is undone here, while another machine sends it again after a rollback, loses no note', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  const whole = desk.memory();
  const { id } = await desk.apply({ kind: 'rename', path: desk.inMemory('a.md'), name: 'renamed' });
  for (const machine of [desk, laptop]) await machine.sync();
  await desk.apply({ kind: 'undo', id });
  remote.run('update-ref', 'refs/heads/trunk', 'trunk~');
  for (const machine of [laptop, desk, laptop]) await machine.sync();
  expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
});

test.each([
  ['desk', 'delete'],
  ['laptop', 'delete'],
  ['desk', 'restore'],
])('a deleted note that returns through a new remote is a question: %s first, %s', async (first, answer) => {
  const machines = await twoMachines(NOTES);
  const { desk, laptop } = machines;
  await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  await desk.sync();
  const wanted = (answer === 'delete' ? desk : laptop).names();
  const { url } = bareRemote();
  for (const machine of [desk, laptop]) await setRemote(machine, url);
  for (const machine of [machines[first], laptop]) await machine.sync();
  for (const _ of ['first', 'again'])
    expect(await desk.sync()).toMatchObject({ received: [], emptied: [{ names: ['a.md'] }] });
  await desk.sync({ answers: { [desk.inMemory('')]: answer } });
  for (const machine of [laptop, desk]) expect((await machine.sync()).decisions).toBe(0);
  expect([desk.names(), laptop.memory()]).toEqual([wanted, desk.memory()]);
  expect(desk.text('MEMORY.md').includes('(a.md)')).toBe(answer === 'restore');
});

test('that question leaves out what was reworded or renamed, and its answer takes back neither', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  await desk.apply({ kind: 'rename', path: desk.inMemory('c.md'), name: 'renamed' });
  await desk.sync();
  const { url } = bareRemote();
  for (const machine of [desk, laptop]) await setRemote(machine, url);
  await laptop.sync();
  desk.change('b.md', (text) => text.replace('B.', 'Reworded.'));
  const reworded = desk.text('b.md');
  for (const _ of ['first', 'again'])
    expect((await desk.sync()).emptied).toMatchObject([
      { names: ['a.md'], text: expect.stringMatching(/^The new remote offers 1 note that was deleted/) },
    ]);
  expect((await desk.sync({ answers: { [desk.inMemory('')]: 'restore' } })).decisions).toBe(0);
  await laptop.sync();
  expect([laptop.names(), laptop.text('b.md')]).toEqual([['MEMORY.md', 'a.md', 'b.md', 'renamed.md'], reworded]);
  expect(laptop.text('MEMORY.md')).not.toContain('(c.md)');
});

test('a note that leaves the archive after a change of remote is a move, and no revival', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await desk.apply({ kind: 'archive', files: [{ path: desk.inMemory('a.md') }] });
  for (const machine of [desk, laptop]) await machine.sync();
  const { url } = bareRemote();
  for (const machine of [desk, laptop]) await setRemote(machine, url);
  for (const machine of [desk, laptop]) await machine.sync();
  fs.renameSync(laptop.inMemory('archive/a.md'), laptop.inMemory('a.md'));
  await laptop.sync();
  expect(await desk.sync()).toMatchObject({ emptied: [], received: [{ change: 'moved' }] });
});
