import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { withHistory } from '@/e2e/support/repository';
import * as git from '@/lib/system/git/run-git';
import { checkInBackground, currentAudited } from '../current';

const PRICE = 'export function priceOf(item) {\n  return item.cents / 100;\n}\n';
const RENAME = { 'src/price.ts': null, 'src/pricing.ts': PRICE };
const RENAMED = 'subject.md:7 src/price.ts → src/pricing.ts';

function shop(body = 'Prices are in `src/price.ts`.') {
  const app = withHistory();
  app.commit('01-10', { 'src/price.ts': PRICE });
  app.remember('02-01', body);
  return app;
}

test.each([
  ['staged', (app) => app.git('app', ['mv', 'src/price.ts', 'src/pricing.ts'])],
  ['on the disk only', (app) => app.change(RENAME)],
])('a rename that is %s has no commit, and ends when it is taken back', async (_, rename) => {
  const app = shop();
  rename(app);
  const [finding] = await app.find();
  expect(finding.message).toBe('src/price.ts became src/pricing.ts. That is not committed yet.');
  expect(finding.evidence.commit).toBeUndefined();
  app.git('app', ['reset', '-q', '--hard']);
  expect(await app.warnings()).toEqual([]);
});

test('an uncommitted new name for a function is followed', async () => {
  const app = shop('Call `priceOf`.');
  app.change({ 'src/price.ts': PRICE.replace('priceOf', 'costOf') });
  expect(await app.warnings()).toEqual(['subject.md:7 priceOf → costOf']);
});

test('the proof is the commit on the branch, and not its merge', async () => {
  const app = shop();
  app.git('app', ['checkout', '-q', '-b', 'work']);
  const commit = app.commit('03-01', RENAME);
  app.git('app', ['checkout', '-q', 'main']);
  app.gitOn('03-09', ['merge', '-q', '--no-ff', '-m', 'Merge', 'work']);
  expect(await app.find()).toMatchObject([{ evidence: { commit, now: 'src/pricing.ts' } }]);
});

test('in a monorepo, a package’s own file speaks of that package', async () => {
  const app = withHistory();
  const manifest = JSON.stringify({ scripts: { seed: 'node seed.js' } });
  const both = (name) => ({
    [`packages/${name}/CLAUDE.md`]: `# ${name}\nPrices are in \`src/price.ts\`.\nRun \`npm run seed\`.\n`,
    [`packages/${name}/src/price.ts`]: `${name}\n`,
    [`packages/${name}/package.json`]: manifest,
  });
  app.commit('01-10', { ...both('web'), ...both('api') });
  app.commit('03-05', {
    'packages/web/src': null,
    'packages/web/lib/cost.ts': 'web\n',
    'packages/web/package.json': '{}',
  });
  expect(await app.warnings()).toEqual([
    'CLAUDE.md:2 packages/web/src/price.ts → packages/web/lib/cost.ts',
    'CLAUDE.md:3 seed',
  ]);
  const [{ id }] = (await app.find()).filter(({ line }) => line === 2);
  await app.apply({ kind: 'repairFindings', ids: [id] });
  expect(app.read('app/packages/web/CLAUDE.md')).toContain('Prices are in `lib/cost.ts`.');
});

test('a submodule’s own history proves what left it', async () => {
  const app = withHistory();
  app.commit('01-05', { 'src/price.ts': PRICE }, 'origin');
  app.commit('01-06', { 'README.md': 'Shop\n' });
  app.git('app', ['submodule', 'add', '-q', '{root}/origin', 'core']);
  app.commit('01-10', {});
  app.remember('02-01', 'Prices are in `core/src/price.ts`.');
  const commit = app.commit('03-05', RENAME, 'app/core');
  expect(await app.find()).toMatchObject([
    { evidence: { commit, was: 'src/price.ts', now: 'src/pricing.ts' }, data: { replacement: 'core/src/pricing.ts' } },
  ]);
});

