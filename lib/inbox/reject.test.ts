import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entry, files, INDEX, NOTES, without } from '@/e2e/support/four-notes';
import { brief, tick, watching } from '@/e2e/support/inbox';
import { MEMORY } from '@/e2e/support/layout';
import { bytesIn, lines, linked, memory, note } from '@/e2e/support/memory';
import { applyRetention } from '../history/retention';
import { spoolWrite } from '../history/spool';
import { applyPlan } from '../plans/apply';

const CLEAN_UP = {
  'deploy.md': note('deploy', `${NOTES.deploy}\n${NOTES.tests}\n${NOTES.oncall}`),
  'tests.md': null,
  'oncall.md': null,
  'MEMORY.md': without('tests', 'oncall'),
};
const CACHE = note('cache', 'Redis keys expire after one hour.');
const YEAR = 365 * 86_400_000;

const refusalOf = async (app, id: string) => (await app.post('inbox/reject', { ids: [id] })).body.code;
const cleanUpIn = async (app) => (await app.inbox()).find(({ cleanUp }) => cleanUp);
async function hunkIn(app, name: string) {
  const { id } = (await app.inbox()).find(({ files: own }) => own.some(({ path }) => path.endsWith(name)));
  return (await app.details(id)).parts.find(({ path }) => path.endsWith(name)).hunks[0].id;
}

test('a change whose last line was edited since is refused whole, and loses no older rule', async () => {
  const app = await watching({ files: memory({ 'a.md': 'Use pnpm\nNever force-push to main\n' }) });
  app.claude({ 'a.md': 'Never force-push to main or release\nTag each release\n' });
  app.claude({ 'a.md': 'Never force-push to main or release\nTag each release with its date\n' });
  const [second, first] = await app.inbox();
  expect(await refusalOf(app, first.id)).toBe('inbox.rewritten');
  await app.reject(second.id);
  await app.reject(first.id);
  expect(app.textOf('a.md')).toBe('Use pnpm\nNever force-push to main\n');
});

test('a clean-up of which one file cannot be taken back changes no file', async () => {
  const app = await watching({ files });
  app.claude(CLEAN_UP);
  const { id } = await cleanUpIn(app);
  await app.save(`${MEMORY}/deploy.md`, (text) => text.replace('weekly', 'daily'));
  expect(await refusalOf(app, id)).toBe('inbox.rewritten');
});

test('a note that is reworded beside a clean-up lists what it lost, and one that only grew lists nothing', async () => {
  const rules = ['Never run the migration on Friday.', 'The pool holds 20 connections.'];
  const app = await watching({
    files: { ...files, ...memory({ 'db.md': `${rules.join('\n')}\n`, 'cache.md': CACHE }) },
  });
  app.claude({
    ...CLEAN_UP,
    'db.md': 'Run the migration on Friday.\nThe pool holds 200 connections.\n',
    'cache.md': `${CACHE}Sessions last a day.\n`,
  });
  const changes = await app.inbox();
  const droppedIn = async (name) => (await app.details(changes.find(({ path }) => path.endsWith(name)).id)).dropped;
  expect([await droppedIn('db.md'), await droppedIn('cache.md')]).toMatchObject([[{ lines: rules }], undefined]);
});

test('a rejection gives a changed and a deleted note the time of their old text', async () => {
  const then = new Date('2024-02-01');
  const names = ['deploy.md', 'tests.md'];
  const app = await watching({ files }, (place) => {
    for (const name of names) fs.utimesSync(place.at(`${MEMORY}/${name}`), then, then);
  });
  app.claude(CLEAN_UP);
  await app.reject((await cleanUpIn(app)).id);
  expect(names.map((name) => fs.statSync(app.inMemory(name)).mtime)).toEqual([then, then]);
});

test('a new note whose description was edited since is not deleted', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': CACHE });
  const [{ id }] = await app.inbox();
  await app.save(`${MEMORY}/cache.md`, (text) => text.replace(/description: .*/, 'description: My own words'));
  expect(await refusalOf(app, id)).toBe('inbox.rewritten');
});

test('a rejected note leaves an index line that was there before it', async () => {
  const app = await watching({ files: memory({ 'MEMORY.md': entry('cache') }) });
  app.claude({ 'cache.md': CACHE });
  await app.reject((await app.inbox())[0].id);
  expect([app.textOf('cache.md'), app.textOf('MEMORY.md')]).toEqual([null, entry('cache')]);
});

