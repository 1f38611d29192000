import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { MEMORY } from '../../e2e/support/layout';
import { linked } from '../../e2e/support/memory';
import { open } from '../../e2e/support/scratch';
import { reviewRecord } from './record';

const PLAN = 'We will launch on 2020-01-01.';
const DAY = 86_400_000;
const names = (rows) => rows.map((row) => path.basename(row.path));

/** Two projects whose files are 100 days old, apart from `fresh.md`. */
async function reviewing(notes = {}) {
  const files = { ...linked({ plan: PLAN, calm: 'Calm.', fresh: 'Fresh.', ...notes }), 'other/CLAUDE.md': PLAN };
  const app = open({ files });
  for (const name of Object.keys(files).filter((each) => !each.endsWith('fresh.md')))
    fs.utimesSync(app.at(name), new Date(), new Date(Date.now() - 100 * DAY));
  await app.post('projects/add', { path: app.at('other') });
  const note = (name) => app.at(`${MEMORY}/${name}.md`);
  const apply = async (request) => (await app.post('plan/apply', { request })).body;
  const decide = (name, decision, scope = {}) => app.post('review/decide', { ...scope, path: note(name), decision });
  const state = async (scope = {}) => (await app.get('review', scope)).body;
  return {
    ...app,
    note,
    apply,
    decide,
    state,
    waiting: async () => names((await app.get('review/queue')).body.rows),
    warned: async () => names((await app.get('audit', { rule: 'expired-plan', project: app.cwd })).body.findings),
    decisions: async (scope = {}) => (await state(scope)).active.queue.flatMap(({ decision }) => decision ?? []),
    async archive(name, scope = {}) {
      const applied = await apply({ kind: 'archive', files: [{ path: note(name) }] });
      await decide(name, 'archived', scope);
      return applied;
    },
  };
}

test('one queue holds what has evidence in any project, then what is new, and nothing that is only old', async () => {
  const queue = await (await reviewing()).waiting();
  expect([queue.slice(0, 2).sort(), queue.slice(2)]).toEqual([['CLAUDE.md', 'plan.md'], ['fresh.md']]);
});

test('a review holds 20 files unless more are asked for', async () => {
  const app = await reviewing(Object.fromEntries(Array.from({ length: 25 }, (_, at) => [`n${at}`, PLAN])));
  await app.post('review/start');
  await app.post('review/start', { project: app.cwd, limit: 50 });
  const [all, one] = [await app.state(), await app.state({ project: app.cwd })];
  expect([all.active.queue.length, one.active.queue.length]).toEqual([20, 27]);
});

test('"still true" ends the warning but not a secret, until it is taken back or the review is discarded', async () => {
  const app = await reviewing({ plan: `${PLAN}\n\npassword: Xk29vLq8Zt41pw` });
  await app.post('review/start');
  for (const takeBack of [() => app.decide('plan', null), () => app.post('review/discard')]) {
    await app.decide('plan', 'confirmed');
    expect([await app.warned(), await app.waiting()]).toEqual([[], ['CLAUDE.md', 'fresh.md']]);
    expect((await app.get('audit', { rule: 'secret' })).body.findings).toHaveLength(1);
    await takeBack();
    expect(await app.warned()).toEqual(['plan.md']);
    expect((await app.get('file', { path: app.note('plan') })).body.item.ageSource).not.toBe('confirmed');
  }
  expect((await app.get('snapshots')).body.snapshots).toEqual([]);
});

test('"still true" does not vouch for a line that arrived after the page was drawn', async () => {
  const app = await reviewing();
  await app.post('review/start');
  const shownHash = async () => (await app.get('file', { path: app.note('plan') })).body.hash;
  const hash = await shownHash();
  fs.appendFileSync(app.note('plan'), '\nWe will drop Redis on 2020-02-02.\n');
  expect((await app.decide('plan', 'confirmed', { hash })).status).toBe(409);
  expect([await app.decisions(), await app.warned()]).toEqual([[], ['plan.md', 'plan.md']]);
  await app.decide('plan', 'confirmed', { hash: await shownHash() });
  expect([await app.decisions(), await app.warned()]).toEqual([['confirmed'], []]);
});

