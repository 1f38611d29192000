import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, flagsFor, runCli } from '../support/cli';
import { PASSWORD } from '../support/hooks';
import { bareRemote, CLONE, machineOn, twoMachines } from '../support/machines';
import { bytesIn, linked, memory, note } from '../support/memory';

const NOTES = linked({ a: 'A.', b: 'B.', c: 'C.' });
const reasons = ({ held }) => held.map(({ path: file, reason }) => `${path.basename(file)} ${reason}`).sort();

test('a secret, its bare copy and a forbidden pattern are held back and named, until they are dealt with', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  await desk.post('audit/configure', { forbidden: [{ pattern: '고객명' }] });
  desk.put('archive/db.md', note('db', `password: ${PASSWORD}`));
  desk.change('a.md', (text) => `${text}Type ${PASSWORD} twice.\n`);
  desk.change('b.md', (text) => `${text}고객명: 비공개\n`);
  desk.change('c.md', (text) => `${text}Fine.\n`);
  const { code, stdout } = await desk.cli('--yes', '--json');
  expect([code, reasons(JSON.parse(stdout))]).toEqual([1, ['a.md secret', 'b.md forbidden', 'db.md secret']]);
  const everything = remote.run('log', '-p', '--all') + stdout;
  expect([PASSWORD, '고객명', 'Fine.'].map((text) => everything.includes(text))).toEqual([false, false, true]);
  const { findings } = (await desk.client().get('audit', { rule: 'forbidden-pattern' })).body;
  await desk.post('audit/dismiss', { ids: findings.map(({ id }) => id) });
  expect(reasons(await desk.sync())).toEqual(['a.md secret', 'db.md secret']);
});

test.each([
  ['missing', (desk) => fs.rmSync(desk.inMemory(''), { recursive: true })],
  [
    'begun anew',
    (desk) => {
      fs.rmSync(desk.inMemory(''), { recursive: true });
      desk.put('MEMORY.md', '- [new](new.md)\n');
      desk.put('new.md', 'New.\n');
    },
  ],
])('a folder that is %s empties no other until that is answered', async (_, empty) => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  const whole = laptop.memory();
  empty(desk);
  expect(await desk.cli('--yes')).toMatchObject({ code: 1, stdout: expect.stringContaining('--emptied') });
  await laptop.sync();
  expect(laptop.memory()).toEqual(whole);
  expect((await desk.cli('--emptied', 'restore', '--yes')).code).toBe(0);
  expect(desk.memory()).toMatchObject({ ...whole, 'MEMORY.md': expect.stringContaining(whole['MEMORY.md']) });
  empty(desk);
  await desk.cli('--emptied', 'delete', '--yes');
  expect(remote.files().filter((name) => /\/[abc]\.md/.test(name))).toEqual([]);
});

test('nothing in the remote is written outside the synced places, or through a link', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  desk.write('outside/keep.md', 'Keep.\n');
  fs.symlinkSync(desk.at('outside'), desk.inMemory('linked'));
  fs.symlinkSync(desk.at('outside/keep.md'), desk.inMemory('keep.md'));
  remote.byHand((folder) => {
    const put = (name, text = 'X.\n') => remote.write(path.join(folder, name), text);
    for (const name of [
      'linked/x.md',
      'keep.md',
      '.hidden/x.md',
      '..\\..\\x.md',
      'run.sh',
      'x.md/y.md',
      'a (conflicted copy).md',
      '../../user/settings.json',
      '../../user/commands/x.md',
    ])
      put(name);
    put('markers.md', '<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n');
    put('.memoscope/dates.json', '[');
    fs.symlinkSync('/etc/hostname', path.join(folder, 'link.md'));
  });
  // Only git's low-level commands can write a name such as `..`.
  const tree = (entries) => String(execFileSync('git', ['mktree'], { cwd: remote.url, input: entries })).trim();
  const [folder] = remote.files()[0].split('/').slice(1);
  const blob = remote.run('rev-parse', `trunk:projects/${folder}/keep.md`).trim();
  const inner = tree(
    `${remote.run('ls-tree', `trunk:projects/${folder}`)}040000 tree ${tree(`100644 blob ${blob}\tup.md\n`)}\t..\n`,
  );
  const root = tree(
    `040000 tree ${tree(`040000 tree ${inner}\t${folder}\n`)}\tprojects\n040000 tree ${remote.run('rev-parse', 'trunk:user').trim()}\tuser\n`,
  );
  remote.run('update-ref', 'refs/heads/trunk', remote.run('commit-tree', '-p', 'trunk', '-m', 'Up', root).trim());

  const before = bytesIn(desk);
  const report = JSON.parse((await desk.cli('--user', '--yes', '--json')).stdout);
  expect([report.received, bytesIn(desk)]).toEqual([[], before]);
  expect(reasons(report)).toEqual(
    expect.arrayContaining(['up.md name', 'link.md link', 'markers.md markers', 'settings.json name']),
  );
});

