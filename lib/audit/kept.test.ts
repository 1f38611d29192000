import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { note } from '@/e2e/support/memory';
import { noonOn, withHistory } from '@/e2e/support/repository';
import { clientOf, copyingPool, workspaceIn } from '@/e2e/support/scratch';
import { DAY_MS } from '../base/days';
import * as checkouts from '../evidence/repository/checkout';
import { observeProject } from '../history/observe';
import * as git from '../system/git/run-git';
import { auditProjects } from './batch';
import { checkInBackground } from './current';
import * as pipeline from './run-rules';

const SECRET = 'Xk2pq9Lm77';
const DATED = 'modified: 2026-04-01T12:00:00Z';
const TEXTS = [
  note('a', 'Prices are in `src/price.ts`, in `roundPrice`.', DATED),
  note('b', 'We will launch on 2026-06-20.\n\nWe will move on 2026-08-01.', DATED),
  note('c', 'The hosting plan costs $40 a month.', DATED),
  note('d', `password: ${SECRET}`),
  `Sign in with ${SECRET}, see \`src/tax.ts\`.`,
  '- [a](a.md)\n- [c](c.md)\n',
  '@docs/x.md\nNever use npm.',
  null,
];
const NAMES = [
  ...['MEMORY.md', 'a.md', 'b.md', 'c.md'].map((name) => `${MEMORY}/${name}`),
  ...['CLAUDE.md', 'CLAUDE.local.md', 'docs/x.md'].map((name) => `app/${name}`),
  'home/.claude/CLAUDE.md',
];
const SOURCES = ['src/price.ts', 'src/tax.ts', '.gitignore'];
const CODE = ['function roundPrice() {}\n', 'CLAUDE.local.md\n', null];
const SETTINGS = [
  ['app/.claude/settings.json', '{"claudeMdExcludes":["**/CLAUDE.md"]}'],
  ['app/.claude/settings.json', '{}'],
  ['app/.memoscope/audit.json', '{"rulesOff":["orphan-memory"]}'],
  ['app/.memoscope/audit.json', null],
];

function project() {
  const app = withHistory();
  app.commit('01-10', { 'src/price.ts': CODE[0], 'src/tax.ts': 'tax' });
  for (const [at, name] of ['a', 'b', 'c'].entries()) app.write(`${MEMORY}/${name}.md`, TEXTS[at]);
  let now = noonOn('06-15').getTime();
  const launch = (options = {}, pool = undefined) => workspaceIn(app, { now: () => now, ...options }, pool);
  const audit = (workspace = launch()) => auditProjects(workspace, workspace.projects());
  const write = (name, text) => (text === null ? fs.rmSync(app.at(name), { force: true }) : app.write(name, text));
  const cacheFiles = () =>
    fs
      .readdirSync(path.join(app.dataDir, 'cache'), { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? path.join(entry.parentPath, entry.name) : []));
  /** With the same records, and nothing kept. */
  const afresh = async (work) => {
    const [cache, aside] = [path.join(app.dataDir, 'cache'), app.at('cache-aside')];
    fs.renameSync(cache, aside);
    const result = await work(launch());
    fs.rmSync(cache, { recursive: true });
    fs.renameSync(aside, cache);
    return result;
  };
  const wait = (days) => {
    now += days * DAY_MS;
  };
  return { ...app, launch, audit, write, cacheFiles, afresh, wait };
}

function countRuns() {
  const spy = vi.spyOn(pipeline, 'runRules');
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.splice(0).length;
}

const served = async (workspace) => (await clientOf(workspace).get('audit')).body;