test('a review that decided nothing neither counts nor replaces the last report', async () => {
  const app = await reviewing();
  await app.post('review/start');
  await app.decide('fresh', 'confirmed');
  await app.post('review/finish');
  const before = await app.state();
  await app.post('review/start');
  await app.decide('plan', 'skipped');
  expect((await app.post('review/finish')).body.finished).toBe(false);
  expect(await app.state()).toEqual(before);
  const { status } = await app.state({ project: app.cwd });
  expect(status).toMatchObject({ finishedAt: before.last.finishedAt, since: { changed: 0 } });
});

test('an archive that is undone or brought back is not counted', async () => {
  const app = await reviewing();
  await app.post('review/start');
  const undo = await app.apply({ kind: 'undo', id: (await app.archive('plan')).id });
  expect(await app.decisions()).toEqual([]);
  await app.apply({ kind: 'undo', id: undo.id });
  const { moved } = await app.archive('fresh');
  expect(await app.decisions()).toEqual(['archived', 'archived']);
  await app.apply({ kind: 'unarchive', path: moved[0] });
  await app.post('review/finish');
  expect((await app.get('review/report')).body).toContain('- Archived: 1\n');
});

test('the report keeps its diffs when its snapshots are removed', async () => {
  const app = await reviewing();
  const scope = { project: app.cwd };
  await app.post('review/start', scope);
  await app.apply({ kind: 'correct', path: app.note('calm'), text: '이제는 다르다.' });
  await app.decide('calm', 'corrected', scope);
  await app.post('review/finish', scope);
  const report = (await app.get('review/report', scope)).body;
  expect(report).toMatch(/Corrected: 1[\s\S]*\+이제는 다르다/);
  await app.apply({ kind: 'remove', path: app.note('calm') });
  for (const { id } of (await app.get('snapshots')).body.snapshots) await app.post('snapshots/remove', { id });
  expect((await app.get('review/report', scope)).body).toBe(report);
});

test('a review that release 0.1 started is resumed and finished', async () => {
  const app = await reviewing();
  const scope = { project: app.cwd };
  const { id: snapshot, at: startedAt } = (await app.post('snapshots/take', scope)).body;
  const queue = [{ path: app.note('calm'), decision: 'edited' }, { path: app.note('plan') }];
  const active = { startedAt, snapshot, before: { files: 4, indexLines: 3, tokens: 9, findings: 1 }, queue };
  const file = path.join(app.dataDir, reviewRecord(app.cwd).file);
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, JSON.stringify({ format: 1, active }));
  app.workspace.touched([file]);
  await app.archive('plan', scope);
  await app.post('review/finish', scope);
  expect((await app.get('review/report', scope)).body).toMatch(/- Edited: 1\n.*\n- Archived: 1\n/);
});

test('a review of every note holds the calm ones too, last, and knows no limit', async () => {
  const app = await reviewing();
  await app.post('review/start', { project: app.cwd, everyNote: true, limit: 1 });
  expect(names((await app.state({ project: app.cwd })).active.queue)).toEqual(['plan.md', 'fresh.md', 'calm.md']);
});

test('a report shows an archived file as one move, and names the confirmed ones', async () => {
  const app = await reviewing();
  await app.post('review/start');
  await app.archive('plan');
  await app.apply({ kind: 'archive', files: [{ path: app.at('other/CLAUDE.md') }] });
  await app.decide('fresh', 'confirmed');
  await app.post('review/finish');
  const { snapshot: from, endSnapshot: to } = (await app.state()).last;
  for (const { body } of [await app.get('review/changes'), await app.get('snapshots/compare', { from, to })])
    expect(body.files.map(({ change, movedFrom }) => [change, movedFrom])).toEqual([
      ['changed', undefined],
      ['moved', app.note('plan')],
      ['moved', app.at('other/CLAUDE.md')],
    ]);
  expect((await app.get('review/report')).body).toMatch(
    /Still true: 1\n {2}- .*fresh\.md[\s\S]*plan\.md → .*archive\/plan\.md/,
  );
});
