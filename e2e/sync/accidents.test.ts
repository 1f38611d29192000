import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { observeProject } from '@/lib/history/observe';
import { spoolWrite } from '@/lib/history/spool';
import { applyPlan } from '@/lib/plans/apply';
import { runSync } from '@/lib/sync/sync';
import { runCli } from '../support/cli';
import { killedAt } from '../support/kill';
import { bareRemote, CLONE, machineOn, twoMachines } from '../support/machines';
import { dataHolds, linked, note } from '../support/memory';
import { workspaceIn } from '../support/scratch';

const NOTES = linked({ a: 'A.', b: 'B.', c: 'C.', d: 'D.', e: 'E.' });
const NEW = ['n1', 'n2', 'n3', 'n4'];

function add(machine, ...names) {
  for (const name of names) {
    machine.put(`${name}.md`, note(name));
    machine.change('MEMORY.md', (text) => `${text}- [${name}](${name}.md) — about ${name}\n`);
  }
}

test('a sync that is killed after two of four notes deletes none through automatic ones', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  add(desk, ...NEW);
  await desk.sync();
  const whole = desk.memory();
  await killedAt(/n3\.md$/, laptop.syncUnwatched);
  expect(laptop.names().filter((name) => /^n\d/.test(name))).toEqual(['n1.md', 'n2.md']);
  for (const machine of [laptop, laptop, desk]) await machine.syncUnwatched();
  expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
});

test.each([
  ['with its times', (restore) => restore(true)],
  ['with new times', (restore) => restore(false)],
])('a folder that is put back %s is a question', async (_, putBack) => {
  const { desk, laptop } = await twoMachines(NOTES);
  // No history ever sees the index of this backup.
  add(desk, 'unsynced');
  const restore = desk.backUp(() => desk.inMemory(''));
  add(desk, 'n1', 'n2', 'n3');
  await desk.sync();
  const whole = desk.memory();
  putBack(restore);
  expect(await desk.syncUnwatched()).toMatchObject({ sent: [], emptied: [{ count: 4 }] });
  await desk.sync({ answers: { [desk.inMemory('')]: 'restore' } });
  await laptop.sync();
  expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
});

test.each([
  ['a note is cut to nothing', (desk) => desk.put('a.md', '')],
  ['a note is cut to its fields', (desk) => desk.put('a.md', note('a', ''))],
  ['the index is replaced', (desk) => desk.put('MEMORY.md', '# Memory\n\n- [other](other.md)\n')],
  ['a note returns to an earlier text', (desk) => desk.put('a.md', note('a', 'A.'))],
  ['a deleted note returns', (desk) => desk.put('e.md', note('e', 'E.'))],
  [
    'an older file of an unknown text takes a note’s place',
    (desk) => {
      desk.put('a.md', note('a', 'Older.'));
      fs.utimesSync(desk.inMemory('a.md'), 1e9, 1e9);
    },
  ],
])('where %s, that and the removals with it wait for an answer', async (_, accident) => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.change('a.md', (text) => `${text}Later.\n`);
  await desk.apply({ kind: 'remove', path: desk.inMemory('e.md') });
  await desk.sync();
  await setTimeout(20);
  accident(desk);
  fs.rmSync(desk.inMemory('b.md'));
  for (const _ of ['first', 'again'])
    expect(await desk.syncUnwatched()).toMatchObject({
      sent: [],
      emptied: [{ names: expect.arrayContaining(['b.md']) }],
    });
  await desk.sync({ answers: { [desk.inMemory('')]: 'delete' } });
  await laptop.sync();
  expect(laptop.memory()).toEqual(desk.memory());
  expect(laptop.names()).not.toContain('b.md');
});

test('bringing back what was shared also takes away what the backup revived', async () => {
  const { desk } = await twoMachines(NOTES);
  const restore = desk.backUp(() => desk.inMemory(''));
  await desk.apply({ kind: 'remove', path: desk.inMemory('e.md') });
  await desk.apply({ kind: 'archive', files: [{ path: desk.inMemory('d.md') }] });
  desk.change('a.md', (text) => text.replace('A.', 'Reworded.'));
  await desk.sync();
  const whole = desk.memory();
  restore();
  expect(await desk.sync({ answers: { [desk.inMemory('')]: 'restore' } })).toMatchObject({ sent: [], decisions: 0 });
  expect(desk.memory()).toEqual(whole);
});

test('an ordinary deletion, and a step back by an undo or a rejection, travel unasked', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const { id } = await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  await desk.sync();
  await desk.apply({ kind: 'undo', id });
  expect((await desk.sync()).decisions).toBe(0);
  fs.rmSync(desk.inMemory('b.md'));
  desk.change('MEMORY.md', (text) => text.replace(/.*\(b\.md.*\n/, ''));
  desk.change('c.md', (text) => `${text}Wrong.\n`);
  expect((await desk.sync()).decisions).toBe(0);
  await laptop.sync();
  const { changes } = (await laptop.client().get('inbox')).body;
  const wrong = changes.find((each) => each.path === laptop.inMemory('c.md') && each.kind === 'changed');
  await laptop.apply({ kind: 'reject', ids: [wrong.id] });
  expect((await laptop.sync()).decisions).toBe(0);
  await desk.sync();
  expect([desk.names(), desk.text('c.md')]).toEqual([['MEMORY.md', 'a.md', 'c.md', 'd.md', 'e.md'], note('c', 'C.')]);
});