test('a repository’s settings cannot have another folder sent', async () => {
  const remote = bareRemote();
  const files = {
    'app/.claude/settings.json': { json: { autoMemoryDirectory: '{root}/home/diary' } },
    'home/diary/MEMORY.md': 'Private.\n',
  };
  const { sent, notes } = await machineOn(remote.url, 'desk', { files }).sync();
  expect([sent, notes]).toEqual([[], [expect.stringContaining('not confirmed')]]);
});

test('names that differ only by case are both kept where they are, and named', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.put('Deploy.md', 'One.\n');
  laptop.put('deploy.md', 'Two.\n');
  await desk.sync();
  const report = await laptop.sync();
  expect([report.decisions, reasons(report)]).toEqual([2, ['Deploy.md name-clash', 'deploy.md name-clash']]);
  fs.renameSync(laptop.inMemory('deploy.md'), laptop.inMemory('ship.md'));
  await laptop.sync();
  expect(laptop.memory()).toMatchObject({ 'Deploy.md': 'One.\n', 'ship.md': 'Two.\n' });
});

test('of two clones with memory, none syncs until one is chosen', async () => {
  const remote = bareRemote();
  const desk = machineOn(remote.url, 'desk', {
    git: [...CLONE, ...CLONE.map(([, ...args]) => ['two', ...args])],
    files: {
      ...NOTES,
      'home/.claude/projects/{slug}-two/memory/MEMORY.md': 'Two.\n',
      'home/.claude.json': { json: { projects: { '{root}/two': {} } } },
    },
  });
  expect((await desk.sync()).notes).toEqual([expect.stringContaining('several folders')]);
  await desk.cli('--include', desk.at('two'), '--yes');
  expect(remote.files()).toHaveLength(1);
});

test('a remote that was rolled back or wiped deletes and reverts nothing', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  desk.put('d.md', 'D.\n');
  desk.change('a.md', (text) => `${text}Later.\n`);
  await desk.sync();
  const whole = desk.memory();
  for (const args of [
    ['refs/heads/trunk', 'trunk~'],
    ['-d', 'refs/heads/trunk'],
  ]) {
    remote.run('update-ref', ...args);
    expect((await desk.sync()).notes).toEqual([expect.stringContaining('rewritten')]);
    await laptop.sync();
    expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
  }
});

test('a push that loses a race merges the winner’s changes and goes again', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  for (const [machine, name] of [
    [desk, 'd'],
    [laptop, 'e'],
  ])
    machine.change('MEMORY.md', (text) => `${text}- [${name}](${name}.md)\n`);
  const hook = path.join(remote.url, 'hooks/pre-receive');
  const rival = [
    'env -i',
    `PATH="$PATH" HOME=${laptop.home}`,
    process.execPath,
    CLI,
    ...flagsFor(laptop),
    'sync --yes',
  ].join(' ');
  fs.writeFileSync(hook, `#!/bin/sh\nrm "${hook}"\n${rival}\n`, { mode: 0o755 });
  expect((await desk.sync()).notes).toEqual([expect.stringContaining('pushed first')]);
  await laptop.sync();
  expect(laptop.text('MEMORY.md')).toMatch(/\(e\.md\)\n.*\(d\.md\)/);
  expect(laptop.memory()).toEqual(desk.memory());
});

