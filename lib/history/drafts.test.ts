import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '../../e2e/support/layout';
import { linked } from '../../e2e/support/memory';
import { open } from '../../e2e/support/scratch';
import { draftRecord } from './drafts';
import { observeProject } from './observe';

async function editing() {
  const app = open({ files: linked({ a: 'A.' }) });
  await observeProject(app.workspace, app.workspace.startProject());
  const path = app.at(`${MEMORY}/a.md`);
  const source = (await app.get('source', { path })).body;
  return {
    ...app,
    path,
    source,
    keep: (text, more = {}) => app.post('draft/keep', { path, draft: text && { text, base: source.hash }, ...more }),
    texts: async (file = path) => (await app.get('draft', { path: file })).body.drafts.map(({ text }) => text),
  };
}

test('each editor has its own draft, and one that carries on replaces the earlier', async () => {
  const { keep, texts } = await editing();
  await keep('first', { id: 'one' });
  await keep('second', { id: 'two' });
  await keep(null, { id: 'two' });
  expect(await texts()).toEqual(['first']);
  await keep('first, continued', { id: 'three', replaces: 'one' });
  expect(await texts()).toEqual(['first, continued']);
});

test('a draft of release 0.1 opens with its base text, and is changed and removed without an id', async () => {
  const { path, source, dataDir, get, keep, texts, workspace } = await editing();
  const draft = { path, text: 'old', base: source.hash, at: 1 };
  const file = `${dataDir}/${draftRecord(path).file}`;
  fs.mkdirSync(`${dataDir}/drafts`);
  fs.writeFileSync(file, JSON.stringify({ format: 1, draft }));
  workspace.touched([file]);
  expect((await get('draft', { path })).body.draft).toMatchObject({ ...draft, baseText: source.text });
  await keep('new');
  expect(await texts()).toEqual(['new']);
  await keep(null);
  expect((await get('draft', { path })).body.draft).toBeUndefined();
});

test('a draft follows its file through renames, and not a new file of the old name', async () => {
  const { path, keep, texts, post, at, write, workspace } = await editing();
  await keep('mine');
  await post('plan/apply', { request: { kind: 'rename', path, name: 'b' } });
  await post('plan/apply', { request: { kind: 'rename', path: at(`${MEMORY}/b.md`), name: 'c' } });
  write(`${MEMORY}/a.md`, 'Another note.');
  workspace.touched([path]);
  expect([await texts(), await texts(at(`${MEMORY}/c.md`))]).toEqual([[], ['mine']]);
});

test('only a file that the history knows is written again', async () => {
  const { path, post, at } = await editing();
  const save = (file) => post('plan/apply', { request: { kind: 'save', path: file, base: null, text: 'mine\n' } });
  expect((await save(path)).body.code).toBe('plan.conflict');
  expect((await save(at('app/other.txt'))).status).toBe(404);
  fs.rmSync(path);
  await save(path);
  expect(fs.readFileSync(path, 'utf8')).toBe('mine\n');
});

test('a draft whose text has been saved stands in the way of no other, and goes with the next', async () => {
  const { keep, texts, source, path, workspace } = await editing();
  await keep('first', { id: 'one' });
  await keep(source.text, { id: 'two' });
  expect(await texts()).toEqual(['first']);
  await keep(null, { id: 'one' });
  expect(workspace.store.read(draftRecord(path)).draft).toBeUndefined();
});
