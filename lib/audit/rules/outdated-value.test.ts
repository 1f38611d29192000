import { describe, expect, test } from 'vitest';
import { changeIn } from '@/e2e/support/change';
import { runCli } from '@/e2e/support/cli';
import { withHistory } from '@/e2e/support/repository';

const json = (data) => JSON.stringify(data, null, 2);
const many = (count: number, make: (at: number) => string) => Array.from({ length: count }, (_, at) => make(at));
const folderOf = (count: number, name: string) =>
  Object.fromEntries(many(count, (at) => name.replace('*', `n${at}`)).map((path) => [path, path]));

/** A CLAUDE.md of January, in a repository that changed in March. */
function writtenThenChanged(text: string, before, after) {
  const app = withHistory();
  app.commit('01-10', { 'CLAUDE.md': `${text}\n`, ...before });
  const changed = app.commit('03-05', after);
  const values = () => app.find('outdated-value');
  const mend = async (drop = false) => {
    await app.apply({ kind: 'repairFindings', ids: (await values()).map(({ id }) => id), drop });
    return app.read('app/CLAUDE.md').trimEnd();
  };
  return { ...app, changed, values, mend };
}

/** One file, in which `§` is first `was` and then `now`. */
const inFile = (path: string, text: string, was: string, now: string) =>
  [was, now].map((value) => ({ [path]: `${text.replace('§', value)}\n` }));

async function expectMended(text: string, mended: string, [before, after]: object[]) {
  const app = writtenThenChanged(text, before, after);
  expect(await app.mend()).toBe(mended);
  expect(await app.values()).toEqual([]);
}

const dependency = (name: string, was: string, now: string) =>
  inFile('package.json', json({ version: '1.0.0', dependencies: { [name]: '§' } }), was, now);
/** A function leaves its file, which keeps `rest`. */
const movedOut = (rest: string) => [
  { 'src/scale.js': 'function weighAll() {}\n' },
  { 'src/scale.js': `function tare() {}\n${rest}`, 'src/sums.js': 'function weighAll() {}\n' },
];
const constant = (was: string, now: string) => inFile('src/oven.ts', 'export const REST_MINUTES = §;', was, now);

