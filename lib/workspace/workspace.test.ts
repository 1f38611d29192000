import fs from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import type { Scratch } from '@/e2e/support/layout';
import { MEMORY } from '@/e2e/support/layout';
import { linked } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { clientOf, open, workspaceIn } from '@/e2e/support/scratch';
import { Watcher } from '../system/disk/watcher';

const TEXTS = [
  'See [[a]] now.',
  'See [[b]] now.',
  'password: Xk2pq9Lm77',
  'password: <in vault>',
  'We will launch on 2020-01-01.',
  'We will launch on 2999-01-01.',
  '- [a](a.md)\n- [c](c.md)\n',
  '@docs/x.md\n',
  '{"autoMemoryEnabled":false}',
  null,
];
const NAMES = [
  ...['MEMORY.md', 'a.md', 'b.md', 'sub/c.md'].map((name) => `${MEMORY}/${name}`),
  'app/CLAUDE.md',
  'app/docs/x.md',
  'app/AGENTS.md',
  'app/.claude/rules/r.md',
  'app/.claude/settings.json',
  'home/.claude/CLAUDE.md',
];
const edits = (numRuns: number) =>
  fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...TEXTS))), { seed: 11, numRuns });

/** Keeps the mtime, so that only the watcher or the change time can tell. Several texts have one size. */
function edit(place: Scratch, [name, text]) {
  if (text === null) return fs.rmSync(place.at(name), { force: true });
  place.write(name, text);
  fs.utimesSync(place.at(name), 1_700_000_000, 1_700_000_000);
}

test('after random edits, a watching workspace answers as a cold one does', async () => {
  const app = open({ files: linked({ a: 'A.', b: 'B.' }) });
  const watcher = new Watcher(app.workspace.volume, () => undefined);
  app.workspace.watcher = watcher;
  onTestFinished(() => watcher.close());
  const answers = async ({ get }) => ({
    findings: (await get('audit')).body.findings,
    context: (await get('context', { project: app.cwd })).body,
    rows: (await get('inventory')).body.rows,
    found: (await get('search', { q: 'see' })).body,
  });
  for (const each of edits(120)) {
    await answers(app);
    edit(app, each);
    const cold = await answers(clientOf(workspaceIn(app)));
    await expect.poll(() => answers(app), { timeout: 10_000, message: String(each) }).toEqual(cold);
  }
});

test('a plan is announced once it is whole, and so is what else changed meanwhile', async () => {
  const app = editing({ files: linked({ a: 'A.', b: 'B.' }) });
  const { events, store } = app.workspace;
  const wasOpen: boolean[] = [];
  events.on('change', () => wasOpen.push(store.hasOpenPlan()));
  await app.apply({ kind: 'archive', files: [{ path: app.inMemory('a.md') }, { path: app.inMemory('b.md') }] });
  expect(new Set(wasOpen.splice(0))).toEqual(new Set([false]));
  await store.withPlanLock(async () => {
    app.workspace.announceChange();
    expect(wasOpen).toEqual([]);
  });
  expect(wasOpen).toEqual([false]);
});