test('after any run of edits, commits, settings and days, what is kept equals a fresh audit', async () => {
  const app = project();
  const pick = (...lists) => fc.tuple(...lists.map((list) => fc.constantFrom(...list)));
  const step = (name, values, run) => values.map((each) => ({ name: `${name} ${each}`, run: () => run(...each) }));
  const observe = (workspace) => observeProject(workspace, workspace.startProject());
  const steps = fc.oneof(
    step('edit', pick(NAMES, TEXTS), app.write),
    step('edit', pick(NAMES, TEXTS), app.write),
    step('code', pick(SOURCES, CODE), (name, text) => app.write(`app/${name}`, text)),
    step('commit', pick(['05-01']), (day) => app.commit(day, {})),
    step('setting', fc.constantFrom(...SETTINGS), app.write),
    step('days', pick([1, 9, 40]), app.wait),
    step('history', pick(['']), () => observe(app.launch())),
    step('still true', pick(['c.md']), (name) => clientOf(app.launch()).post('confirm', { path: app.inMemory(name) })),
  );
  const running = app.launch({}, copyingPool);
  app.commit('05-01', { 'src/price.ts': null });
  app.wait(20);
  const rules = new Set();
  for (const { name, run } of fc.sample(fc.noBias(steps), { seed: 20, numRuns: 40 })) {
    await run();
    const kept = await app.audit();
    expect(kept, name).toEqual(await app.afresh(app.audit));
    await running.refresh(running.projects());
    expect(await served(app.launch()), name).toEqual(await served(running));
    expect(
      (await served(running)).findings.map(({ id }) => id),
      name,
    ).toEqual(kept.flat().map(({ id }) => id));
    for (const { rule } of kept.flat()) rules.add(rule);
  }
  expect([...rules]).toEqual(expect.arrayContaining(['secret', 'outdated-reference', 'expired-plan', 'aging-figure']));
});

test('a new day runs no rule until it changes a finding, and counts the days anew', async () => {
  const app = project();
  const runs = countRuns();
  const daysOver = async () =>
    (await app.audit()).flat().flatMap((each) => (each.rule === 'expired-plan' ? each.message.values.days : []));
  expect([await daysOver(), runs()]).toEqual([[], 1]);
  app.wait(5);
  expect([await daysOver(), runs()]).toEqual([[], 0]);
  app.wait(1);
  expect([await daysOver(), runs()]).toEqual([[1], 1]);
  app.wait(1);
  expect([await daysOver(), runs()]).toEqual([[2], 0]);
});

test('the dashboard starts from what the command kept, whatever the history and Claude Code have noted since', async () => {
  const app = project();
  app.write('home/.claude.json', '{"numStartups":1}');
  const findings = (await app.audit()).flat();
  const runs = countRuns();
  app.write('home/.claude.json', '{"numStartups":22}');
  const earlier = app.launch();
  await observeProject(earlier, earlier.startProject());
  expect((await served(app.launch())).findings.map(({ id }) => id)).toEqual(findings.map(({ id }) => id));
  expect(runs()).toBe(0);
  app.git('app', ['branch', 'feature']);
  await served(app.launch());
  expect(runs()).toBe(1);
});