describe('the new value is written in the line’s own spelling', () => {
  test.each([
    ['- Next.js 14.2 (App Router)', '- Next.js 15.5 (App Router)', dependency('next', '14.2.3', '^15.5.1')],
    ['| CSS | **Tailwind v3** |', '| CSS | **Tailwind v4** |', dependency('tailwindcss', '~3.4.1', '^4.1.0')],
    [
      'Angular 17 기반으로 만든 매장 관리 화면이다.',
      'Angular 19 기반으로 만든 매장 관리 화면이다.',
      dependency('@angular/core', '17.0.0', '19.1.0'),
    ],
    ['- Node.js: Version 20', '- Node.js: Version 24', inFile('.nvmrc', '§', 'v20', 'v24.6.0')],
    ['- Python 3.9+', '- Python 3.10+', inFile('pyproject.toml', 'requires-python = ">=§"', '3.9', '3.10')],
    ['- Django 4.2', '- Django 5.1', inFile('requirements.txt', 'Django==§', '4.2.1', '5.1.0')],
    ['- Go 1.22', '- Go 1.25', inFile('go.mod', 'module a\r\n\r\ngo §\r', '1.22.0', '1.25.1')],
    ['- Tokio 1.30', '- Tokio 1.40', inFile('Cargo.toml', 'tokio = { version = "§" }', '1.30', '1.40')],
    ['- Rails 7.1', '- Rails 8.0', inFile('Gemfile', "gem 'rails', '~> §'", '7.1.0', '8.0.1')],
    ['- Java 17', '- Java 21', inFile('pom.xml', '<java.version>§</java.version>', '17', '21')],
    ['- .NET 8', '- .NET 9', inFile('a.csproj', '<TargetFramework>net§</TargetFramework>', '8.0', '9.0')],
    ['- PostgreSQL 15', '- PostgreSQL 17', inFile('compose.yml', '  image: postgres:§-alpine', '15', '17')],
    [
      '**Current version:** v1.4.0',
      '**Current version:** v2.0.1',
      inFile('package.json', json({ version: '§' }), '1.4.0', '2.0.1'),
    ],
    ['It waits `REST_MINUTES = 45`.', 'It waits `REST_MINUTES = 60`.', constant('45', '60')],
    ['대기(`REST_MINUTES`)는 45분이다.', '대기(`REST_MINUTES`)는 60분이다.', constant('45', '60')],
    ['`REST_MINUTES` is 45 (a guess).', '`REST_MINUTES` is 60 (a guess).', constant('45', '60')],
    ['`REST_MINUTES` is 45 (in minutes).', '`REST_MINUTES` is 60 (in minutes).', constant('45', '60')],
    ['- Rest minutes: 1,200', '- Rest minutes: 15,000', constant('1200', '15_000')],
    ['`IDLE_MS` is 30s.', '`IDLE_MS` is 120s.', inFile('a.py', 'IDLE_MS = §', '30 * 1000', '2 * 60 * 1000')],
    ['`TRAYS` (default: 6)', '`TRAYS` (default: 9)', inFile('a.py', 'n = int(os.getenv("TRAYS", "§"))', '6', '9')],
    [
      '`a.config.ts` has `retry: 2`.',
      '`a.config.ts` has `retry: 1`.',
      inFile('a.config.ts', '{ tries: 2, retry: § }', '2', '1'),
    ],
    ['`OVEN_MODE=steam`', '`OVEN_MODE=dry`', inFile('.env.example', 'OVEN_MODE=§', 'steam', 'dry')],
    [
      'Port 4100: http://localhost:4100',
      'Port 4620: http://localhost:4620',
      inFile('a.js', 'app.listen(§);', '4100', '4620'),
    ],
    ['Django 4.2를 쓴다.', 'Django 5.1을 쓴다.', inFile('requirements.txt', 'Django==§', '4.2.1', '5.1.0')],
    ['`REST_MINUTES`는 `45`로 둔다.', '`REST_MINUTES`는 `60`으로 둔다.', constant('45', '60')],
    ['Die Kasse im Laden nutzt Vue 2.', 'Die Kasse im Laden nutzt Vue 3.', dependency('vue', '2.7.0', '3.4.0')],
    ['La caja de la tienda usa Vue 2.', 'La caja de la tienda usa Vue 3.', dependency('vue', '2.7.0', '3.4.0')],
    [
      '# Till Kit v1.4.0',
      '# Till Kit v1.5.0',
      inFile('package.json', json({ name: 'till-kit', version: '§' }), '1.4.0', '1.5.0'),
    ],
    [
      'Version: 1.0.0-beta.2',
      'Version: 1.0.0',
      inFile('package.json', json({ version: '§' }), '1.0.0-beta.2', '1.0.0'),
    ],
    [
      '- Ktor 2.3',
      '- Ktor 3.1',
      inFile('build.gradle.kts', 'val webVersion = "§"\napi("io.ktor:ktor:$webVersion")', '2.3.0', '3.1.0'),
    ],
    ['- Ｖ: Vue ２．７', '- Ｖ: Vue ３．４', dependency('vue', '2.7.0', '3.4.0')],
    [
      '| App | Port |\n|---|---|\n| Till | 4100 |',
      '| App | Port |\n|---|---|\n| Till | 4620 |',
      inFile('a.js', 'app.listen(§);', '4100', '4620'),
    ],
    ['- MSRV 1.75', '- MSRV 1.85', inFile('Cargo.toml', 'rust-version = "§"', '1.75', '1.85')],
    ['- Rust 2021 edition', '- Rust 2024 edition', inFile('Cargo.toml', 'edition = "§"', '2021', '2024')],
    ['`OVEN_MODE` is `steam`.', '`OVEN_MODE` is `dry`.', inFile('a.py', 'OVEN_MODE = "§"', 'steam', 'dry')],
    ['`MIN_TRAYS`: 3 or more', '`MIN_TRAYS`: 5 or more', inFile('a.py', 'MIN_TRAYS = §', '3', '5')],
    ['On port 5433.', 'On port 5434.', inFile('compose.yml', 'ports:\n  - "§:5432"\n  - 8025:80', '5433', '5434')],
    [
      'Open localhost:3100.',
      'Open localhost:3200.',
      inFile('package.json', json({ scripts: { dev: 'next dev -p §' } }), '3100', '3200'),
    ],
  ])('%s', expectMended);

  test.each([
    [
      'There are 3 recipes in `recipes/`.',
      'There are 5 recipes in `recipes/`.',
      [3, 5].map((n) => folderOf(n, 'recipes/*.md')),
    ],
    [
      '`i18n/`에 언어 7개가 있다.',
      '`i18n/`에 언어 8개가 있다.',
      [7, 8].map((n) => ({ ...folderOf(n, 'i18n/*.json'), 'i18n/index.ts': '' })),
    ],
    [
      'Three recipes are in `recipes/`.',
      'Five recipes are in `recipes/`.',
      [3, 5].map((n) => folderOf(n, 'recipes/*.md')),
    ],
    ['`docs/`에 파일 세 개가 있다.', '`docs/`에 파일 다섯 개가 있다.', [3, 5].map((n) => folderOf(n, 'docs/*.md'))],
    ['画面は６個の画面だ。', '画面は９個の画面だ。', [6, 9].map((n) => folderOf(n, 'ui/screens/*.js'))],
    [
      'There are 2 ovens: n0 and n1.',
      'There are 3 ovens: n0 and n1.',
      [2, 3].map((n) => folderOf(n, 'src/ovens/*.js')),
    ],
    ['`jobs/*.py`: 6 files', '`jobs/*.py`: 8 files', [6, 8].map((n) => folderOf(n, 'jobs/*.py'))],
    [
      '도구 12개를 제공한다.',
      '도구 14개를 제공한다.',
      [6, 8].map((n) => ({ 'server.py': '@mcp.tool()\n'.repeat(6), 'more_tools.py': '@mcp.tool()\n'.repeat(n) })),
    ],
    [
      '| File | Tests |\n|---|---|\n| `a.test.js` | 3 |',
      '| File | Tests |\n|---|---|\n| `a.test.js` | 4 |',
      [3, 4].map((n) => ({ 'a.test.js': "it('a', run);\n".repeat(n) })),
    ],
    ['The app has 6 screens.', 'The app has 9 screens.', [6, 9].map((n) => folderOf(n, 'ui/screens/*.js'))],
    ['`db/`: 001–002', '`db/`: 001–014', [{ 'db/001.sql': '', 'db/002.sql': '' }, { 'db/014.sql': '' }]],
    [
      '`a.ts` has 2 commands.',
      '`a.ts` has 3 commands.',
      inFile('a.ts', 'const commands = [§];', "'a,b', f(1, 2)", '1, 2, 3,'),
    ],
    [
      '`a.py`: 2 endpoints',
      '`a.py`: 3 endpoints',
      inFile('a.py', '@app.get("/")\n@app.post("/")\n§', '', '@app.put("/")'),
    ],
    [
      '- 4 tables',
      '- 5 tables',
      [4, 5].map((n) => ({ 'schema.sql': many(n, (at) => `CREATE TABLE t${at} ();`).join('\n') })),
    ],
    ['Call `weighAll()` in `scale.js`.', 'Call `weighAll()` in `sums.js`.', movedOut('')],
    [
      '`weighAll` (`a.js:2-4`)',
      '`weighAll` (`a.js:42-44`)',
      inFile('a.js', '§\nfunction weighAll() {}', '', '\n'.repeat(40)),
    ],
  ])('%s', expectMended);

  const locks = (was: string, now: string) => [{ [was]: '' }, { [was]: null, [now]: '' }];
  test.each([
    [
      '```sh\nyarn install\nyarn build\nyarn add zod\n```',
      '```sh\nnpm install\nnpm run build\nnpm install zod\n```',
      locks('yarn.lock', 'package-lock.json'),
    ],
    [
      'Run `npm ci`. Get `npm install -g x`.',
      'Run `pnpm install --frozen-lockfile`. Get `npm install -g x`.',
      locks('package-lock.json', 'pnpm-lock.yaml'),
    ],
    ['Run `poetry run pytest -q`.', 'Run `uv run pytest -q`.', locks('poetry.lock', 'uv.lock')],
    ['Run `npm install`.', 'Run `pnpm install`.', [{ 'package.json': json({ packageManager: 'pnpm@9.0.0' }) }, {}]],
  ])('%s', expectMended);
});

