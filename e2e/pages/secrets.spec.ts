import { runCli } from '../support/cli';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { append, editor } from '../support/editor';
import { PASSWORD, SETTINGS } from '../support/hooks';
import { MEMORY } from '../support/layout';
import { dataHolds, linked, note } from '../support/memory';

test('an editor that is open during a purge writes the secret into no draft', async ({ page, start }) => {
  const app = await start({ files: linked({ db: `password: ${PASSWORD}`, bare: `Use ${PASSWORD}.` }) });
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/db.md`) });
  await append(page, 'Before.');
  await expect.poll(() => dataHolds(app, 'Before.')).toBe(true);

  const second = await page.context().newPage();
  await second.goto(`${app.address.origin}/audit?${new URLSearchParams({ project: app.cwd })}`);
  await second.getByRole('button', { name: 'Replace by a pointer' }).click();
  await second.getByRole('button', { name: 'Apply' }).click();
  await expect(second.getByRole('dialog')).toContainText('This removes 2 stored versions');
  await second.getByLabel('The secret is kept elsewhere').check();
  await confirm(second, 'Purge');

  await page.bringToFront();
  await append(page, ' After.');
  await expect.poll(() => dataHolds(app, 'Before. After.')).toBe(true);
  expect(dataHolds(app, PASSWORD)).toBe(false);
});

test('taking a repeat out in the editor offers a purge', async ({ page, start }) => {
  const app = await start({ files: linked({ db: `password: ${PASSWORD}`, bare: `Use ${PASSWORD}.` }) });
  await app.visit('/edit', { project: app.cwd, path: app.at(`${MEMORY}/bare.md`) });
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(note('bare'));
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByRole('dialog')).toContainText('The history still holds the secret');
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('a repeat is a masked finding after a restart', async ({ page, start }) => {
    const app = await start({
      files: linked({ db: `비밀번호: ${PASSWORD}`, bare: `스테이징은 ${PASSWORD} 로 접속한다.` }),
    });
    await expect.poll(() => dataHolds(app, '"found"')).toBe(true);
    await app.restart(() => app.write(`${MEMORY}/db.md`, note('db')));
    await app.visit('/audit', { project: app.cwd });
    await expect(page.getByText('스테이징은 •••••••••• 로 접속한다.')).toBeVisible();
    await expect(page.getByText('비밀 값으로 확인된 값')).toBeVisible();
    await expectAccessible(page, 'secret-repeat');
  });

  test('Connection names a project that switches the hooks off, and renews older ones', async ({ page, start }) => {
    const app = await start({ files: { 'app/.claude/settings.json': { json: { disableAllHooks: true } } } });
    await runCli(app, ['connect', '--yes']);
    app.write(SETTINGS, app.read(SETTINGS).replaceAll('|PowerShell', ''));
    await app.visit('/settings', { section: 'connection' });
    await expect(page.getByText('일부 프로젝트에서 꺼짐')).toBeVisible();
    await expect(page.getByText('이전 버전이 설치한 훅입니다')).toBeVisible();
    await expectAccessible(page, 'connection-renew');
    await page.getByRole('button', { name: '갱신', exact: true }).click();
    await confirm(page, '갱신');
    await expect(page.getByText('이전 버전이 설치한 훅입니다')).toHaveCount(0);
    expect(app.read(SETTINGS)).toContain('PowerShell');
  });
});
