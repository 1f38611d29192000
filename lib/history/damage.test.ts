import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { linked, note } from '@/e2e/support/memory';
import { recording } from '@/e2e/support/plans';
import { hashOf } from '../base/hash';
import { recoverPlan } from '../plans/recover';
import { applyRetention } from './retention';

const FIRST = note('a', 'First.');
const objectOf = (text: string) => `data/objects/${hashOf(text).slice(0, 2)}/${hashOf(text)}`;

async function edited() {
  const app = await recording({ files: linked({ a: 'First.' }) });
  const snapshot = (await app.post('snapshots/take', { project: app.project })).body.id;
  const plan = (await app.save(app.inMemory('a.md'), () => note('a', 'Second.'))).id;
  return { app, snapshot, plan };
}

test.each([null, '', FIRST.slice(0, 9)])(
  'a stored text that became %j is reported until it is given up',
  async (text) => {
    const { app, snapshot } = await edited();
    app.outside(objectOf(FIRST), text);
    expect(await app.notices()).toEqual([expect.stringMatching(/a\.md is missing or damaged/)]);
    expect((await app.preview({ kind: 'restoreSnapshot', snapshot })).notes[0]).toContain('damaged');
    await app.post('history/accept-damage');
    expect(await app.notices()).toEqual([]);
  },
);

test('a damaged text that its file still holds is stored again', async () => {
  const app = await recording({ files: linked({ a: 'First.' }) });
  app.outside(objectOf(FIRST), '');
  expect(await app.notices()).toEqual([]);
  expect(app.read(objectOf(FIRST))).toBe(FIRST);
});

test.each(['snapshots', 'plans', 'history'])('a cut record in %s is named, and keeps its texts', async (folder) => {
  const { app } = await edited();
  const name = path.join(folder, fs.readdirSync(app.at(`data/${folder}`))[0]);
  const cut = app.read(`data/${name}`).slice(0, 60);
  app.outside(`data/${name}`, cut);
  expect(await app.notices()).toEqual([expect.stringContaining(`${name} is damaged`)]);
  await applyRetention(app.workspace.store, Date.now() * 2);
  expect([app.read(`data/${name}`), app.read(objectOf(FIRST))]).toEqual([cut, FIRST]);
});

test('a damaged journal is reported once, and stops plans but no snapshot', async () => {
  const { app, plan } = await edited();
  app.outside('data/journal.json', '{"format":1,"id":"2');
  await recoverPlan(app.workspace);
  expect(await app.notices()).toEqual([expect.stringMatching(/half changed.*journal\.json is damaged/)]);
  expect((await app.send({ kind: 'undo', id: plan })).body.code).toBe('error.badRecord');
  expect((await app.post('snapshots/take', { project: app.project })).status).toBe(200);
  app.outside('data/journal.json', null);
  await recoverPlan(app.workspace);
  expect(await app.notices()).toEqual([]);
});