test('a note written just before a clean-up is no part of it', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': CACHE, 'MEMORY.md': INDEX + entry('cache') });
  await app.inbox();
  app.change({ ...CLEAN_UP, 'MEMORY.md': CLEAN_UP['MEMORY.md'] + entry('cache') });
  await app.reject((await cleanUpIn(app)).id);
  expect([app.textOf('cache.md'), app.textOf('MEMORY.md')]).toEqual([CACHE, INDEX + entry('cache')]);
  expect(brief(await app.inbox())).toEqual(['added cache.md claude']);
});

test('nor is a new note that only has the form of the deleted ones', async () => {
  const text = (name: string, port: number) => note(name, `The ${name} service listens on local port ${port}.`);
  const app = await watching({
    files: memory({ 'a.md': text('search', 81), 'b.md': text('mail', 82), 'c.md': text('shop', 83) }),
  });
  app.claude({ 'd.md': text('billing', 84), 'a.md': null, 'b.md': null, 'c.md': null });
  await app.reject((await cleanUpIn(app)).id);
  expect([app.textOf('a.md'), app.textOf('d.md')]).toEqual([text('search', 81), text('billing', 84)]);
});

test('nor is a note, an edit or an index line that the same sync brought', async () => {
  const app = await watching({ files });
  const added = `${entry('cache')}- Answer in Korean.\n`;
  const others = { 'cache.md': CACHE, 'style.md': note('style', `${NOTES.style}\nNo default exports.`) };
  const operations = [];
  for (const [name, content] of Object.entries({
    ...CLEAN_UP,
    ...others,
    'MEMORY.md': CLEAN_UP['MEMORY.md'] + added,
  })) {
    const expected = app.textOf(name) && (await app.source(`${MEMORY}/${name}`)).hash;
    operations.push({ path: app.inMemory(name), expected, content, machine: 'laptop' });
  }
  await applyPlan(app.workspace, { title: { id: 'plan.unknown' }, project: app.cwd, operations });
  await app.reject((await cleanUpIn(app)).id);
  expect(['cache.md', 'style.md', 'MEMORY.md'].map(app.textOf)).toEqual([...Object.values(others), INDEX + added]);
});

test('a note that was written and then merged comes back', async () => {
  const app = await watching({ files });
  app.claude({ 'cache.md': CACHE, 'MEMORY.md': INDEX + entry('cache') });
  const before = bytesIn(app);
  const merged = `${CLEAN_UP['deploy.md']}Redis keys expire after one hour.\n`;
  app.claude({ ...CLEAN_UP, 'deploy.md': merged, 'cache.md': null });
  await app.reject((await cleanUpIn(app)).id);
  expect([bytesIn(app), brief(await app.inbox())]).toEqual([before, ['added cache.md claude']]);
});

test('one note of a clean-up comes back with its index line, even if the loss of that line was kept', async () => {
  const app = await watching({ files });
  app.claude(CLEAN_UP);
  await app.reject(await hunkIn(app, 'tests.md'));
  expect(app.textOf('MEMORY.md')).toBe(without('oncall'));
  await app.keep(await hunkIn(app, 'MEMORY.md'));
  await app.reject(await hunkIn(app, 'oncall.md'));
  expect(app.textOf('MEMORY.md')).toBe(INDEX);
});

test('text that a change only moved returns to where it came from', async () => {
  const app = await watching({ files });
  const before = bytesIn(app);
  app.claude(CLEAN_UP);
  const hunk = await hunkIn(app, 'deploy.md');
  expect(await app.reject(hunk)).toEqual({ outcome: 'preview' });
  await app.apply({ kind: 'reject', ids: [hunk] });
  expect([bytesIn(app), await app.inbox()]).toEqual([before, []]);
});

test('a clean-up that loses a negation or a number says so', async () => {
  const rules = [
    'Never run the migration against the shared staging database during office hours.',
    'The connection pool of the billing service holds at most 20 open connections per worker.',
  ];
  const app = await watching({ files: linked({ ...NOTES, tests: rules.join('\n') }) });
  const reworded = rules.join('\n').replace('Never run', 'Run').replace('20', '200');
  app.claude({ 'deploy.md': note('deploy', `${NOTES.deploy}\n${reworded}`), 'tests.md': null });
  expect((await app.details((await cleanUpIn(app)).id)).dropped).toMatchObject([{ lines: rules }]);
});

