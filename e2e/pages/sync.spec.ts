import fs from 'node:fs';
import http from 'node:http';
import { runCli } from '../support/cli';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { layOut, MEMORY } from '../support/layout';
import { linked, note } from '../support/memory';

const CLONE = [
  ['app', 'init', '-q'],
  ['app', 'remote', 'add', 'origin', 'git@example.com:acme/shop.git'],
];

test('a remote is set, a sync is previewed, and a conflict is settled side by side', async ({ page, start }) => {
  const files = linked({ 배포: '금요일에는 배포하지 않는다.', db: 'password: Xk2pq9Lm47ab' });
  const app = await start({ git: [...CLONE, ['remote.git', 'init', '-q', '--bare']], files });
  const other = layOut({ git: CLONE }, app.at('laptop'));
  const syncOther = () => runCli(other, ['sync', '--remote', app.at('remote.git'), '--machine', '노트북', '--yes']);
  const reword = (place, day) =>
    place.write(`${MEMORY}/배포.md`, place.read(`${MEMORY}/배포.md`).replace('금요일', day));

  await app.visit('/settings', { section: 'sync' });
  await page.getByLabel('Remote').fill(app.at('nowhere'));
  await page.keyboard.press('Enter');
  await expect(page.locator('main')).toContainText('There is no repository at that address');
  await expectAccessible(page, 'sync-unset');
  await page.getByLabel('Remote').fill(app.at('remote.git'));
  await page.getByRole('button', { name: 'Set the remote' }).click();
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    /Goes to the remote.*배포\.md.*Held back.*db\.md.*holds a secret/,
  );
  await confirm(page, 'Sync');

  await syncOther();
  reword(other, '주말');
  other.write(`${MEMORY}/새 메모.md`, note('새 메모', '결제는 토스로 한다.'));
  await syncOther();
  reword(app, '월요일');
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Conflicts.*Arrives from 노트북.*결제는 토스로/);
  await expectAccessible(page, 'sync-preview');
  await confirm(page, 'Sync');
  await expect(page.locator('main')).toContainText('Also changed on 노트북');
  await expectAccessible(page, 'sync-conflict');
  await page.getByRole('button', { name: 'Settle' }).click();
  await expect(page.getByRole('dialog')).toContainText(/주말에는.*월요일에는/);
  await page.getByRole('radio', { name: 'Both' }).click();
  const shown = app.read(`${MEMORY}/배포.md`);
  app.write(`${MEMORY}/배포.md`, `${shown}밖에서 고친 줄.\n`);
  await page.getByRole('dialog').getByRole('button', { name: 'Settle' }).click();
  await expect(page.getByRole('dialog')).toContainText('changed');
  await expectAccessible(page, 'sync-settle');
  app.write(`${MEMORY}/배포.md`, shown);
  await confirm(page, 'Settle');
  expect(app.read(`${MEMORY}/배포.md`)).toContain('주말에는 배포하지 않는다.\n월요일에는 배포하지 않는다.\n');

  await app.visit('/');
  await expect(page.locator('[data-inbox]')).toContainText(/새 메모\.md.*노트북/);
  fs.rmSync(app.at(MEMORY), { recursive: true });
  await page.getByRole('link', { name: 'Open Sync' }).click();
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(page.getByRole('dialog')).toContainText(/gone, emptied or back.*새 메모\.md/);
  await expectAccessible(page, 'sync-accident');
  await page.getByRole('radio', { name: 'Bring them back' }).click();
  await expect(page.getByRole('dialog')).toContainText('Arrives from');
  await confirm(page, 'Sync');
  expect(app.read(`${MEMORY}/새 메모.md`)).toContain('토스');
});

test('an answered question keeps its place, and is gone once it was answered elsewhere', async ({ page, start }) => {
  const indexes = ['app', 'blog'].map((name) => `${MEMORY.replace('-app/', `-${name}/`)}/MEMORY.md`);
  const blog = [
    ['blog', 'init', '-q'],
    ['blog', 'remote', 'add', 'origin', 'git@example.com:acme/blog.git'],
  ];
  const app = await start({
    git: [...CLONE, ...blog, ['remote.git', 'init', '-q', '--bare']],
    files: Object.fromEntries(indexes.map((index) => [index, 'Use pnpm.\n'])),
  });
  await runCli(app, ['sync', '--remote', app.at('remote.git'), '--yes']);
  for (const index of indexes) app.write(index, '');
  await app.visit('/settings', { section: 'sync' });
  await page.getByRole('button', { name: 'Sync now' }).click();
  const dialog = page.getByRole('dialog');
  const choices = dialog.getByRole('radio', { name: 'Bring them back' });
  await choices.first().click();
  await expect(dialog).toContainText('Arrives from');
  await expect(choices.first()).toBeChecked();
  await runCli(app, ['sync', '--emptied', 'restore', '--yes']);
  await dialog.getByRole('button', { name: 'Sync', exact: true }).click();
  await expect(dialog).toContainText('Something has changed since the preview');
  await expect(choices).toHaveCount(0);
});