/** Changes a note as Claude does with the hooks connected. Null deletes it. */
async function claude(machine, name, text) {
  const path = machine.inMemory(name);
  const spool = async (phase) => {
    await setTimeout(15);
    const now = fs.existsSync(path) ? machine.text(name) : null;
    spoolWrite(machine.dataDir, { path, phase, text: now, at: Date.now(), conversation: 'one', cwd: machine.cwd });
  };
  await spool('before');
  if (text === null) fs.rmSync(path);
  else machine.put(name, text);
  await spool('after');
}

test('Claude takes out the note and the line that it added last, and nobody is asked', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const before = desk.memory();
  await claude(desk, '임시.md', note('임시'));
  await claude(desk, 'MEMORY.md', `${before['MEMORY.md']}- [임시](임시.md)\n`);
  await claude(desk, 'a.md', `${before['a.md']}Still to do.\n`);
  for (const machine of [desk, laptop]) await machine.syncUnwatched();
  for (const name of ['임시.md', 'MEMORY.md', 'a.md']) await claude(laptop, name, before[name] ?? null);
  for (const machine of [laptop, desk]) expect((await machine.syncUnwatched()).emptied).toEqual([]);
  expect(desk.memory()).toEqual(before);
});

test('a step back is still a question where Claude has only written on it', async () => {
  const { desk } = await twoMachines(NOTES);
  const older = desk.text('a.md');
  await claude(desk, 'a.md', `${older}Later.\n`);
  await desk.sync();
  await setTimeout(20);
  desk.put('a.md', older);
  await claude(desk, 'a.md', `${older}More.\n`);
  expect(await desk.syncUnwatched()).toMatchObject({ sent: [], emptied: [{ names: ['a.md'] }] });
});

test.each([
  [
    'the remote has changed',
    async ({ desk, laptop }) => {
      const { url } = bareRemote();
      for (const machine of [desk, laptop]) await machine.post('sync/remote', { remote: url });
      for (const machine of [desk, laptop]) await machine.sync();
    },
  ],
  [
    'thirty more have passed',
    async ({ desk, laptop }) => {
      for (let count = 0; count < 31; count++) {
        desk.change('a.md', (text) => `${text}${count}\n`);
        for (const machine of [desk, laptop]) await machine.sync();
      }
    },
  ],
])('the undo of a sync stays on its machine after %s', async (_, meanwhile) => {
  const { desk, laptop } = await twoMachines(NOTES);
  add(desk, 'n1');
  await desk.sync();
  const [id] = (await laptop.sync()).plans;
  await meanwhile({ desk, laptop });
  const whole = desk.memory();
  await laptop.apply({ kind: 'undo', id });
  expect(await laptop.sync()).toMatchObject({ sent: [], decisions: 0 });
  await desk.sync();
  expect([desk.memory(), laptop.memory()]).toEqual([whole, whole]);
});

test('so does the undo of a sync that was killed before it noted what it had brought', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  add(desk, 'n1');
  await desk.sync();
  await killedAt(/agreed/, laptop.syncUnwatched);
  await laptop.sync();
  expect((await runCli(laptop, ['undo', '--yes'])).code).toBe(0);
  expect(laptop.names()).not.toContain('n1.md');
  expect((await laptop.sync()).sent).toEqual([]);
  expect(laptop.memory()).toEqual(desk.memory());
});

test('nothing records or applies past half a plan, and a command that only reads ends it first', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  add(desk, ...NEW);
  await desk.sync();
  const before = laptop.memory();
  await killedAt(/n3\.md$/, laptop.syncUnwatched);
  const workspace = workspaceIn(laptop);
  await expect(observeProject(workspace, workspace.startProject())).rejects.toMatchObject({ id: 'plan.open' });
  const operations = [{ path: laptop.inMemory('x.md'), expected: null, content: 'See n1.md.\n' }];
  await expect(applyPlan(workspace, { title: { id: 'plan.unknown' }, operations })).rejects.toMatchObject({
    id: 'plan.open',
  });
  await killedAt(/n3\.md$/, laptop.syncUnwatched);
  expect((await runCli(laptop, ['inventory', '--json'])).stdout).not.toContain('n1.md');
  expect(laptop.memory()).toEqual(before);
});

test('undo in a project takes back its own last plan, and no sync of other projects', async () => {
  const { url } = bareRemote();
  const blog = 'home/.claude/projects/{slug}-blog/memory/MEMORY.md';
  const git = [...CLONE, ['blog', 'init', '-q'], ['blog', 'remote', 'add', 'origin', 'git@example.com:acme/blog.git']];
  const files = { ...NOTES, [blog]: 'Blog.\n' };
  const [desk, laptop] = ['desk', 'laptop'].map((name) => machineOn(url, name, { git, files }));
  for (const machine of [desk, laptop]) await machine.sync();
  await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  laptop.write(blog, 'Blog.\nMore.\n');
  laptop.put('f.md', 'F.\n');
  for (const machine of [laptop, desk]) await machine.sync();
  await runCli(desk, ['undo', '--yes']);
  expect([desk.read(blog), desk.names()]).toEqual(['Blog.\nMore.\n', laptop.names()]);
});

