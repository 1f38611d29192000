// `synced.json` is two machines and their remote as release 9ed2905 left them. The desk has a conflict, an undone
// sync, an excluded project, changes that wait and were decided, dismissals and a sighting. A deletion is on its way
// from the laptop. `write-synced.mjs` made the file, which is never edited.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { refreshInbox } from '@/lib/inbox/inbox';
import { layOut, MEMORY } from '../support/layout';
import { twoMachines } from '../support/machines';
import { linked, note } from '../support/memory';
import { clientOf, scratch, workspaceIn } from '../support/scratch';
import { placed } from './portable.mjs';

const DATA = fs.readFileSync(new URL('synced.json', import.meta.url), 'utf8');
const HOUR = 3_600_000;

function upgraded() {
  const desk = scratch({ git: JSON.parse(DATA).git });
  const { files, mtimes, ...released } = placed(DATA, desk.root);
  for (const [name, content] of Object.entries(files)) desk.write(name, content);
  for (const [name, at] of Object.entries<number>(mtimes)) fs.utimesSync(desk.at(name), at / 1000, at / 1000);
  const machine = (place) => {
    const workspace = () => workspaceIn(place, { now: () => released.at + HOUR });
    return {
      ...place,
      workspace,
      ask: async (route, query = {}) => (await clientOf(workspace()).get(route, { project: place.cwd, ...query })).body,
      sync: async () => (await clientOf(workspace()).post('sync/run')).body,
    };
  };
  return { released, desk: machine(desk), laptop: machine(layOut({}, desk.at('laptop'))) };
}

const namesOf = (files) => files.map(({ path: file, change = '' }) => `${change} ${path.basename(file)}`.trim()).sort();

test('the changes that waited still wait, and the decided ones do not', async () => {
  const { desk, released } = upgraded();
  await refreshInbox(desk.workspace());
  const { changes } = await desk.ask('inbox');
  expect(namesOf(changes)).toEqual(namesOf(released.waiting));
  expect(changes).toEqual(expect.arrayContaining(released.waiting.map((each) => expect.objectContaining(each))));
});

test('dismissals hold, and a path that the release saw is known to be gone', async () => {
  const { desk, released } = upgraded();
  fs.rmSync(desk.at('home/tools/release.sh'));
  const dismissed = (await desk.ask('audit', { dismissed: true })).findings.map(({ rule, path }) => ({ rule, path }));
  expect(dismissed).toEqual(expect.arrayContaining(released.dismissed));
  await expect
    .poll(async () => namesOf((await desk.ask('audit', { rule: 'outdated-reference' })).findings))
    .toEqual(['tools.md']);
});

test('the sync goes on from where the release left it', async () => {
  const { desk, laptop } = upgraded();
  expect(await desk.ask('sync')).toMatchObject({
    machine: 'desk',
    user: true,
    automatic: true,
    projects: [{ name: 'app' }, { name: 'private', leftOut: 'excluded' }],
    last: { conflicts: [{ machine: '노트북' }] },
  });
  const { received, sent, conflicts, held, emptied, notes } = await desk.sync();
  expect([emptied, notes]).toEqual([[], []]);
  expect(namesOf(received)).toEqual(['added undone.md', 'changed MEMORY.md', 'removed gone.md']);
  expect(namesOf(sent)).toEqual(['added sample.md', 'changed style.md', 'changed 배포.md']);
  expect([namesOf(conflicts), namesOf(held)]).toEqual([['deploy.md'], ['db.md']]);
  expect(desk.read(`${MEMORY}/deploy.md`)).toContain('Fridays');
  expect(namesOf((await laptop.sync()).received)).toEqual(namesOf(sent));
  expect(desk.git('remote.git', ['ls-tree', '--name-only', 'trunk:projects'])).toMatch(/^acme-shop-\w{8}\n$/);
});

test('an undo that the release has already synced past does not count again', async () => {
  const { desk, laptop } = await twoMachines(linked({ ci: 'Ten minutes.', db: 'Postgres.', style: 'Tabs.' }));
  laptop.put('새.md', note('새'));
  laptop.change('ci.md', (text) => text.replace('Ten', 'Six'));
  await laptop.sync();
  await desk.apply({ kind: 'undo', id: (await desk.sync()).plans[0] });
  await desk.sync();
  const asReleased = (key, value) => (['undos', 'at', 'folderMark', 'unsent'].includes(key) ? undefined : value);
  const agreed = JSON.parse(desk.read('data/sync/agreed.json'), asReleased);
  desk.write('data/sync/agreed.json', JSON.stringify(agreed));

  await desk.apply({ kind: 'remove', path: desk.inMemory('새.md') });
  desk.change('ci.md', (text) => text.replace('Six', 'Two'));
  const { received, sent, conflicts } = await desk.sync();
  expect([received, conflicts, namesOf(sent)]).toEqual([[], [], ['changed ci.md', 'removed 새.md']]);
});