test('no network, a refused login and a missing drive are told apart, and git asks for no password', async () => {
  const server = http.createServer((_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end());
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => void server.close());
  const address = `127.0.0.1:${server.address().port}/memory.git`;
  const { desk, remote } = await twoMachines(NOTES);
  desk.write('askpass', `#!/bin/sh\ntouch ${desk.at('asked')}\n`);
  fs.chmodSync(desk.at('askpass'), 0o755);
  const failure = async (url) =>
    (await runCli(desk, ['sync', '--yes', '--remote', url], { GIT_ASKPASS: desk.at('askpass') })).stderr;
  expect(await failure(`http://${address}`)).toContain('refused the login');
  expect(await failure(`http://me:hunter2@${address}`)).toMatch(/^(?!.*hunter2).*refused the login/);
  expect(fs.existsSync(desk.at('asked'))).toBe(false);
  await new Promise((done) => server.close(done));
  expect(await failure(`http://${address}`)).toContain('cannot be reached');
  expect(await failure('--upload-pack=touch')).toContain('neither the address');

  desk.put('d.md', 'D.\n');
  fs.renameSync(remote.url, `${remote.url}.away`);
  expect(await desk.cli('--yes')).toMatchObject({ code: 2, stderr: expect.stringContaining('drive is not there') });
  expect((await desk.client().get('sync/attention')).body.failure).toBe(true);
  fs.renameSync(`${remote.url}.away`, remote.url);
  expect((await desk.sync()).sent).toHaveLength(1);
});

test('after a kill at any step, the next sync ends with every line on both machines', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const NODE_OPTIONS = `--require ${JSON.stringify(fileURLToPath(new URL('../support/interrupt.cjs', import.meta.url)))}`;
  let kills = 0;
  for (let isKilled = true; isKilled; kills++) {
    for (const [machine, name] of [
      [desk, `d${kills}`],
      [laptop, `l${kills}`],
    ])
      machine.change('a.md', (text) => `${text}${name}\n`);
    await laptop.sync();
    isKilled = (await runCli(desk, ['sync', '--yes'], { NODE_OPTIONS, SIGNAL: 'SIGKILL', AT: kills + 1 })).code !== 0;
    for (const name of fs.readdirSync(desk.dataDir, { recursive: true, encoding: 'utf8' }))
      if (name.endsWith('.lock')) fs.utimesSync(path.join(desk.dataDir, name), 0, 0);
    expect((await desk.cli('--yes')).code, `step ${kills}`).toBe(0);
    await laptop.sync();
    expect(desk.memory(), `step ${kills}`).toEqual(laptop.memory());
    expect(desk.text('a.md').match(/^[dl]\d+$/gm), `step ${kills}`).toHaveLength(2 * kills + 2);
  }
  expect(kills).toBeGreaterThan(3);
}, 300_000);

test('the page carries out only what it has shown', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const { fingerprint } = await desk.post('sync/preview');
  laptop.put('d.md', 'D.\n');
  await laptop.sync();
  expect((await desk.client().post('sync/run', { fingerprint })).body.code).toBe('sync.outdated');
  expect(desk.names()).not.toContain('d.md');
});

test('a folder that was found unchanged is looked at again after a change of the same size and time', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await setTimeout(2100);
  await desk.sync();
  expect(desk.read('data/sync/agreed.json')).toContain('"stamp"');
  const { mtime } = fs.statSync(desk.inMemory('a.md'));
  desk.change('a.md', (text) => text.replace('A.', 'Z.'));
  fs.utimesSync(desk.inMemory('a.md'), mtime, mtime);
  await setTimeout(2100);
  await desk.sync();
  await laptop.sync();
  expect(laptop.text('a.md')).toContain('Z.');
});

test('with the setting, the end of a conversation syncs in the background', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  await desk.cli('--auto');
  desk.put('d.md', 'D.\n');
  const { at } = JSON.parse(desk.read('data/sync/last-run.json'));
  execFileSync(process.execPath, [CLI, 'hook', '--data-dir', desk.dataDir, '--managed-dir', desk.managedDir], {
    env: { PATH: process.env.PATH, ...desk.env },
    input: JSON.stringify({ hook_event_name: 'SessionEnd', cwd: desk.cwd }),
  });
  await expect.poll(() => JSON.parse(desk.read('data/sync/last-run.json')).at, { timeout: 30_000 }).toBeGreaterThan(at);
  await expect.poll(() => fs.existsSync(desk.at('data/sync/run.lock'))).toBe(false);
  expect(remote.files().join()).toContain('/d.md');
});