test('findings follow a transcript that dates a note anew', async () => {
  const app = project();
  app.write(`${MEMORY}/a.md`, note('a', 'Prices are in `src/price.ts`.'));
  app.commit('05-01', { 'src/price.ts': null });
  const before = await app.audit();
  const record = (type, block) =>
    `${JSON.stringify({ type, cwd: app.cwd, timestamp: noonOn('02-01'), message: { content: [block] } })}\n`;
  const runs = countRuns();
  app.write(
    `${MEMORY}/../talk.jsonl`,
    record('assistant', { type: 'tool_use', id: 'a', name: 'Write', input: { file_path: app.inMemory('a.md') } }) +
      record('user', { type: 'tool_result', tool_use_id: 'a', content: 'Done' }),
  );
  const after = await app.audit();
  expect(runs()).toBe(1);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await app.afresh(app.audit));
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['changed', (bytes) => String(bytes).replaceAll('a', 'b')],
  ['foreign', () => '{"findings":[]}'],
])('a cache that is %s changes no finding', async (_, damage) => {
  const app = project();
  const findings = await app.audit();
  for (const file of app.cacheFiles()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  expect(await app.audit()).toEqual(findings);
});

test('nothing that is kept shows a secret, and the facts show no word at all', async () => {
  const app = project();
  app.write(`${MEMORY}/d.md`, TEXTS[3]);
  app.write('app/CLAUDE.md', `${TEXTS[4]} Or @${SECRET}`);
  const findings = await app.audit();
  const runs = countRuns();
  expect(await app.audit()).toEqual(findings);
  expect(runs()).toBe(0);
  expect(JSON.stringify([findings, await served(app.launch())])).not.toContain(SECRET);
  for (const file of app.cacheFiles())
    expect(fs.readFileSync(file, 'utf8').toLowerCase()).not.toContain(SECRET.toLowerCase());
  const packs = app.cacheFiles().filter((file) => path.basename(path.dirname(file)) === 'facts');
  expect(packs.map((file) => fs.readFileSync(file, 'utf8').includes('roundPrice'))).toEqual([false]);
});

test('refreshing one project asks git again about that one, and sees its new commit', async () => {
  const app = project();
  app.commit('01-10', { 'CLAUDE.md': 'Prices are in `src/price.ts`.', 'src/price.ts': '' }, 'other');
  app.write('home/.claude.json', { json: { projects: { '{root}/other': {} } } });
  await app.audit();
  const workspace = app.launch();
  const rulesServed = async () => (await served(workspace)).findings.map(({ rule }) => rule);
  expect(await rulesServed()).not.toContain('outdated-reference');
  app.commit('05-01', { 'src/price.ts': null });
  const spy = vi.spyOn(git, 'runGit');
  onTestFinished(() => spy.mockRestore());
  await workspace.refresh([workspace.startProject()]);
  expect(await rulesServed()).toContain('outdated-reference');
  expect(new Set(spy.mock.calls.map(([root]) => root))).toEqual(new Set([app.project]));
});

test('what a hook keeps holds for a command, though Claude Code gives it more variables', async () => {
  const app = project();
  const { machine } = app.launch();
  await app.audit(app.launch({ machine: { ...machine, env: { ...machine.env, CLAUDE_PROJECT_DIR: app.project } } }));
  const runs = countRuns();
  await app.audit();
  expect(runs()).toBe(0);
});

test('findings follow a commit that dates the notes, also where the next edit comes before a refresh', async () => {
  const app = project();
  fs.rmSync(app.at('app/.git'), { recursive: true });
  app.write(`${MEMORY}/c.md`, note('c', 'The hosting plan costs $40 a month.'));
  app.commit('01-01', { 'CLAUDE.md': 'Mine.' }, 'home/.claude');
  app.write(`${MEMORY}/c.md`, note('c', 'The hosting plan costs $50 a month.'));
  const workspace = app.launch();
  const rulesServed = async (each) => (await served(each)).findings.map(({ rule }) => rule);
  expect(await rulesServed(workspace)).not.toContain('aging-figure');
  app.commit('01-10', {}, 'home/.claude');
  app.write(`${MEMORY}/a.md`, 'Edited.');
  workspace.touched([app.inMemory('a.md')]);
  await served(workspace);
  expect(await rulesServed(app.launch())).toContain('aging-figure');
});

test('a repair asks git again, and writes nothing on a proof that a reset has ended', async () => {
  const app = project();
  app.commit('05-01', { 'src/price.ts': null, 'src/cost.ts': CODE[0] });
  const ids = (await app.find()).map(({ id }) => id);
  expect((await app.preview({ kind: 'repairFindings', ids })).files).toHaveLength(1);
  app.git('app', ['reset', '-q', '--hard', 'HEAD~1']);
  expect((await app.send({ kind: 'repairFindings', ids })).body.code).toBe('repair.gone');
  expect((await app.get('audit')).body.findings.filter(({ id }) => ids.includes(id))).toEqual([]);
  expect(app.readMemory('a.md')).toBe(TEXTS[0]);
});

test('the scan is not called done while git has yet to answer', async () => {
  const workspace = project().launch();
  checkInBackground(workspace);
  const spy = vi.spyOn(checkouts, 'openCheckouts');
  onTestFinished(() => spy.mockRestore());
  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  spy.mockImplementationOnce(() => opened.then(() => []));
  expect((await served(workspace)).scan).toEqual({ done: 0, total: 1 });
  gate.emit('open');
  await vi.waitFor(async () => expect((await served(workspace)).scan).toEqual({ done: 1, total: 1 }));
});

test('a launch that finds nothing changed gives the pool no task, however small the project', async () => {
  const app = project();
  const run = vi.fn(copyingPool.run);
  const inventory = async () => (await clientOf(app.launch({}, { ...copyingPool, run })).get('inventory')).body;
  const first = await inventory();
  expect(run).toHaveBeenCalled();
  run.mockClear();
  expect(await inventory()).toEqual(first);
  expect(run.mock.calls.map(([{ name }]) => name)).toEqual([]);
});
