import fs from 'node:fs';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { append, editor } from '../support/editor';
import { MEMORY } from '../support/layout';
import { linked } from '../support/memory';

const FILE = 'app/CLAUDE.md';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectKept = (page) => expect(page.getByText('A draft is kept')).toBeVisible();

async function edit(page, start, files, name = FILE) {
  const app = await start({ files });
  page.on('dialog', (dialog) => dialog.accept());
  await app.visit('/edit', { project: app.cwd, path: app.at(name) });
  await expect(editor(page)).toBeVisible();
  return app;
}

test('saving in a second tab leaves the first tab’s draft, which merges after a reload', async ({ page, start }) => {
  const section = (name, last = '- deploy') => `## ${name}\n- build\n- test\n${last}`;
  const base = `${section('Staging')}\n\n${section('Production')}`;
  const app = await edit(page, start, { [FILE]: base });
  await append(page, ' 두 번');
  await expectKept(page);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(second.getByText('Another tab has unsaved changes')).toBeVisible();
  await expect(editor(second)).not.toContainText('두 번');
  await second.keyboard.type('a\nb\nc\nd\ne\n');
  await expectKept(second);
  await second.keyboard.press('ControlOrMeta+s');
  await expect(second.getByText('Saved', { exact: true })).toBeVisible();
  await second.close();

  await page.reload();
  await button(page, 'Save').click();
  await button(page, 'Combine both').click();
  await confirm(page, 'Save the right side');
  await expect.poll(() => app.read(FILE)).toBe(`a\nb\nc\nd\ne\n${base} 두 번`);
  await expect.poll(() => fs.readdirSync(`${app.dataDir}/drafts`)).toEqual([]);
});

test('with the server stopped, the editor says that no draft is kept, and keeps one later', async ({ page, start }) => {
  const app = await edit(page, start, { [FILE]: 'one' });
  await app.running.server.stop();
  await append(page, ' two');
  await expect(page.getByText('No draft could be kept')).toBeVisible();
  await expectAccessible(page, 'draft-not-kept');
  await app.restart();
  await expectKept(page);
});

test('the editor and its text follow a rename', async ({ page, start }) => {
  const app = await edit(page, start, linked({ a: 'A.' }), `${MEMORY}/a.md`);
  await append(page, 'mine');
  await expectKept(page);
  fs.renameSync(app.at(`${MEMORY}/a.md`), app.at(`${MEMORY}/b.md`));
  await expect(page.locator('h1')).toContainText('b.md');
  await button(page, 'Save').click();
  await expect.poll(() => app.read(`${MEMORY}/b.md`)).toContain('mine');
});

test('a file deleted during an edit is saved again, also after a reload', async ({ page, start }) => {
  const app = await edit(page, start, { [FILE]: 'one\r\ntwo' });
  await append(page, ' three');
  await expectKept(page);
  fs.rmSync(app.at(FILE));
  await expect(page.getByText('no longer on disk')).toBeVisible();
  await page.reload();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(app.read(FILE)).toBe('one\r\ntwo three');
});

test('undo does not take out a change from outside', async ({ page, start }) => {
  const app = await edit(page, start, { [FILE]: 'one\n' });
  app.write(FILE, 'one\noutside\n');
  await expect(editor(page)).toContainText('outside');
  await append(page, 'mine');
  for (const _ of [1, 2, 3]) await page.keyboard.press('ControlOrMeta+z');
  await expect(editor(page)).toHaveText('oneoutside');
});

test('a merge by hand outlives a click outside, and Ctrl+S saves it', async ({ page, start }) => {
  const app = await edit(page, start, { [FILE]: 'port 1' });
  await append(page, '0');
  app.write(FILE, 'port 2');
  await page.keyboard.press('ControlOrMeta+s');
  await button(page, 'Combine both').click();
  await expect(page.getByText('Both sides changed the passage at line 1')).toBeVisible();
  await page.getByRole('textbox', { name: 'Your version' }).fill('포트 20');
  await page.mouse.click(5, 5);
  await expectAccessible(page, 'typed-text');
  await button(page, 'Keep editing').click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => app.read(FILE)).toBe('포트 20');
});

test('a dialog with typed text asks before anything closes it', async ({ page, start }) => {
  const app = await start({ files: linked({ a: 'A.' }) });
  await app.visit('/layers', { project: app.cwd });
  await button(page, 'New').click();
  await page.getByRole('menuitem', { name: 'New memory' }).click();
  await page.getByLabel('Text').pressSequentially('긴 글');
  const ways = [
    () => page.mouse.click(5, 5),
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('ControlOrMeta+k'),
    () => button(page, 'Close').click(),
  ];
  for (const leave of ways) {
    await leave();
    await button(page, 'Keep editing').click();
    await expect(page.getByLabel('Text')).toHaveValue('긴 글');
  }
  await page.keyboard.press('Escape');
  await confirm(page, 'Discard');
});

test('the merge dialog can undo a drop, and combines no key twice', async ({ page, start }) => {
  const text = (description) => `---\ndescription: ${description}\n---\n본문`;
  const app = await edit(page, start, { [FILE]: text('처음') });
  await page.locator('.cm-content').fill(text('내 설명'));
  app.write(FILE, text('디스크 설명'));
  await page.keyboard.press('ControlOrMeta+s');
  await confirm(page, 'Drop my changes');
  await expect(page.locator('.cm-content')).toContainText('디스크 설명');
  await button(page, 'Undo').click();
  await expect(page.locator('.cm-content')).toContainText('내 설명');
  await button(page, 'Save').click();
  await button(page, 'Combine both').click();
  await expect(page.getByRole('dialog')).toContainText('now a comment (line 3)');
  await expectAccessible(page, 'repeated-key');
  await confirm(page, 'Save the right side');
  await expect.poll(() => app.read(FILE)).toBe(text('내 설명\n# description: 디스크 설명'));
});
