import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { withHistory } from '@/e2e/support/repository';

function withTwoNotes() {
  const app = withHistory();
  app.remember('02-01', 'Prices are in `src/price.ts`.', 'prices');
  app.remember('02-01', 'Taxes are in `src/tax.ts`.', 'taxes');
  return app;
}

test('a project without git is named once, and only while something is missing', async () => {
  const app = withTwoNotes();
  expect(await app.find('history-not-checked')).toMatchObject([
    { level: 'note', path: app.project, data: { reason: 'no-repository' } },
  ]);
  expect(await app.find('missing-path')).toHaveLength(2);
  app.change({ 'src/price.ts': '', 'src/tax.ts': '' });
  expect(await app.find('history-not-checked')).toEqual([]);
});

test('a shallow clone is named once, proves what it holds, and proves the rest when it is deepened', async () => {
  const app = withTwoNotes();
  app.commit('01-10', { 'src/price.ts': 'price', 'src/tax.ts': 'tax', 'README.md': 'Shop\n' }, 'origin');
  app.commit('02-01', {}, 'origin');
  app.commit('02-02', { 'src/price.ts': null }, 'origin');
  app.commit('03-05', { 'src/tax.ts': null }, 'origin');
  app.git('.', ['clone', '-q', '--depth', '2', 'file://{root}/origin', 'app']);
  expect(await app.find('history-not-checked')).toMatchObject([{ path: app.project, data: { reason: 'shallow' } }]);
  expect(await app.warnings()).toEqual(['taxes.md:7 src/tax.ts']);
  app.git('app', ['fetch', '-q', '--unshallow']);
  expect(await app.find('history-not-checked')).toEqual([]);
  expect(await app.warnings()).toEqual(['prices.md:7 src/price.ts', 'taxes.md:7 src/tax.ts']);
});

test('a source file that is too large to search is named, while a name is not found', async () => {
  const app = withHistory();
  app.commit('01-10', {
    'src/price.ts': 'export function roundPrice() {}\n',
    'intro.mkv': '\0'.repeat(2_500_000),
    'src/all.ts': '// Filler\n'.repeat(250_000),
  });
  app.remember('02-01', 'Prices go through `roundPrice()`.');
  expect(await app.find('history-not-checked')).toEqual([]);
  app.commit('03-01', { 'src/price.ts': '' });
  expect(await app.find('history-not-checked')).toMatchObject([
    { data: { reason: 'size' }, message: expect.stringContaining('2 MiB, such as src/all.ts') },
  ]);
});

test('a line that is older than the versions which are read is not passed in silence', async () => {
  const app = withHistory();
  const line = 'Prices are in `src/price.ts`.\n';
  app.commit('01-10', { 'CLAUDE.md': line, 'src/price.ts': 'price', 'src/tax.ts': 'tax' });
  app.commit('01-20', { 'src/price.ts': null });
  const commits = Array.from({ length: 201 }, (_, at) => [
    `commit refs/heads/main\ncommitter a <a@example.com> ${1_772_000_000 + at} +0000\ndata 0\n`,
    at === 0 ? 'from refs/heads/main^0\n' : '',
    `M 100644 inline CLAUDE.md\ndata <<END\n${line}\nEdition ${at}\nEND\n`,
  ]);
  execFileSync('git', ['fast-import', '--quiet'], { cwd: app.project, input: commits.flat().join('') });
  app.git('app', ['reset', '-q', '--hard']);
  expect(await app.find('history-not-checked')).toMatchObject([{ data: { reason: 'versions' } }]);
});

test('a machine without git is named once', async () => {
  const app = withTwoNotes();
  app.commit('01-10', { 'README.md': 'Shop\n' });
  const { findings } = JSON.parse((await runCli(app, ['audit', '--json'], { PATH: app.at('nowhere') })).stdout);
  expect(findings.filter(({ rule }) => /^(?:git|history)-/.test(rule))).toMatchObject([
    { rule: 'git-failed', data: { kind: 'not-installed' } },
  ]);
});