test('a secret from a file that never syncs, a forbidden name and a broken configuration each hold files back', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  desk.write('app/CLAUDE.local.md', `db password: ${PASSWORD}\n`);
  await desk.post('audit/configure', { forbidden: [{ pattern: 'Falcon' }] });
  desk.put('login.md', `Log in with ${PASSWORD}.\n`);
  desk.put('Falcon-contract.md', 'Signed.\n');
  fs.rmSync(desk.inMemory('c.md'));
  expect(reasons(await desk.sync())).toEqual(['Falcon-contract.md forbidden', 'login.md secret']);
  desk.write('data/audit.json', '{"forbidden": [],}');
  expect((await desk.cli('--yes')).code).toBe(2);
  desk.write('data/audit.json', '{}');
  desk.write('app/.memoscope/audit.json', '{"forbiden": []}');
  expect(reasons(await desk.sync())).toContain('Falcon-contract.md config');
  // The deletion waits too, since a held file may have taken the note in.
  expect(remote.files().map((name) => path.basename(name))).toEqual(['MEMORY.md', 'a.md', 'b.md', 'c.md']);
});

test('a changed origin neither splits a project nor lets an excluded one out', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  const moveTo = (machine, name) => machine.git('app', ['remote', 'set-url', 'origin', `git@example.com:acme/${name}`]);
  moveTo(desk, 'store');
  desk.put('d.md', 'D.\n');
  const fresh = machineOn(remote.url, 'fresh');
  moveTo(fresh, 'store');
  for (const machine of [desk, laptop, fresh]) await machine.sync();
  expect([laptop.memory(), fresh.memory()]).toEqual([desk.memory(), desk.memory()]);
  await desk.cli('--exclude', desk.cwd);
  moveTo(desk, 'market');
  desk.put('e.md', 'E.\n');
  expect((await desk.sync()).sent).toEqual([]);
});

test('another profile of Claude Code does not sync through this one’s remote', async () => {
  const { url } = bareRemote();
  const desk = machineOn(url, 'desk', { files: { ...NOTES, 'data/sync.json': '{}' } });
  await desk.cli('--remote', url);
  expect((await desk.cli('--yes', '--config-dir', desk.at('work'))).stderr).toContain('another --data-dir');
});

test('undoing a sync or a settlement takes nothing from the other machine', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.put('d.md', 'D.\n');
  desk.change('a.md', (text) => `${text.replace('A.', 'Desk.')}\nMore.\n`);
  laptop.change('a.md', (text) => text.replace('A.', 'Laptop.'));
  await desk.sync();
  const whole = desk.memory();
  await laptop.apply({ kind: 'undo', id: (await laptop.sync()).plans[0] });
  const file = laptop.inMemory('a.md');
  const { version, merged } = (await laptop.client().get('sync/conflict', { path: file })).body;
  await laptop.apply({
    kind: 'undo',
    id: (await laptop.post('sync/settle', { path: file, version, text: merged.both })).id,
  });
  expect(await laptop.sync()).toMatchObject({ sent: [], received: [{ change: 'added' }], conflicts: [{ path: file }] });
  await desk.sync();
  expect(desk.memory()).toEqual(whole);
});

test.each([
  [
    'its notes are gone and its archive is not',
    (desk) => ['a.md', 'b.md'].map((name) => fs.rmSync(desk.inMemory(name))),
  ],
  ['its index is cut to nothing', (desk) => desk.put('MEMORY.md', '')],
])('the question is asked where %s, and stays while the folder fills again', async (_, empty) => {
  const { desk, laptop } = await twoMachines({
    ...NOTES,
    ...memory({ 'archive/x.md': 'X.\n', 'archive/y.md': 'Y.\n' }),
  });
  const whole = laptop.memory();
  empty(desk);
  expect((await desk.sync()).emptied).toHaveLength(1);
  for (const name of ['MEMORY.md', 'a.md', 'b.md']) desk.put(name, 'Afresh.\n');
  expect((await desk.sync()).emptied).toHaveLength(1);
  await laptop.sync();
  expect(laptop.memory()).toEqual(whole);
});