test.each([
  ['The shop opens at 6:45, and 45 loaves go out.', constant('45', '60')],
  ['Set it, for example `REST_MINUTES = 45`.', constant('45', '60')],
  ['We raised `REST_MINUTES` to 45.', constant('45', '60')],
  ['`REST_MINUTES`: 45 → 50', constant('45', '60')],
  ['`REST_MINUTES`를 45로 올렸다.', constant('45', '60')],
  ['Run `REST_MINUTES=45 ./bake`.', constant('45', '60')],
  ['`REST_MINUTES` is 50.', constant('45', '60')],
  ['`REST_MINUTES` is 45.', [{ ...constant('45', '')[0], 'b.py': 'REST_MINUTES = 45' }, constant('', '60')[1]]],
  ['`REST_MINUTES` is 45.', inFile('src/oven.test.ts', 'const REST_MINUTES = §;', '45', '60')],
  ['- Next.js 14', dependency('next', '14.1.0', '14.2.0')],
  ['- React 18+', dependency('react', '18.0.0', '19.0.0')],
  ['Set `OVEN_MODE` to `steam` for rolls.', inFile('a.py', 'OVEN_MODE = "§"', 'steam', 'dry')],
  ['`OVEN_MODE` is `steam` or `dry`.', inFile('a.py', 'OVEN_MODE = "§"', 'steam', 'dry')],
  ['- React 18 or later', dependency('react', '18.0.0', '19.0.0')],
  ['- React 18 이상', dependency('react', '18.0.0', '19.0.0')],
  ['Keep `REST_MINUTES` at 45 or more.', constant('45', '60')],
  ['`REST_MINUTES` must be at least 45.', constant('45', '60')],
  ['`REST_MINUTES`는 45분 이상이어야 한다.', constant('45', '60')],
  ['On port 8025.', inFile('compose.yml', 'ports:\n§  - 8030:80', '  - 8025:80\n', '')],
  ['- React 18', dependency('@sentry/react', '18.0.0', '19.0.0')],
  ['Wait for the next 14 orders.', dependency('next', '14.1.0', '15.0.0')],
  ['About ~7 files are in `i18n/`.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['About ~20 files are in `i18n/`.', [20, 23].map((n) => folderOf(n, 'i18n/*.json'))],
  ['`i18n/` has 20 files.', [18, 19].map((n) => folderOf(n, 'i18n/*.json'))],
  ['**Why:** a typo broke all 7 files in `i18n/`.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['Read `guides/` up to 07-ovens.', [7, 8].map((n) => folderOf(n, 'guides/*.md'))],
  ['Read `guides/` up to 12-cold-ovens.', [12, 13].map((n) => folderOf(n, 'guides/*.md'))],
  ['`a.js` (100 lines)', [108, 113].map((n) => ({ 'a.js': 'bake();\n'.repeat(n) }))],
  ['Heat 2 ovens at once.', [2, 3].map((n) => folderOf(n, 'src/ovens/*.js'))],
  ['Twenty-two recipes are in `recipes/`.', [2, 3].map((n) => folderOf(n, 'recipes/*.md'))],
  ['## Timers (v1.4.0)', inFile('package.json', json({ name: 'till', version: '§' }), '1.4.0', '1.5.0')],
  ['Call `weighAll()` in `scale.js`.', movedOut('weighAll();')],
  ['Import `weighAll` from `scale.js`.', movedOut("export * from './sums';")],
  ['`i18n/` has 7 files + 1 draft.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['The v1.4.0 timer still rings.', inFile('package.json', json({ version: '§' }), '1.4.0', '1.5.0')],
  [`\`i18n/\` ${'is read and '.repeat(8)}shown on 7 tills.`, [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['`i18n/` loads in 7 seconds.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['`weighAll` (`a.js:2`)', inFile('a.js', '§\nfunction weighAll() {}', '', '\n\n\n\n')],
  ['It runs `npm install keyring` for its users.', [{ 'yarn.lock': '' }, {}]],
  ['```sh\nhead -7 i18n/\n```', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['```\nVERSION=1.4.0\n```', inFile('package.json', json({ version: '§' }), '1.4.0', '2.0.1')],
  ['It logs "rest minutes 45 is too short".', constant('45', '60')],
  ['The till fetches its drivers through `npm install` into a cache.', [{ 'yarn.lock': '' }, {}]],
  ['Never run `npm install`.', [{ 'yarn.lock': '' }, {}]],
  ['Run `npm install`.', [{ 'yarn.lock': '', 'web/package-lock.json': '' }, {}]],
])('"%s" gets no finding', async (text, [before, after]) => {
  expect(await writtenThenChanged(text, before, after).values()).toEqual([]);
});

test('a finding shows the old and the new line of code, with the commit that changed it', async () => {
  const app = writtenThenChanged('`REST_MINUTES` is 45.', ...constant('45', '50'));
  app.commit('04-01', { 'src/oven.ts': null, 'src/proof.ts': 'export const REST_MINUTES = 50;\n' });
  app.commit('05-01', { 'src/proof.ts': '\nexport const REST_MINUTES = 60;\n' });
  const code = { was: 'export const REST_MINUTES = 45;', now: 'export const REST_MINUTES = 60;' };
  expect(await app.values()).toMatchObject([
    { level: 'warning', evidence: { commit: app.changed, was: '45', now: '60', path: 'src/proof.ts', line: 2, code } },
  ]);
  expect((await runCli(app, ['audit'])).stdout).toContain(`- ${code.was}\n    + ${code.now}`);
  const { mentions } = (await app.get('file', { project: app.project, path: app.at('app/CLAUDE.md') })).body;
  expect(mentions).toContainEqual(expect.objectContaining({ text: '45', line: 1, state: 'changed' }));
});

test.each([
  ['`i18n/` has 7 files.', (n) => folderOf(n, 'i18n/*.json'), 'i18n/ now has 8 of “*.json”, not 7.'],
  [
    '`a.test.js` has 7 tests.',
    (n) => ({ 'a.test.js': "it('bakes');\n".repeat(n) }),
    'a.test.js now has 8 tests, not 7.',
  ],
  [
    '`steps/` 001-007',
    (n) => Object.fromEntries(many(n, (at) => `steps/00${at + 1}.sql`).map((path) => [path, path])),
    'The numbers in steps/ now go up to 008, not 007.',
  ],
])('the finding for "%s" says what was counted', async (text, files, message) => {
  expect(await writtenThenChanged(text, files(7), files(8)).values()).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test('a note is dated by its file, and an uncommitted change counts', async () => {
  const app = withHistory();
  app.remember('01-10', '`REST_MINUTES` is 45.');
  app.commit('01-11', constant('45', '')[0]);
  app.change(constant('', '60')[1]);
  const [{ evidence }] = await app.find('outdated-value');
  expect([evidence.commit, evidence.now]).toEqual([undefined, '60']);
});

test('a remark on a version is a hint, which no repair rewrites', async () => {
  const text = 'Next 14 caches every fetch made on the server.';
  const app = writtenThenChanged(text, ...dependency('next', '14.1.0', '15.0.0'));
  expect(await app.values()).toMatchObject([{ level: 'note', offers: ['edit', 'correct'] }]);
});

test.each([
  ['`REST_MINUTES` is 120 minutes (2 hours).', constant('120', '180')],
  ['`REST_MINUTES`는 120분(2시간)이다.', constant('120', '180')],
  ['`REST_MINUTES` is 60 (one hour).', constant('60', '180')],
  ['`REST_MINUTES` is 120 (about two hours).', constant('120', '180')],
  ['`REST_MINUTES`는 120분(두 시간)이다.', constant('120', '180')],
  ['Use Vue 2. Never write Vue 3 syntax.', dependency('vue', '2.7.0', '3.4.0')],
  ['![Vue 2.7](https://example.com/badge/vue-2.7-green)', dependency('vue', '2.7.0', '3.4.0')],
])('"%s" is left to its owner, since the new value would set it against itself', async (text, [before, after]) => {
  expect(await writtenThenChanged(text, before, after).values()).toMatchObject([
    { level: 'warning', offers: ['edit', 'correct'] },
  ]);
});

test('a version that was already behind when its line was written is found', async () => {
  const app = withHistory();
  const [before, after] = dependency('vite', '5.0.0', '6.0.0');
  app.commit('01-10', before);
  const commit = app.commit('02-01', after);
  app.commit('03-01', { 'CLAUDE.md': '- Vite 5\n- Vite 4\n' });
  expect(await app.find('outdated-value')).toMatchObject([{ line: 1, evidence: { commit, now: '6' } }]);
});

test('a secret is masked in the code, and is never the new value', async () => {
  const secret = 'Tr0ub4dor-x91k';
  const beside = inFile('a.js', `connect({ maxTrays: §, password: "${secret}" });`, '6', '9');
  const findings = await writtenThenChanged('`maxTrays` is 6.', ...beside).values();
  expect(findings).toHaveLength(1);
  expect(JSON.stringify(findings)).not.toContain(secret);
  const itself = inFile('a.py', 'DB_PASSWORD = "§"', 'changeme', secret);
  expect(await writtenThenChanged('`DB_PASSWORD=changeme`', ...itself).values()).toEqual([]);
});

test.each([
  ['`i18n/` holds the texts (7 locales).', '`i18n/` holds the texts.'],
  ['The **7** locales are in `i18n/`.', 'The locales are in `i18n/`.'],
  ['`i18n/`에 7개 언어가 있다.', '`i18n/`에 언어가 있다.'],
])('the count in "%s" can be dropped', async (text, dropped) => {
  const app = writtenThenChanged(text, ...[7, 8].map((n) => folderOf(n, 'i18n/*.json')));
  expect(await app.mend(true)).toBe(dropped);
});

test('a count of tests that is only near the code’s is not rewritten', async () => {
  const tests = [40, 50].map((n) => ({ 'a.test.ts': many(n, () => "test('a', run);").join('\n') }));
  expect(await writtenThenChanged('Run all 42 tests.', ...tests).values()).toMatchObject([
    { evidence: { now: '52' }, offers: ['drop', 'edit', 'correct'] },
  ]);
});

test.each([
  ['`i18n/` has 20 files.', [21, 25], '24'],
  ['`i18n/` has ~20 files.', [21, 30], '29'],
])('"%s" was close and is no longer, so it is reported and not rewritten', async (text, sizes, now) => {
  const app = writtenThenChanged(text, ...sizes.map((n) => folderOf(n, 'i18n/*.json')));
  expect(await app.values()).toMatchObject([{ evidence: { now }, offers: ['drop', 'edit', 'correct'] }]);
});

test('a version that its owner raised with the last release is the project’s own', async () => {
  const release = (version) => ({ 'package.json': json({ name: 'till', version }) });
  const line = (version) => ({ 'CLAUDE.md': `The shop's cash desk, v${version}, with all that a baker needs.\n` });
  const app = withHistory();
  for (const [day, version] of [
    ['01-10', '1.3.0'],
    ['02-10', '1.4.0'],
  ])
    app.commit(day, { ...release(version), ...line(version) });
  app.commit('03-10', release('1.5.0'));
  expect(await app.find('outdated-value')).toMatchObject([{ level: 'warning', evidence: { now: 'v1.5.0' } }]);
});

test('`audit --base` reports the value that a change outdates, and not an older one', async () => {
  const manifest = (node: string) => json({ engines: { node }, packageManager: 'pnpm@9.0.0' });
  const files = { 'CLAUDE.md': '- Node 20\n- Run `npm install`.\n', 'package.json': manifest('20') };
  expect(await changeIn(files, { 'package.json': manifest('22') }).faults()).toEqual(['outdated-value CLAUDE.md:1']);
});

test.each([
  ['outdated-reference', { 'src/mixers': null }],
  ['incomplete-list', { 'src/stock/a.js': 'd', 'src/tills/a.js': 'e' }],
])('a tree with a finding of %s can be dropped', async (rule, change) => {
  const text = '# Shop\n\n```\nsrc/\n├── ovens/\n├── mixers/\n└── vans/\n```\n\nBe brief.';
  const app = writtenThenChanged(text, { 'src/ovens/a.js': 'a', 'src/mixers/a.js': 'b', 'src/vans/a.js': 'c' }, change);
  await app.tryOut({ kind: 'repairFindings', ids: (await app.find(rule)).map(({ id }) => id), drop: true }, () =>
    expect(app.read('app/CLAUDE.md')).toBe('# Shop\n\nBe brief.\n'),
  );
});

test('`repair --drop` takes out a count, and a tree with the heading that held nothing else', async () => {
  const tree = '```\nsrc/\n├── ovens/\n├── mixers/\n└── vans/\n```';
  const app = writtenThenChanged(
    `# Shop\n\n## Layout\n\n${tree}\n\n## Texts\n\nThe 7 locales are in \`i18n/\`.`,
    { 'src/ovens/a.js': 'a', 'src/mixers/a.js': 'b', 'src/vans/a.js': 'c', ...folderOf(7, 'i18n/*.json') },
    { 'src/mixers': null, ...folderOf(8, 'i18n/*.json') },
  );
  for (const rule of ['outdated-value', 'outdated-reference']) await runCli(app, ['repair', rule, '--drop', '--yes']);
  expect(app.read('app/CLAUDE.md')).toBe('# Shop\n\n## Texts\n\nThe locales are in `i18n/`.\n');
});

test('a command after a variable gets the new package manager too', () =>
  expectMended('```sh\nCI=1 npm test\n```', '```sh\nCI=1 pnpm test\n```', [{ 'pnpm-lock.yaml': '' }, {}]));

test.each(['text', 'markdown'])('a hint stands under no warning’s heading in %s', async (format) => {
  const app = writtenThenChanged(
    '- Vite 5\n\nVite 5 keeps its whole cache in a hidden folder.',
    ...dependency('vite', '5.0.0', '6.0.0'),
  );
  const { stdout } = await runCli(app, ['audit', '--format', format]);
  expect(stdout).toMatch(/Warning\W+Values that[\s\S]*CLAUDE.md:1[\s\S]*Hint\W+Values that[\s\S]*CLAUDE.md:3/);
});

test('a value in a skill’s example is only hinted at', async () => {
  const [before, after] = dependency('vite', '5.0.0', '6.0.0');
  const skill = {
    '.claude/skills/ship/SKILL.md': 'See examples/run.md.\n',
    '.claude/skills/ship/examples/run.md': '- Vite 5\n- `i18n/` has 7 files\n',
  };
  const [seven, eight] = [7, 8].map((n) => folderOf(n, 'i18n/*.json'));
  expect(
    await writtenThenChanged('Be brief.', { ...before, ...seven, ...skill }, { ...after, ...eight }).values(),
  ).toMatchObject([{ level: 'note' }, { level: 'note', offers: ['edit', 'correct'] }]);
});
