import { expect, test } from 'vitest';
import { lines, linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

/** What a preview warns of, by kind. */
async function surprises(app, request) {
  const { lost, losses } = (await app.preview(request)).effect;
  const { relinked: _, ...kinds } = { lost, ...losses };
  return Object.keys(kinds).filter((kind) => kinds[kind].some(({ isMeant }) => !isMeant));
}

const archiving = (app, name) => ({ kind: 'archive', files: [{ path: app.inMemory(name) }] });

test('archiving, deleting and their undo warn of nothing that was asked for', async () => {
  const app = editing({
    files: {
      ...memory({ 'MEMORY.md': '- [a](a.md)\n  - 자세한 내용\n', 'a.md': note('a') }),
      'app/CLAUDE.md': 'Tabs.',
    },
  });
  expect(await surprises(app, archiving(app, 'a.md'))).toEqual([]);
  expect(await surprises(app, { kind: 'remove', path: app.at('app/CLAUDE.md') })).toEqual([]);
  const { id, warnings } = (await app.post('plan/apply', { request: archiving(app, 'a.md'), warn: true })).body;
  expect(warnings).toEqual([]);
  const undone = await app.apply({ kind: 'undo', id });
  expect(await surprises(app, { kind: 'undo', id: undone.id })).toEqual([]);
});

test('a note that only the archived one led to is a surprise, and so is a broken link', async () => {
  const app = editing({ files: { ...linked({ a: 'See [b](b.md).', c: 'C.' }), ...memory({ 'b.md': note('b') }) } });
  const { lost } = (await app.preview(archiving(app, 'a.md'))).effect;
  expect(lost).toMatchObject([
    { name: 'a.md', isMeant: true },
    { name: 'b.md', isMeant: false },
  ]);
  expect(await surprises(app, { kind: 'remove', path: app.inMemory('b.md') })).toEqual(['links']);
});

test('an exclusion means its file, and not what that imports', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'Tabs.\n@docs/a.md\n', 'app/docs/a.md': 'Spaces.' } });
  const { lost } = (await app.preview({ kind: 'setExcluded', scope: 'local', path: app.at('app/CLAUDE.md') })).effect;
  expect(lost.filter(({ isMeant }) => !isMeant)).toMatchObject([{ name: 'a.md' }]);
});

test('the index repair and the switch mean their lines, and an undo that cuts the index again warns', async () => {
  const app = editing({
    files: memory({ 'MEMORY.md': `${lines(210, (at) => `- 2026-01-02: did ${at}`)}- NEVER push\n` }),
  });
  const repair = { kind: 'repairIndex', index: app.inMemory('MEMORY.md') };
  expect(await surprises(app, repair)).toEqual([]);
  expect(await surprises(app, { kind: 'setSwitch', scope: 'user', key: 'autoMemoryEnabled', value: false })).toEqual(
    [],
  );
  expect(await surprises(app, { kind: 'undo', id: (await app.apply(repair)).id })).toEqual(['lines']);
});

test('a promoted note is not called lost', async () => {
  const app = editing({ files: linked({ a: 'Use tabs.', b: 'B.' }) });
  const request = {
    kind: 'tidy',
    steps: [{ action: 'promote', notes: [app.inMemory('a.md')], to: app.at('app/CLAUDE.md') }],
  };
  expect([(await app.preview(request)).effect.lost, await surprises(app, request)]).toEqual([[], []]);
});

test('a name that never meant the note that goes is no broken link', async () => {
  const notes = linked({ PLAN: 'Old.', a: 'Keep PLAN.md current.', b: 'Add a line to `MEMORY.md` afterwards.' });
  const app = editing({ files: { ...notes, 'app/PLAN.md': 'Ours.' } });
  expect(await surprises(app, archiving(app, 'PLAN.md'))).toEqual([]);
  const steps = [{ action: 'promote', notes: ['b.md'], to: '.claude/rules/b.md' }];
  expect(await surprises(app, { kind: 'tidy', steps })).toEqual([]);
});