test('a purge names the sync’s copy of a secret that came from the remote', async () => {
  const { desk, remote } = await twoMachines(NOTES);
  remote.byHand((folder) => fs.appendFileSync(path.join(folder, 'a.md'), `password: ${PASSWORD}\n`));
  await desk.sync();
  desk.change('a.md', (text) => text.replace(/password.*\n/, ''));
  const { remains } = await desk.post('history/purge', { path: desk.inMemory('a.md') });
  expect(remains).toContainEqual({ path: desk.at('data/sync/repository.git'), why: 'synced' });
});

test('the entry of a note that is held back waits with it', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.put('db.md', `password: ${PASSWORD}\n`);
  for (const [machine, name] of [
    [desk, 'db'],
    [desk, 'd'],
    [laptop, 'e'],
  ])
    machine.change('MEMORY.md', (text) => `${text}- [${name}](${name}.md)\n`);
  for (const machine of [desk, laptop, desk]) await machine.sync();
  expect((await desk.sync()).sent).toEqual([]);
  expect(laptop.text('MEMORY.md').match(/\((?:db|d|e)\.md/g)).toEqual(['(d.md', '(e.md']);
  desk.put('db.md', 'The password is in the vault.\n');
  for (const machine of [desk, laptop]) await machine.sync();
  expect([laptop.memory(), laptop.text('MEMORY.md')]).toEqual([desk.memory(), expect.stringContaining('(db.md)')]);
});

test('a slow pattern holds back its own project’s files, with advice, and all else goes on', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  laptop.put('d.md', 'D.\n');
  await laptop.sync();
  await desk.post('sync/choices', { user: true });
  desk.write('home/.claude/CLAUDE.md', 'Mine.\n');
  desk.write('app/.memoscope/audit.json', JSON.stringify({ forbidden: [{ pattern: '(a+)+$', regex: true }] }));
  desk.put('slow.md', `${'a'.repeat(60)}!\n`);
  expect(await desk.sync()).toMatchObject({
    received: [{ path: desk.inMemory('d.md') }],
    sent: [{ path: desk.at('home/.claude/CLAUDE.md') }],
    held: [{ reasonText: expect.stringMatching(/\(a\+\)\+\$.*simpler/) }],
  });
});

test('a private key travels once its finding is dismissed', async () => {
  const { desk } = await twoMachines(NOTES);
  const body = [1, 2, 3].map((seed) => createHash('sha384').update(String(seed)).digest('base64')).join('\n');
  desk.put('key.md', `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----\n`);
  expect(reasons(await desk.sync())).toEqual(['key.md secret']);
  const { findings } = (await desk.client().get('audit', { rule: 'secret' })).body;
  await desk.post('audit/dismiss', { ids: findings.map(({ id }) => id) });
  expect(await desk.sync()).toMatchObject({ held: [], sent: [{ change: 'added' }] });
});

test('a note that went into a file too large to be read is deleted nowhere else', async () => {
  const { desk } = await twoMachines(NOTES);
  desk.put('all.md', desk.text('a.md') + 'x'.repeat(2 ** 22));
  fs.rmSync(desk.inMemory('a.md'));
  const report = await desk.sync();
  expect([report.sent, reasons(report)]).toEqual([[], ['a.md not-checked', 'all.md unreadable']]);
});

test('a note that went into a folder too deep to travel is deleted nowhere else', async () => {
  const { desk } = await twoMachines(NOTES);
  desk.put(`${'d/'.repeat(20)}far.md`, desk.text('a.md'));
  fs.rmSync(desk.inMemory('a.md'));
  const report = await desk.sync();
  expect(report.sent).toEqual([]);
  expect(reasons(report)).toContain('a.md not-checked');
});

test.each(['stays', 'is deleted'])(
  'a value past a file’s 2,000th secret is held back where that file %s',
  async (fate) => {
    const { desk } = await twoMachines(linked({ a: 'A.', b: 'B.' }));
    const all = Array.from({ length: 2001 }, (_, at) => `password: Xk${at}pq9Lm\n`).join('');
    desk.write('app/CLAUDE.md', all);
    if (fate === 'is deleted') await desk.post('snapshots/take', { project: desk.project() });
    if (fate === 'is deleted') fs.rmSync(desk.at('app/CLAUDE.md'));
    desk.change('a.md', (text) => `${text}Type Xk2000pq9Lm.\n`);
    desk.change('b.md', (text) => `${text}More.\n`);
    const report = await desk.sync();
    expect([report.sent.length, reasons(report)]).toEqual([1, ['a.md secret']]);
  },
);
