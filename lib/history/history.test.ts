import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { bytesIn, dataHolds, linked, note } from '@/e2e/support/memory';
import { editing, recording } from '@/e2e/support/plans';
import { keep } from '../inbox/inbox';
import { listItems } from '../inbox/items';
import { applyRetention } from './retention';

const DAY = 86_400_000;
const FILES = {
  ...linked({ a: 'First.', b: 'Second.' }),
  'app/CLAUDE.md': '# App\n',
  'home/.claude/CLAUDE.md': 'Mine.\n',
  'managed/CLAUDE.md': 'Policy.\n',
};

test('outside changes are recorded, and a deleted folder comes back', async () => {
  const app = await recording({ files: FILES });
  const before = bytesIn(app);
  app.outside(MEMORY, null);
  await app.observe();
  const [event] = (await app.get('history', { project: app.project })).body.events;
  expect([event.by, event.files.map(({ change }) => change)]).toEqual(['outside', ['removed', 'removed', 'removed']]);
  await app.apply({ kind: 'restoreVersions', files: (await app.get('history/deleted')).body.files });
  expect(bytesIn(app)).toEqual(before);
});

test('a restore keeps newer files, skips managed ones, and touches shared ones only when asked', async () => {
  const app = await recording({ files: FILES });
  const { id } = (await app.post('snapshots/take', { project: app.project })).body;
  const names = ['app/CLAUDE.md', 'home/.claude/CLAUDE.md', 'managed/CLAUDE.md', app.inMemory('new.md')];
  for (const name of names) app.outside(name, 'changed\n');
  expect((await app.get('snapshots/compare', { from: id })).body.page.total).toBe(4);
  await app.tryOut({ kind: 'restoreSnapshot', snapshot: id }, () =>
    expect(names.map(app.read)).toEqual(['# App\n', 'changed\n', 'changed\n', 'changed\n']),
  );
  await app.tryOut({ kind: 'restoreSnapshot', snapshot: id, shared: true }, () =>
    expect(names.map(app.read)).toEqual(['# App\n', 'Mine.\n', 'changed\n', 'changed\n']),
  );
});

test('a snapshot stores no text twice, and downloads as an archive that tar reads', async () => {
  const app = await recording({ files: FILES });
  const objects = () => fs.readdirSync(path.join(app.dataDir, 'objects'), { recursive: true });
  const before = objects();
  const { id } = (await app.post('snapshots/take', { project: app.project })).body;
  expect(objects()).toEqual(before);
  expect(
    execFileSync('tar', ['-xzOf', '-'], { input: (await app.get('snapshots/download', { id })).bytes }).toString(),
  ).toContain(note('b', 'Second.'));
  expect(fs.statSync(app.dataDir).mode & 0o777).toBe(0o700);
});

test('retention drops old versions, but no snapshot and no deleted file’s last text', async () => {
  let now = Date.now();
  const app = await recording({ files: FILES }, { now: () => now });
  await app.post('snapshots/take', { project: app.project });
  app.outside(app.inMemory('gone.md'), 'last words\n');
  for (let at = 0; at < 25; at++) {
    app.outside('app/CLAUDE.md', `version ${at}\n`);
    await app.observe();
  }
  app.outside(app.inMemory('gone.md'), null);
  await app.observe();
  await keep(
    app.workspace,
    (await listItems(app.workspace)).map(({ id }) => id),
  );
  now += 400 * DAY;
  await applyRetention(app.workspace.store, now);
  expect(['version 4\n', 'version 5\n', '# App\n', 'last words'].map((text) => dataHolds(app, text))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a text keeps its date through a rename, a link rewrite and an undo', async () => {
  const app = editing({ files: linked({ a: 'See [b](b.md).', b: 'Second.' }) });
  for (const [name, days] of [
    ['a.md', 100],
    ['b.md', 50],
  ] as const)
    fs.utimesSync(app.inMemory(name), new Date(), new Date(Date.now() - days * DAY));
  const ages = async () =>
    (await app.get('inventory', { type: 'project' })).body.rows.map(({ ageDays }) => Math.round(ageDays / 10));
  await app.tryOut({ kind: 'rename', path: app.inMemory('b.md'), name: 'c' }, async () =>
    expect(await ages()).toEqual([10, 5]),
  );
  const { id } = await app.save(app.inMemory('b.md'), () => note('b', 'Edited.'));
  expect(await ages()).toEqual([10, 0]);
  await app.apply({ kind: 'undo', id });
  expect(await ages()).toEqual([10, 5]);
});

test('a record from a newer release is never overwritten', async () => {
  const app = editing({ files: { 'data/audit.json': { json: { format: 2, future: true } } } });
  expect((await app.post('audit/configure', {})).body.code).toBe('error.newerRecord');
  expect(app.read('data/audit.json')).toContain('future');
});
