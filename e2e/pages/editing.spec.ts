import fs from 'node:fs';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { append, editor } from '../support/editor';
import { MEMORY } from '../support/layout';
import { lines, linked, memory } from '../support/memory';

test('each writable layer is edited and keeps its line ends and mark, and managed policy is not', async ({
  page,
  start,
}) => {
  const names = [
    'home/.claude/CLAUDE.md',
    'app/CLAUDE.md',
    'app/.claude/rules/r.md',
    'app/CLAUDE.local.md',
    `${MEMORY}/MEMORY.md`,
    `${MEMORY}/a.md`,
  ];
  const app = await start({
    files: { 'managed/CLAUDE.md': 'Policy', ...Object.fromEntries(names.map((name) => [name, '\uFEFFone\r\ntwo'])) },
  });
  for (const name of names) {
    await app.visit('/edit', { project: app.cwd, path: app.at(name) });
    await append(page, ' 둘');
    await page.keyboard.press('Enter');
    await page.keyboard.type('three');
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => app.read(name)).toBe('\uFEFFone\r\ntwo 둘\r\nthree');
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  }
  await app.visit('/edit', { project: app.cwd, path: app.at('managed/CLAUDE.md') });
  await expect(page.locator('main')).toContainText('is managed policy');
  await expect(editor(page)).toHaveCount(0);
});

test('Korean is composed in the editor, and the form keeps unknown keys and comments', async ({ page, start }) => {
  const front = (description) => `---\nname: a\n# kept\ndescription: ${description}\nextra: 1\n---\n\n`;
  const app = await start({ files: memory({ 'a.md': front('old') }) });
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/a.md`) });
  await append(page, '- ');
  const input = await page.context().newCDPSession(page);
  for (const steps of ['ㅎ하한', 'ㄱ그글']) {
    for (const text of steps) await input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.insertText', { text: steps.slice(-1) });
  }
  await page.getByLabel('Description').fill('새 설명');
  await page.getByRole('button', { name: 'Diff and effect' }).click();
  await confirm(page, 'Save');
  expect(app.read(`${MEMORY}/a.md`)).toBe(`${front('새 설명')}- 한글\n`);
});

test('the meter and the cut move while an index is typed', async ({ page, start }) => {
  const app = await start({ files: memory({ 'MEMORY.md': lines(199, (at) => `line ${at}`) }) });
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/MEMORY.md`) });
  await expect(page.getByText('199 / 200 lines')).toBeVisible();
  await append(page, 'a\nb\nc');
  await expect(page.getByText('202 / 200 lines')).toBeVisible();
  await expect(page.locator('[data-cut]')).toHaveText('a');
});

test('a draft outlives a reload and a restart, meets a conflict, and is merged', async ({ page, start }) => {
  const text = (first, last = '') => `${first}\n${lines(6, (at) => `middle ${at}`)}${last}`;
  const app = await start({ files: { 'app/CLAUDE.md': text('start') } });
  const warnings = [];
  page.on('dialog', (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await app.visit('/edit', { project: app.cwd, path: app.at('app/CLAUDE.md') });
  await append(page, '내가 쓴 줄');
  await expect(page.getByText('A draft is kept')).toBeVisible();
  await app.restart();
  await page.reload();
  expect(warnings).toEqual(['beforeunload']);
  await expect(editor(page)).toContainText('내가 쓴 줄');

  app.write('app/CLAUDE.md', text('Claude가 쓴 줄'));
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('The file changed on disk');
  expect(app.read('app/CLAUDE.md')).toBe(text('Claude가 쓴 줄'));
  await expectAccessible(page, 'conflict');
  await page.getByRole('button', { name: 'Combine both' }).click();
  await confirm(page, 'Save the right side');
  await expect.poll(() => app.read('app/CLAUDE.md')).toBe(text('Claude가 쓴 줄', '내가 쓴 줄\n'));
});

test('a memory is created, renamed, archived, brought back and deleted', async ({ page, start }) => {
  const app = await start({ files: linked({ a: 'A.' }) });
  const index = () => app.read(`${MEMORY}/MEMORY.md`);
  const choose = async (name, action) => {
    await app.visit('/file', { project: app.cwd, path: app.at(`${MEMORY}/${name}`) });
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await app.visit('/layers', { project: app.cwd });
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('menuitem', { name: 'New memory' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('배포');
  await page.getByLabel('Description').fill('배포 순서');
  await page.getByLabel('Text').fill('먼저 테스트한다.');
  await confirm(page, 'Create');
  const [, created] = /\(([^)]*배포\.md)\) — 배포 순서/.exec(index());

  await choose(created, 'Rename');
  await page.getByRole('dialog').getByRole('textbox').fill('release');
  await confirm(page, 'Rename');
  expect(index()).toContain('(release.md)');
  await choose('release.md', 'Archive');
  await confirm(page, 'Archive');
  expect(index()).not.toContain('release.md');
  await choose('archive/release.md', 'Bring back');
  await confirm(page, 'Bring back');
  expect(index()).toContain('(release.md)');
  await choose('release.md', 'Delete');
  await confirm(page, 'Delete');
  expect([index(), fs.existsSync(app.at(`${MEMORY}/release.md`))]).toEqual(['- [a](a.md) — about a\n', false]);
});

test('--read-only offers no way to change a file', async ({ page, start }) => {
  const app = await start({ files: linked({ a: 'password: Xk2pq9Lm77' }) }, ['--read-only']);
  await app.visit('/audit', { project: app.cwd });
  await expect(page.locator('[data-rule=secret]')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Replace by a pointer', disabled: false })).toHaveCount(0);
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/a.md`) });
  await expect(page.locator('main')).toContainText('--read-only');
  await expect(editor(page)).toHaveCount(0);
});
