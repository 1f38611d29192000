// `data.json` is a home with the data folder that release 3b41bef wrote in it, and that release's own answers about
// it. The release was killed in an index repair at the end. `write-data.mjs` made the file, which is never edited.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { checkHistory } from '@/lib/history/health';
import { observeProject, observeRemovals } from '@/lib/history/observe';
import { refreshInbox } from '@/lib/inbox/inbox';
import { recoverPlan } from '@/lib/plans/recover';
import { tick } from '../support/inbox';
import { MEMORY } from '../support/layout';
import { bytesIn, note } from '../support/memory';
import { editing } from '../support/plans';
import { placed } from './portable.mjs';

const DATA = fs.readFileSync(new URL('data.json', import.meta.url), 'utf8');
const HOUR = 3_600_000;

/** Lays the folder out, lets `meanwhile` change it, and does what a dashboard does when it starts. */
async function upgraded(meanwhile = (_) => {}) {
  const app = editing({}, { now: () => JSON.parse(DATA).at + HOUR });
  const { files, mtimes, hardLinks, ...released } = placed(DATA, app.root);
  for (const [name, content] of Object.entries(files)) app.write(name, content);
  for (const [name, at] of Object.entries<number>(mtimes)) fs.utimesSync(app.at(name), at / 1000, at / 1000);
  for (const [name, first] of Object.entries<string>(hardLinks)) fs.linkSync(app.at(first), app.at(name));
  meanwhile(app);
  const { workspace, project } = app;
  app.workspace.touched(Object.keys(files).map(app.at));
  await recoverPlan(workspace);
  await observeProject(workspace, workspace.project(project));
  await observeRemovals(workspace);
  await checkHistory(workspace);
  return { ...app, released, ask: async (route, query = {}) => (await app.get(route, { project, ...query })).body };
}

test('the history, snapshots, deleted and archived files and the review are as the release told them', async () => {
  const { ask, released, at } = await upgraded();
  for (const [route, answer] of Object.entries<object>(released.answers))
    expect(await ask(route), route).toMatchObject(answer);
  for (const { title } of (await ask('history')).events) expect(title).not.toMatch(/^\w+\.\w|[{}]/);
  const { notices, projects } = await ask('projects', { project: [] });
  expect([notices, projects.map(({ path }) => path)]).toEqual([[], expect.arrayContaining([at('other')])]);
  expect((await ask('review/report')).toString()).toContain('stale.md');
});

test('nothing that was there before the upgrade is new, and the next change is', async () => {
  const app = await upgraded(({ write }) => write(`${MEMORY}/unseen.md`, note('unseen')));
  expect(await refreshInbox(app.workspace)).toEqual([]);
  await tick();
  app.outside(`${MEMORY}/unseen.md`, note('unseen', 'Later.'));
  expect(await refreshInbox(app.workspace)).toMatchObject([{ kind: 'changed', path: app.inMemory('unseen.md') }]);
});

test('dismissals, the audit’s configuration, a still-true mark and a draft hold', async () => {
  const { ask, released, inMemory } = await upgraded();
  const dismissed = (await ask('audit', { dismissed: true })).findings.map(({ rule, path }) => ({ rule, path }));
  expect(dismissed).toEqual(expect.arrayContaining(released.dismissed));
  expect(await ask('audit/config')).toMatchObject({
    config: { forbidden: [{ pattern: 'legacy' }], shelfLives: { user: 400 } },
  });
  const { rows } = await ask('inventory');
  const ages = ['stale.md', 'caching.md'].map((name) => rows.find(({ path }) => path === inMemory(name)).ageDays);
  expect(ages.map((days) => Math.round(days / 100))).toEqual([0, 2]);
  expect((await ask('draft', { path: inMemory('배포.md') })).draft).toMatchObject({
    text: note('배포', '저장하지 않은 문장.'),
    baseText: note('배포', '배포 전에 테스트를 돌린다.'),
  });
});

test('the interrupted repair is taken back, or finished if someone has built on it', async () => {
  const untouched = await upgraded();
  expect(untouched.readMemory('MEMORY.md')).toContain('task 100\n');
  const built = await upgraded((app) => fs.appendFileSync(app.inMemory('MEMORY.md'), '- appended\n'));
  expect(built.readMemory('MEMORY.md')).toMatch(/- appended\n$/);
  expect(built.readMemory('work-log.md')).toContain('task 100\n');
  for (const [app, outcome] of [
    [untouched, 'undone'],
    [built, 'applied'],
  ] as const) {
    expect((await app.ask('projects')).interruptions).toMatchObject([{ outcome }]);
    expect(fs.readdirSync(app.at(MEMORY)).filter((name) => name.startsWith('.'))).toEqual([]);
  }
});

test('the release’s plans can be undone, and its snapshot restored', async () => {
  const app = await upgraded();
  const { events } = await app.ask('history');
  const plans = events.filter(({ undoable, title }) => undoable && !title.startsWith('Undo'));
  expect(plans).toHaveLength(5);
  for (const { plan } of plans) await app.apply({ kind: 'undo', id: plan, overwrite: true });
  expect(app.read('app/CLAUDE.md')).toContain('\uFEFF# App\r\nUse tabs.\r\n');
  expect([app.readMemory('gone.md'), app.read('app/.claude/rules/old.md')]).toEqual([
    note('gone', 'These are its last words.'),
    'An old rule.\n',
  ]);
  // Only the note whose secret was purged cannot be as it was.
  const [{ id }] = (await app.ask('snapshots')).snapshots.slice(-1);
  expect((await app.ask('snapshots/compare', { from: id })).files).toMatchObject([{ path: app.inMemory('db.md') }]);
  const before = bytesIn(app);
  app.outside(app.inMemory('배포.md'), null);
  await app.apply({ kind: 'restoreSnapshot', snapshot: '정리 전' });
  expect(bytesIn(app)).toEqual(before);
});