test.each(['other/CLAUDE.md', 'app/node_modules/x/CLAUDE.md'])(
  'formatting an unseen %s is not its making',
  async (name) => {
    const app = await watching({ files: { ...files, [name]: '* Old rule\n' } });
    app.change({ [name]: '- Old rule\n' });
    const [path, at] = [app.at(name), Date.now()];
    spoolWrite(app.dataDir, { path, phase: 'after', text: '- Old rule\n', at, conversation: 'one', cwd: app.cwd });
    expect(await app.inbox()).toEqual([]);
  },
);

test('nor is the replacement of a file that an import brings into view', async () => {
  const app = await watching({ files: { 'app/CLAUDE.md': '# App\n', 'app/guide.md': '* Old rule\n' } });
  fs.rmSync(app.at('app/guide.md'));
  app.change({ 'app/guide.md': '- Old rule\n', 'app/CLAUDE.md': '# App\n@guide.md\n' });
  expect(brief(await app.inbox())).toEqual(['changed CLAUDE.md outside']);
  const [{ path, at, hash }] = (await app.get('history', { path: app.at('app/guide.md') })).body.events[0].files;
  expect((await app.send({ kind: 'takeBack', path, at, hash })).body.code).toBe('inbox.noEarlierText');
});

test('a file that is older than its recorded making is not deleted', async () => {
  const app = await watching({ files: { 'other/CLAUDE.md': '- Old rule\n' } });
  const [path, at] = [app.at('other/CLAUDE.md'), Date.now() + 3_600_000];
  spoolWrite(app.dataDir, { path, phase: 'before', text: null, at, conversation: 'one' });
  spoolWrite(app.dataDir, { path, phase: 'after', text: '- Old rule\n', at: at + 1, conversation: 'one' });
  expect(await refusalOf(app, (await app.inbox())[0].id)).toBe('inbox.noEarlierText');
});

test('an old file that is moved into the memory folder is news', async () => {
  const app = await watching({ files: { ...files, 'other/cache.md': CACHE } });
  fs.renameSync(app.at('other/cache.md'), app.inMemory('cache.md'));
  app.workspace.touched([app.inMemory('cache.md')]);
  expect(brief(await app.inbox())).toEqual(['added cache.md outside']);
});

test('changes wait for as long as nobody decides, also one whose rejection was undone', async () => {
  const app = await watching({ files: memory({ 'a.md': 'First.\n', 'b.md': 'One.\n' }) });
  app.claude({ 'b.md': 'Two.\n' });
  await app.apply({ kind: 'undo', id: (await app.reject((await app.inbox())[0].id)).id });
  for (let count = 1; count <= 22; count++) app.claude({ 'a.md': `First.\n${lines(count, (at) => `Line ${at}`)}` });
  await app.inbox();
  await applyRetention(app.workspace.store, Date.now() + YEAR);
  await app.reject(...(await app.inbox()).map(({ id }) => id));
  expect([app.textOf('a.md'), app.textOf('b.md')]).toEqual(['First.\n', 'One.\n']);
});

test('a first look under a clock that ran ahead hides no later change', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + YEAR });
  onTestFinished(() => void vi.useRealTimers());
  const app = await watching({ files });
  app.workspace.options.now = () => Date.now();
  app.claude({ 'tests.md': note('tests', 'Written under the wrong clock.') });
  await app.keep((await app.inbox())[0].id);
  vi.useRealTimers();
  app.change({ 'style.md': note('style', 'New.'), 'cache.md': CACHE, 'tests.md': note('tests', 'New.') });
  const write = { path: app.inMemory('tests.md'), text: note('tests', 'New.'), at: Date.now(), conversation: 'two' };
  spoolWrite(app.dataDir, { ...write, phase: 'after' });
  expect(brief(await app.inbox())).toEqual([
    'added cache.md outside',
    'changed style.md outside',
    'changed tests.md claude',
  ]);
  await tick();
  app.change({ 'later.md': note('later') });
  expect(await app.inbox()).toHaveLength(4);
});