test('deleting a note that was seen cut to nothing is a question', async () => {
  const { desk } = await twoMachines(NOTES);
  const workspace = workspaceIn(desk);
  await setTimeout(20);
  desk.put('a.md', '');
  await observeProject(workspace, workspace.startProject());
  fs.rmSync(desk.inMemory('a.md'));
  expect(await desk.syncUnwatched()).toMatchObject({ sent: [], emptied: [{ names: ['a.md'] }] });
});

test('a note that was cut to nothing takes no text from others through a new remote', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const whole = laptop.memory();
  desk.put('a.md', '');
  const { url } = bareRemote();
  for (const machine of [desk, laptop]) await machine.post('sync/remote', { remote: url });
  for (const machine of [desk, laptop, desk]) await machine.sync();
  expect(laptop.memory()).toEqual(whole);
});

test.each([
  ['A.\nB.\nC.', 0],
  ['Something else.', 1],
])('where three of five notes give way to one that says %j, sync has %i questions', async (text, count) => {
  const { desk } = await twoMachines(NOTES);
  desk.put('all.md', note('all', text));
  for (const name of ['a', 'b', 'c']) fs.rmSync(desk.inMemory(`${name}.md`));
  expect((await desk.syncUnwatched()).emptied).toHaveLength(count);
});

test('a deletion that waits for a held file is named until it travels', async () => {
  const { desk } = await twoMachines(NOTES);
  await desk.apply({ kind: 'remove', path: desk.inMemory('a.md') });
  desk.change('b.md', (text) => `${text}password: Xk2pq9Lm77\n`);
  expect((await desk.sync()).notes).toEqual([expect.stringMatching(/^The deletion of a\.md is not sent yet/)]);
  desk.change('b.md', (text) => text.replace('password: Xk2pq9Lm77', 'See the vault.'));
  const { notes, sent } = await desk.sync();
  expect(notes).toEqual([]);
  expect(sent).toContainEqual({ path: desk.inMemory('a.md'), change: 'removed' });
});

test('a held note that was renamed keeps its old entry in the remote', async () => {
  const a = 'Refunds over fifty euros need a second approval, and payments are retried three times within one hour.';
  const { desk, laptop } = await twoMachines(linked({ a, b: 'B.', c: 'C.' }));
  laptop.change('a.md', (text) => text.replace('---\n\n', '---\n\nFirst.\n\n'));
  await laptop.sync();
  await desk.apply({ kind: 'rename', path: desk.inMemory('a.md'), name: 'z' });
  desk.change('z.md', (text) => `${text}password: Xk2pq9Lm77\n`);
  const linksToA = async () => {
    await desk.sync();
    await laptop.sync();
    return [laptop.text('MEMORY.md').match(/\b[az]\.md/g), laptop.names().filter((name) => /^[az]\.md/.test(name))];
  };
  expect(await linksToA()).toEqual([['a.md'], ['a.md']]);
  expect(desk.text('MEMORY.md').match(/\b[az]\.md/g)).toEqual(['z.md']);
  desk.change('z.md', (text) => text.replace('password: Xk2pq9Lm77', 'See the vault.'));
  expect(await linksToA()).toEqual([['z.md'], ['z.md']]);
  expect(laptop.text('z.md')).toMatch(/First\..*See the vault/s);
});

test('a plan that is applied while a sync waits for the lock travels whole', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.change('c.md', (text) => `${text}More.\n`);
  // As in a command, one workspace has looked at the folder before it reads the files.
  const workspace = workspaceIn(desk);
  const withWriteLock = workspace.store.withWriteLock.bind(workspace.store);
  vi.spyOn(workspace.store, 'withWriteLock').mockImplementationOnce(async (work) => {
    await desk.apply({ kind: 'rename', path: desk.inMemory('a.md'), name: 'z' });
    return withWriteLock(work);
  });
  expect((await runSync(workspace)).held).toEqual([]);
  await laptop.sync();
  expect(laptop.memory()).toEqual(desk.memory());
});

test('a value that only the text in managed settings labels is held back, and kept in no cache', async () => {
  const { desk } = await twoMachines(NOTES);
  desk.write(`${desk.managedDir}/managed-settings.json`, JSON.stringify({ claudeMd: 'password: Vb7qZx91Lm4kTr' }));
  desk.change('b.md', (text) => `${text}Type Vb7qZx91Lm4kTr at the gate.\n`);
  expect((await desk.sync()).held).toMatchObject([{ path: desk.inMemory('b.md'), reason: 'secret' }]);
  await runCli(desk, ['audit']);
  expect(dataHolds({ dataDir: `${desk.dataDir}/cache` }, 'Vb7qZx91Lm4kTr')).toBe(false);
});
