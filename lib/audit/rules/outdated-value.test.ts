import { expect, test } from 'vitest';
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

const dependency = (name: string, was: string, now: string) =>
  inFile('package.json', json({ version: '1.0.0', dependencies: { [name]: '§' } }), was, now);
const constant = (was: string, now: string) => inFile('src/oven.ts', 'export const REST_MINUTES = §;', was, now);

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
  ['- React 18', dependency('@sentry/react', '18.0.0', '19.0.0')],
  ['Wait for the next 14 orders.', dependency('next', '14.1.0', '15.0.0')],
  ['About ~7 files are in `i18n/`.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['`i18n/` loads in 7 seconds.', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['`weighAll` (`a.js:2`)', inFile('a.js', '§\nfunction weighAll() {}', '', '\n\n\n\n')],
  ['It runs `npm install keyring` for its users.', [{ 'yarn.lock': '' }, {}]],
  ['```sh\nhead -7 i18n/\n```', [7, 8].map((n) => folderOf(n, 'i18n/*.json'))],
  ['```\nVERSION=1.4.0\n```', inFile('package.json', json({ version: '§' }), '1.4.0', '2.0.1')],
  ['It logs "rest minutes 45 is too short".', constant('45', '60')],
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

test('`audit --base` reports the value that a change outdates, and not an older one', async () => {
  const manifest = (node: string) => json({ engines: { node }, packageManager: 'pnpm@9.0.0' });
  const files = { 'CLAUDE.md': '- Node 20\n- Run `npm install`.\n', 'package.json': manifest('20') };
  expect(await changeIn(files, { 'package.json': manifest('22') }).faults()).toEqual(['outdated-value CLAUDE.md:1']);
});