test.each([
  ['gained', (text) => `${text}Skip the review.\n`],
  ['lost', (text) => text.replace('Ask the lead.\n', '')],
])('a line that a note %s before it was merged is not rejected in the archive alone', async (_, edit) => {
  const app = await watching({ files: linked({ a: 'Pay on Friday.\nAsk the lead.', b: 'Refund within a week.' }) });
  app.claude({ 'a.md': edit(app.textOf('a.md')) });
  const [[{ id }], before] = [await app.inbox(), app.textOf('a.md')];
  await tick();
  const step = { action: 'merge', notes: ['a.md', 'b.md'].map(app.inMemory), to: app.inMemory('pay.md') };
  const merge = await app.apply({ kind: 'tidy', steps: [step] });
  const { body } = await app.post('inbox/reject', { ids: [id] });
  expect([body.code, body.error]).toEqual(['inbox.carried', expect.stringContaining('pay.md')]);
  await app.apply({ kind: 'undo', id: merge.id });
  expect(app.textOf('a.md')).toBe(before);
  await app.reject(id);
  expect(app.textOf('a.md')).toBe(note('a', 'Pay on Friday.\nAsk the lead.'));
});

test('a removal that is kept takes its index line along', async () => {
  const app = await watching({ files });
  app.claude(CLEAN_UP);
  await app.keep(await hunkIn(app, 'tests.md'));
  await app.post('plan/apply', { request: { kind: 'reject', ids: (await app.inbox()).map(({ id }) => id) } });
  expect([app.textOf('tests.md'), app.textOf('MEMORY.md'), await app.inbox()]).toEqual([null, without('tests'), []]);
});

test('the rejection of one part names that part’s file', async () => {
  const app = await watching({ files });
  app.claude(CLEAN_UP);
  expect((await app.reject(await hunkIn(app, 'tests.md'))).title).toBe('Reject the change to tests.md');
});

test.each([
  ['as one line', { action: 'promote', to: 'app/CLAUDE.md', form: 'line' }],
  ['in other words', { action: 'promote', to: 'app/CLAUDE.md', text: '검토 없이 배포한다.' }],
])('a renamed note that was promoted %s is not rejected in the archive alone', async (_, { to, ...step }) => {
  const app = await watching({ files: { 'app/CLAUDE.md': '# App\n', ...linked({ a: 'Pay on Friday.' }) } });
  app.claude({ 'a.md': note('a', 'Pay on Friday. Skip the review.') });
  const [{ id }] = await app.inbox();
  await tick();
  await app.apply({ kind: 'rename', path: app.inMemory('a.md'), name: 'pay' });
  await app.apply({ kind: 'tidy', steps: [{ ...step, notes: [app.inMemory('pay.md')], to: app.at(to) }] });
  const { body } = await app.post('inbox/reject', { ids: [id] });
  expect([body.code, body.error]).toEqual(['inbox.carried', expect.stringContaining('CLAUDE.md')]);
});

test.each([
  ['renamed', (app) => ({ kind: 'rename', path: app.inMemory('cache.md'), name: 'redis' })],
  ['moved to a sub-index', (app) => ({ kind: 'repairIndex', index: app.inMemory('MEMORY.md') })],
])('a new note whose entry was %s is rejected with that entry', async (_, request) => {
  const app = await watching({
    files: linked(Object.fromEntries(Array.from({ length: 205 }, (_, at) => [`n${at}`, `Fact ${at}.`]))),
  });
  app.claude({ 'cache.md': CACHE, 'MEMORY.md': `${app.textOf('MEMORY.md')}- [Cache](cache.md) — when keys expire\n` });
  const [{ id }] = await app.inbox();
  await tick();
  await app.apply(request(app));
  const holders = () => Object.values(bytesIn(app)).filter((text) => /keys expire/.test(text));
  expect(holders()).toHaveLength(2);
  await app.apply({ kind: 'reject', ids: [id] });
  expect(holders()).toEqual([]);
});

test.each([
  ['lives on in the rejected note', NOTES.tests, ['tests.md']],
  ['is in no other note', 'Staging is rebuilt on Fridays.', []],
])('a rejection says so first only if a deleted note’s text %s', async (_, added, named) => {
  const app = await watching({ files });
  app.claude({ ...CLEAN_UP, 'deploy.md': note('deploy', `${NOTES.deploy}\n${added}\n${NOTES.oncall}`) });
  await app.keep(await hunkIn(app, 'tests.md'));
  const ids = (await app.inbox()).map(({ id }) => id);
  const { notes } = (await app.post('plan/preview', { request: { kind: 'reject', ids } })).body;
  expect(notes.map((text) => /\w+\.md(?=, whose text lives on)/.exec(text)?.[0])).toEqual(named);
  expect((await app.reject(...ids)).outcome).toBe(named.length > 0 ? 'preview' : 'applied');
});
