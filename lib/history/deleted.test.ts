import fs from 'node:fs';
import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, note } from '@/e2e/support/memory';
import { recording } from '@/e2e/support/plans';

const deletedIn = async (app) => (await app.get('history/deleted', { project: app.project })).body.files;

test('a note that is archived, brought back and deleted is among the deleted files, and only then', async () => {
  const app = await recording({ files: linked({ a: 'First.', b: 'Second.' }) });
  const path = app.inMemory('a.md');
  const { moved } = await app.apply({ kind: 'archive', files: [{ path }] });
  expect(await deletedIn(app)).toEqual([]);
  await app.apply({ kind: 'unarchive', path: moved[0] });
  expect(await deletedIn(app)).toEqual([]);
  await app.apply({ kind: 'remove', path });
  expect(await deletedIn(app)).toMatchObject([{ path, by: 'plan' }]);
});

test('a deleted link is in the history, and its target is left alone', async () => {
  const app = await recording({
    files: { ...linked({ a: 'First.' }), 'home/notes/shared.md': note('shared') },
    symlinks: { [`${MEMORY}/shared.md`]: '{root}/home/notes/shared.md' },
  });
  const path = app.inMemory('shared.md');
  await app.tryOut({ kind: 'remove', path }, async ({ id }) => {
    expect([fs.existsSync(path), app.read('home/notes/shared.md')]).toEqual([false, note('shared')]);
    expect(await deletedIn(app)).toMatchObject([{ path }]);
    const [event] = (await app.get('history', { project: app.project })).body.events;
    expect(event).toMatchObject({ plan: id, undoable: true, files: [{ path, change: 'removed' }] });
  });
});