test('a public remote is confirmed, and a paused project is let in', async ({ page, start }) => {
  const files = {
    ...linked({ 배포: '금요일에는 배포하지 않는다.' }),
    'home/.claude/projects/{slug}-draft/memory/MEMORY.md': '초안\n',
    'draft/CLAUDE.md': '초안\n',
  };
  const app = await start({ git: [...CLONE, ['remote.git', 'init', '-q', '--bare']], files });
  await runCli(app, ['sync', '--remote', app.at('remote.git'), '--yes']);
  fs.rmSync(app.at('app/.git'), { recursive: true });
  for (const args of [
    ['init', '-q'],
    ['remote', 'add', 'origin', 'git@example.com:acme/blog.git'],
  ])
    app.git('app', args);
  await runCli(app, ['sync', '--yes']);
  await app.restart(() => undefined);
  await app.visit('/settings', { section: 'sync' });
  await expect(page.locator('main')).toContainText(/app does not sync for now.*another repository/);
  await page.getByLabel('draft').click();
  await expect(page.getByLabel('draft')).not.toBeChecked();
  await expectAccessible(page, 'sync-paused');
  await page.getByRole('button', { name: 'Sync it anyway' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Goes to the remote.*배포\.md/);
  await confirm(page, 'Sync');

  app.git('remote.git', ['update-server-info']);
  const server = http.createServer(({ url }, response) => {
    const file = app.at(`remote.git${url.split('?')[0]}`);
    response.writeHead(fs.existsSync(file) ? 200 : 404).end(fs.existsSync(file) ? fs.readFileSync(file) : '');
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done).unref());
  await page.getByRole('button', { name: 'Stop syncing' }).click();
  await page.getByLabel('Remote').fill(`http://127.0.0.1:${server.address().port}/`);
  await page.keyboard.press('Enter');
  await expect(page.locator('main')).toContainText('Anyone can read that repository');
  await expectAccessible(page, 'sync-public');
  await page.getByRole('button', { name: 'Use it, though anyone can read it' }).click();
  await expect(page.getByRole('button', { name: 'Sync now' })).toBeVisible();
  server.close();
});

test('a committed memory folder is compared and copied in, and a repeated preference is lifted', async ({
  page,
  start,
}) => {
  const preference = note('답변', '항상 한국어로 답한다.', 'type: feedback');
  const app = await start({
    git: CLONE,
    files: {
      'app/docs/memory/MEMORY.md': '- [팀](팀.md) — 배포 순서\n',
      'app/docs/memory/팀.md': note('팀', '배포는 스테이징부터.'),
      ...linked({ 답변: '' }),
      [`${MEMORY}/답변.md`]: preference,
      'blog/README.md': '',
      'home/.claude/projects/{slug}-blog/memory/MEMORY.md': '- [답변](답변.md)\n',
      'home/.claude/projects/{slug}-blog/memory/답변.md': preference,
    },
  });
  await app.restart(() => app.git('app', ['add', '-A']));
  await app.visit('/audit', { project: app.cwd });
  await page.getByRole('button', { name: 'Compare, copy or use' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Only committed.*팀\.md/);
  await expectAccessible(page, 'committed');
  await page.getByRole('radio', { name: 'Copy it in' }).click();
  await confirm(page, 'Apply');
  expect(app.read(`${MEMORY}/팀.md`)).toContain('스테이징');

  await app.visit('/audit', { level: 'note' });
  await page.getByRole('button', { name: 'Lift to the user layer' }).click();
  await expect(page.getByRole('dialog')).toContainText('in every project');
  await expect(page.getByRole('dialog')).toContainText('Findings resolved1');
  for (const owner of ['app', 'blog'])
    await expect(page.getByRole('dialog')).toContainText(`[${owner}]/memory/archive/답변.md`);
  await expectAccessible(page, 'lift');
  await confirm(page, 'Apply');
  expect(app.read('home/.claude/CLAUDE.md')).toContain('항상 한국어로 답한다.');

  await app.visit('/settings', { project: app.cwd });
  await expect(page.locator('main')).toContainText('example.com/acme/shop');
  await expectAccessible(page, 'identity');
});
