import fs from 'node:fs';
import { expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { lines, linked, memory, note, OVERGROWN } from '../support/memory';

test('a folder’s layers, diff and inventory show, and its CSV is exported', async ({ page, start }) => {
  const app = await start({
    files: {
      ...OVERGROWN,
      ...memory({ '배포.md': note('=배포', '금요일에는 배포하지 않는다.'.normalize('NFD')) }),
      'app/CLAUDE.md': '# App\n\n<!-- for people only -->\n\n@docs/gone.md\n',
    },
  });
  const project = app.cwd;
  await app.visit('/layers', { project });
  await expect(page).not.toHaveURL(/token/);
  for (const layer of [
    'Managed policy',
    'User memory',
    'Project memory',
    'Project rules',
    'Local memory',
    'Auto memory',
  ])
    await expect(page.getByRole('heading', { name: layer })).toBeVisible();
  await expect(page.locator('main')).toContainText('gone.md');

  await app.visit('/diff', { project, path: app.at('app/CLAUDE.md') });
  await expect(page.locator('main')).toContainText('for people only');
  await app.visit('/layers', { view: 'text', project });
  await expect(page.locator('main')).toContainText('finished task 100');
  await expect(page.locator('main')).not.toContainText(/for people only|never force-push/);

  await app.visit('/inventory', { project });
  await expect(page.getByRole('row', { name: /rule\.md/ })).toContainText('Past the cut');
  await page.getByRole('searchbox').fill('금요일');
  await expect(page.getByText('1 of 5 files')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  const csv = fs.readFileSync(await download.path(), 'utf8');
  expect(csv).toMatch(/^\uFEFF.*\r?\n.*배포\.md.*\r?\n$/);
  expect(csv).not.toMatch(/,"?=/);
});

test('pages follow writes, renames and removals, also in a folder that is new', async ({ page, start }) => {
  const app = await start({ files: { 'app/CLAUDE.md': 'first words\n' } });
  await app.visit('/layers', { view: 'text', project: app.cwd });
  const main = page.locator('main');
  await expect(main).toContainText('first words');
  app.write('app/CLAUDE.md', 'other words\n');
  await expect(main).toContainText('other words');
  app.write('app/.claude/rules/deep/규칙.md', '새 규칙\n');
  await expect(main).toContainText('새 규칙');
  fs.renameSync(app.at('app/.claude/rules/deep/규칙.md'), app.at('app/.claude/rules/moved.md'));
  await expect(main).toContainText('moved.md');
  fs.rmSync(app.at('app/.claude'), { recursive: true });
  await expect(main).not.toContainText('새 규칙');
});

test('memory text stays text, and a secret stays masked until it is asked for', async ({ page, start }) => {
  const body =
    '<script>document.title = "ran"</script>\n\n![pixel](https://example.com/a.png)\n\n[x](javascript:alert(1))\n\npassword: Xk2pq9Lm77';
  const app = await start({ files: linked({ odd: body }) });
  await app.visit('/file', { project: app.cwd, path: app.at(`${MEMORY}/odd.md`) });
  const main = page.locator('main');
  await expect(main).toContainText('••••••••••');
  await expect(main).not.toContainText('Xk2pq9Lm77');
  await expect(main.locator('script, img, a[href^="javascript"]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Reveal secrets' }).click();
  await expect(main).toContainText('Xk2pq9Lm77');
});

test('files that cannot be read are rows with a reason', async ({ page, start }) => {
  const app = await start({
    files: {
      'app/CLAUDE.md': { repeat: 'x', times: 5_000_000 },
      'app/.claude/settings.json': '{"broken',
      ...memory({ 'MEMORY.md': '- [a](a.md)\n', 'a.md': { base64: 'AAECAw==' } }),
    },
    symlinks: { 'app/CLAUDE.local.md': 'CLAUDE.local.md' },
  });
  await app.visit('/layers', { project: app.cwd });
  for (const cause of [/4 MiB/, /loop|circle/, /settings\.json/])
    await expect(page.locator('main')).toContainText(cause);
  await app.visit('/inventory', { project: app.cwd });
  await expect(page.getByRole('row', { name: /a\.md/ })).toBeVisible();
});

test('an empty home explains the layers', async ({ page, start }) => {
  await (await start({})).visit('/');
  await expect(page.getByText('Claude Code remembers nothing here yet')).toBeVisible();
  await expect(page.locator('main')).toContainText('Auto memory');
  await expectAccessible(page, 'empty-home');
});

test('a table of 10,000 rows draws only those in view', async ({ page, start }) => {
  const names = lines(10_000, (at) => `n${at}`)
    .trim()
    .split('\n');
  const app = await start({ files: memory(Object.fromEntries(names.map((name) => [`${name}.md`, note(name)]))) });
  await app.visit('/inventory', { project: app.cwd, sort: 'name' });
  await expect(page.getByText('10,000 of 10,000 files')).toBeVisible({ timeout: 90_000 });
  await page.getByRole('table').evaluate((table) => table.parentElement?.scrollTo({ top: 1e9 }));
  await expect(page.getByRole('row', { name: /n9999\.md/ })).toBeVisible();
  expect(await page.getByRole('row').count()).toBeLessThan(50);
});
