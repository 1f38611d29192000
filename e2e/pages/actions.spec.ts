import fs from 'node:fs';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { linked, OVERGROWN } from '../support/memory';

const OTHER = { 'home/.claude.json': { json: { projects: { '{root}/other': {} } } }, 'other/CLAUDE.md': '다른 규칙\n' };

async function choose(page, app, name, action) {
  await app.visit('/file', { project: app.cwd, path: app.at(name) });
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('memories are promoted to a skill, moved to another project, and archived in bulk', async ({ page, start }) => {
  const app = await start({ files: { ...OTHER, ...linked({ a: '배포 순서.', b: 'B.', c: 'C.', d: 'D.' }) } });
  await choose(page, app, `${MEMORY}/a.md`, 'Promote');
  await page.getByLabel('Into').selectOption('skill');
  await page.getByRole('dialog').getByLabel('Name').fill('release');
  await expect(page.getByRole('dialog')).toContainText('SKILL.md');
  await expectAccessible(page, 'promote');
  await confirm(page, 'Promote');
  expect(app.read('app/.claude/skills/release/SKILL.md')).toContain('배포 순서.');

  await choose(page, app, `${MEMORY}/b.md`, 'Move to another project');
  await page.getByLabel('Into').selectOption(app.at('other'));
  await confirm(page, 'Apply');
  expect(app.read('home/.claude/projects/{slug}-other/memory/MEMORY.md')).toBe('- [b](b.md) — about b\n');

  await page.getByLabel('Select all that match').click();
  await page.getByRole('button', { name: 'Archive 2 selected' }).click();
  await confirm(page, 'Archive');
  expect(fs.readdirSync(app.at(`${MEMORY}/archive`))).toEqual(['a.md', 'c.md', 'd.md']);
});

test('settings are changed at a scope, and the rest of the JSON stays', async ({ page, start }) => {
  const local = 'app/.claude/settings.local.json';
  const app = await start({
    files: { [local]: '{\n\t"model": "x"\n}\n', 'app/CLAUDE.md': '규칙\n', ...linked({ a: 'A.' }) },
  });
  const change = (key) =>
    page.locator('main section', { hasText: key }).getByRole('button', { name: 'Change' }).click();
  await app.visit('/settings', { project: app.cwd });
  await change('autoDreamEnabled');
  await expect(page.getByRole('dialog')).toContainText('A snapshot of every project is taken first');
  await confirm(page, 'Apply');
  expect(app.read(local)).toBe('{\n\t"model": "x",\n\t"autoDreamEnabled": true\n}\n');

  await change('autoMemoryDirectory');
  await page.getByRole('dialog').getByRole('textbox').fill('~/기억');
  await page.getByLabel('Merge the existing memory into it').check();
  await expect(page.getByRole('dialog')).toContainText('a.md');
  await expectAccessible(page, 'memory-folder');
  await confirm(page, 'Apply');
  expect(app.read('home/기억/a.md')).toContain('A.');

  await choose(page, app, 'app/CLAUDE.md', 'Exclude from loading');
  await confirm(page, 'Apply');
  expect(JSON.parse(app.read(local)).claudeMdExcludes).toEqual([app.at('app/CLAUDE.md')]);
});

test('the memory folder dialog starts at the scope that sets the folder', async ({ page, start }) => {
  const user = 'home/.claude/settings.json';
  const app = await start({ files: { [user]: { json: { autoMemoryDirectory: '~/old' } }, 'app/CLAUDE.md': '규칙\n' } });
  await app.visit('/settings', { project: app.cwd });
  await page
    .locator('main section', { hasText: 'autoMemoryDirectory' })
    .getByRole('button', { name: 'Change' })
    .click();
  await expect(page.getByRole('dialog').getByRole('combobox')).toHaveValue('user');
  await page.getByRole('dialog').getByRole('textbox').fill('~/new');
  await expect(page.getByRole('dialog')).toContainText('"~/new"');
  await confirm(page, 'Apply');
  expect(JSON.parse(app.read(user))).toEqual({ autoMemoryDirectory: '~/new' });
});

test('a new local file comes with its .gitignore line', async ({ page, start }) => {
  const app = await start({ git: [['app', 'init']], files: { 'app/CLAUDE.md': '규칙\n' } });
  await app.visit('/layers', { project: app.cwd });
  await page.locator('main section', { hasText: 'CLAUDE.local.md' }).getByRole('button', { name: 'Create' }).click();
  await page.getByLabel('Text').fill('나만의 메모');
  await confirm(page, 'Create');
  expect(app.read('app/CLAUDE.local.md')).toBe('나만의 메모\n');
  expect(app.read('app/.gitignore')).toContain('CLAUDE.local.md');
});

test('a folder is added, and two projects and two files are compared', async ({ page, start }) => {
  const app = await start({ files: { 'app/CLAUDE.md': '탭을 쓴다\n', '다른 곳/CLAUDE.md': '공백을 쓴다\n' } });
  await app.visit('/');
  await page.getByRole('navigation').getByRole('button', { name: 'Add a folder' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(app.at('다른 곳'));
  await confirm(page, 'Add');
  await expect(page).toHaveURL(/\/layers/);

  const side = (name) => page.getByRole('group', { name, exact: true });
  await app.visit('/diff', { project: app.cwd, mode: 'projects' });
  await side('To').getByLabel('Project').selectOption(app.at('다른 곳'));
  await expect(page.locator('main')).toContainText(/탭을 쓴다.*공백을 쓴다/);
  await page.getByRole('radio', { name: 'Two files' }).click();
  await side('From').getByLabel('File').selectOption(app.at('app/CLAUDE.md'));
  await expect(page).toHaveURL(/path=/);
  await side('To').getByLabel('File').selectOption(app.at('다른 곳/CLAUDE.md'));
  await expect(page.locator('main')).toContainText(/탭을 쓴다.*공백을 쓴다/);
  await expectAccessible(page, 'two-files');
});

test('a finding shows in the editor’s margin, and the file opens in one’s own editor', async ({ page, start }) => {
  const app = await start({
    env: { LAUNCH_EDITOR: '{root}/editor' },
    files: { editor: '#!/bin/sh\necho "$@" > "{root}/opened"\n', ...linked({ a: 'We will launch on 2020-01-01.' }) },
  });
  fs.chmodSync(app.at('editor'), 0o755);
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/a.md`) });
  await expect(page.locator('.cm-lint-marker-warning')).toBeVisible();
  await choose(page, app, `${MEMORY}/a.md`, 'Open in my editor');
  await expect.poll(() => fs.existsSync(app.at('opened')) && app.read('opened')).toContain(app.at(`${MEMORY}/a.md`));
});

test('people choose which sections the index repair moves, and that outlasts an edit above them', async ({
  page,
  start,
}) => {
  const app = await start({ files: OVERGROWN });
  app.write(`${MEMORY}/MEMORY.md`, `## Habits\nAlways answer in Korean.\n\n${app.read(`${MEMORY}/MEMORY.md`)}`);
  await app.visit('/audit', { project: app.cwd });
  await page.getByRole('button', { name: 'Repair the index' }).first().click();
  await page.getByRole('dialog').getByLabel('Habits').check();
  await expect(page.getByRole('dialog')).toContainText('notes-habits.md');
  app.write(`${MEMORY}/MEMORY.md`, `## 습관\n존댓말을 쓴다.\n\n${app.read(`${MEMORY}/MEMORY.md`)}`);
  await expect(page.getByRole('dialog').getByLabel('습관')).not.toBeChecked();
  await expect(page.getByRole('dialog').getByLabel('Habits')).toBeChecked();
  await expectAccessible(page, 'index-choices');
  await confirm(page, 'Apply');
  expect(app.read(`${MEMORY}/notes-habits.md`)).toContain('Always answer in Korean.');
  expect(app.read(`${MEMORY}/MEMORY.md`)).not.toContain('Always answer in Korean.');
  expect(app.read(`${MEMORY}/MEMORY.md`)).toContain('존댓말을 쓴다.');
});

test('the section that is being scoped stays chosen when another is put above it', async ({ page, start }) => {
  const tests = `## Tests\n\n${'Run the tests before every commit.\n'.repeat(40)}`;
  const app = await start({ files: { 'app/CLAUDE.md': `# App\n\n${tests}`, 'app/test/a.ts': '' } });
  await app.visit('/layers', { project: app.cwd, view: 'cost' });
  await page.getByRole('button', { name: 'Scope it' }).first().click();
  const chosen = page.getByRole('dialog').locator('option:checked');
  await expect(chosen).toContainText('Tests');
  app.write('app/CLAUDE.md', `# App\n\n## Safety\n\nNever drop the database.\n\n${tests}`);
  await expect(page.getByRole('dialog').locator('select')).toContainText('Safety');
  await expect(chosen).toContainText('Tests');
});