test('a folder that became a submodule is not gone, even where that is not checked out', async () => {
  const app = shop('Call `priceOf` from `src/price.ts`.');
  app.commit('01-05', { 'price.ts': PRICE }, 'origin');
  app.git('app', ['rm', '-qr', 'src']);
  app.git('app', ['submodule', 'add', '-q', '{root}/origin', 'src']);
  app.commit('03-05', {});
  expect(await app.warnings()).toEqual([]);
  app.git('app', ['submodule', 'deinit', '-q', '-f', 'src']);
  expect([await app.warnings(), await app.find('missing-path')]).toEqual([[], []]);
});

test('a project that is a folder of repositories is checked against each', async () => {
  const app = withHistory();
  app.commit('01-10', { 'src/price.ts': PRICE }, 'app/api');
  app.remember('02-01', 'Prices are in `api/src/price.ts`.');
  app.commit('03-05', RENAME, 'app/api');
  expect(await app.warnings()).toEqual([RENAMED]);
});

test('a path outside the repository is gone only if it was seen there', async () => {
  const app = shop('Run `~/bin/deploy.sh`.\n\nRun `~/bin/backup.sh`.');
  app.write('home/bin/deploy.sh', '');
  expect(await app.warnings()).toEqual([]);
  fs.rmSync(app.at('home/bin/deploy.sh'));
  expect(await app.find()).toMatchObject([{ message: '~/bin/deploy.sh was there on 2026-06-15, and is gone.' }]);
  expect(await app.find('missing-path')).toMatchObject([{ data: { written: '~/bin/backup.sh' } }]);
});

test('the command’s cache follows commits and uncommitted changes', async () => {
  const app = shop();
  const evidence = async () =>
    JSON.parse((await runCli(app, ['audit', '--json'])).stdout).findings.flatMap((each) => each.evidence ?? []);
  expect(await evidence()).toEqual([]);
  app.change(RENAME);
  expect(await evidence()).toEqual([{ date: expect.any(String), was: 'src/price.ts', now: 'src/pricing.ts' }]);
  const commit = app.commit('03-05', {});
  expect(await evidence()).toMatchObject([{ commit }]);
});

function watchGit() {
  const spy = vi.spyOn(git, 'runGit');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('git runs as often for forty mentions as for one, and reads each commit once', async () => {
  const spy = watchGit();
  const runsFor = async (count: number) => {
    const app = withHistory();
    const numbers = Array.from({ length: count }, (_, at) => at);
    app.commit('01-10', Object.fromEntries(numbers.map((at) => [`src/part${at}.ts`, `function doPart${at}() {}\n`])));
    for (const at of numbers) app.remember('02-01', `Call \`doPart${at}\` in \`src/part${at}.ts\`.`, `note${at}`);
    app.commit('03-05', { src: null });
    spy.mockClear();
    expect(await app.warnings()).toHaveLength(2 * count);
    return { app, runs: spy.mock.calls.length };
  };
  const [one, { app, runs }] = [await runsFor(1), await runsFor(40)];
  expect(runs).toBe(one.runs);

  const commit = app.commit('04-01', { 'README.md': 'Shop\n' });
  spy.mockClear();
  await app.find();
  const read = spy.mock.calls.flatMap(([, args, options]) => (args[0] === 'diff-tree' ? String(options?.input) : []));
  expect(read).toEqual([expect.stringMatching(new RegExp(`^${commit} \\w+\\n$`))]);
});

test('the dashboard answers before git has, and tells its pages when there is more', async () => {
  const app = shop();
  app.commit('03-05', RENAME);
  const { runGit } = git;
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  watchGit().mockImplementation(async (root, args, options) => {
    if (args[0] === 'diff-tree') await held;
    return runGit(root, args, options);
  });
  checkInBackground(app.workspace);
  expect(await app.warnings()).toEqual([]);
  const changed = vi.fn();
  app.workspace.events.on('change', changed);
  release();
  await currentAudited(app.workspace, app.workspace.project(app.project), true);
  expect(changed).toHaveBeenCalled();
  expect(await app.warnings()).toEqual([RENAMED]);
});
