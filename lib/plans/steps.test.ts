import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { bytesIn } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { hashOf } from '../base/hash';
import { historyOf } from '../history/versions';
import { applyPlan } from './apply';

const TEXT = '# Rules\n';

afterEach(() => {
  vi.restoreAllMocks();
});

const apply = (app, ...operations) => applyPlan(app.workspace, { title: { id: 'plan.unknown' }, operations });

const move = (app, from: string, to: string, more = {}) => [
  { path: app.at(from), expected: hashOf(TEXT), content: null },
  { path: app.at(to), expected: null, content: TEXT, movedFrom: app.at(from), ...more },
];

/** Makes the disk take `RULES.md` for `rules.md`, as macOS and Windows do. Only a listing tells them apart. */
function ignoreCase(folder: string) {
  const list = fs.readdirSync;
  const found = (file) => {
    if (typeof file !== 'string' || !/^rules\.md$/i.test(file.slice(folder.length + 1))) return file;
    const name = list(folder).find((each) => /^rules\.md$/i.test(each));
    return name ? `${folder}/${name}` : file;
  };
  for (const name of ['statSync', 'lstatSync', 'readFileSync', 'linkSync', 'renameSync', 'existsSync'] as const) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => real(...args.map(found)));
  }
}

test.each([false, true])('a rename by case alone is made and undone (the disk ignores case: %s)', async (ignores) => {
  const app = editing({ files: { 'app/rules.md': TEXT } });
  if (ignores) ignoreCase(app.cwd);
  const { id } = await apply(app, ...move(app, 'app/rules.md', 'app/RULES.md'));
  expect([fs.readdirSync(app.cwd), app.read('app/RULES.md')]).toEqual([['RULES.md'], TEXT]);
  await app.apply({ kind: 'undo', id });
  expect([fs.readdirSync(app.cwd), app.read('app/rules.md')]).toEqual([['rules.md'], TEXT]);
});

test('a link is moved as a link, and comes back as one', async () => {
  const app = editing({ files: { 'app/real.md': TEXT }, symlinks: { 'app/a.md': 'real.md' } });
  const before = bytesIn(app);
  const { id } = await apply(app, ...move(app, 'app/a.md', 'app/sub/b.md', { link: '../real.md' }));
  expect(bytesIn(app)).toEqual({ 'app/real.md': before['app/real.md'], 'app/sub/b.md': '../real.md' });
  await app.apply({ kind: 'undo', id });
  expect(bytesIn(app)).toEqual(before);
});

test('a text that is cut from a file keeps that file’s date', async () => {
  const app = editing({ files: { 'app/a.md': `${TEXT}old\n` } });
  const [source, cut, then] = [app.at('app/a.md'), app.at('app/b.md'), Date.UTC(2024, 0, 2)];
  fs.utimesSync(source, then / 1000, then / 1000);
  await apply(
    app,
    { path: source, expected: hashOf(`${TEXT}old\n`), content: TEXT },
    { path: cut, expected: null, content: 'old\n', datesFrom: source },
  );
  expect(fs.statSync(cut).mtimeMs).toBe(then);
  expect(historyOf(app.workspace.store, cut)?.versions).toEqual([expect.objectContaining({ mtime: then })]);
});

test.each([
  ['win32', 'new\n'],
  ['linux', TEXT],
])('on %s, a file that is held for a moment ends as %j', async (platform, text) => {
  const app = editing({ files: { 'app/a.md': TEXT } });
  Object.assign(app.workspace.machine, { platform });
  const [rename, path] = [fs.renameSync, app.at('app/a.md')];
  let refusals = 2;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (to === path && refusals-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM' });
    rename(from, to);
  });
  await apply(app, { path, expected: hashOf(TEXT), content: 'new\n' }).catch(() => undefined);
  expect([fs.readdirSync(app.cwd), app.read(path)]).toEqual([['a.md'], text]);
});
