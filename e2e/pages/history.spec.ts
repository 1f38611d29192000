import fs from 'node:fs';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { bytesIn, dataHolds, lines, linked } from '../support/memory';

test('a folder whose notes were deleted from outside is restored', async ({ page, start }) => {
  const app = await start({ files: linked({ a: 'A.', 배포: '금요일에는 배포하지 않는다.' }) });
  const before = bytesIn(app);
  await app.visit('/changes', { project: app.cwd });
  await expect(page.getByText('First seen').first()).toBeVisible();
  fs.rmSync(app.at(MEMORY), { recursive: true });
  await expect(page.getByText('Changed outside Memoscope')).toBeVisible();
  await page.getByRole('link', { name: 'Deleted files' }).click();
  await expect(page.locator('main')).toContainText('배포.md');
  await expectAccessible(page, 'deleted');
  await page.getByRole('button', { name: 'Restore all 3' }).click();
  await confirm(page, 'Restore');
  expect(bytesIn(app)).toEqual(before);
  await expect(page.getByText('No file has been deleted')).toBeVisible();
});

test('a snapshot is compared with a change made while stopped, downloaded and restored', async ({ page, start }) => {
  const app = await start({ files: { 'app/CLAUDE.md': '원래 문장\n' } });
  await app.visit('/changes', { project: app.cwd, tab: 'snapshots' });
  await page.getByRole('button', { name: 'Take a snapshot' }).click();
  await page.getByLabel('Name').fill('정리 전');
  await confirm(page, 'Save');
  await app.restart(() => {
    app.write('app/CLAUDE.md', '바뀐 문장\n');
    app.write('app/CLAUDE.local.md', 'new\n');
  });
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.locator('main')).toContainText('바뀐 문장');
  await expectAccessible(page, 'snapshots');
  await page.getByRole('button', { name: 'Download as .tgz' }).click();
  await expect(page.getByRole('dialog')).toContainText('Secrets in it are not masked');
  const [download] = await Promise.all([page.waitForEvent('download'), confirm(page, 'Download')]);
  expect(download.suggestedFilename()).toMatch(/\.tgz$/);
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await confirm(page, 'Restore');
  expect([app.read('app/CLAUDE.md'), app.read('app/CLAUDE.local.md')]).toEqual(['원래 문장\n', 'new\n']);
});

test('once a secret is removed, its stored versions can be purged', async ({ page, start }) => {
  const app = await start({ files: linked({ db: 'password: Xk2pq9Lm77' }) });
  await app.visit('/audit', { project: app.cwd });
  await page.getByRole('button', { name: 'Replace by a pointer' }).click();
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('dialog')).toContainText('can then no longer be undone');
  expect(dataHolds(app, 'Xk2pq9Lm77')).toBe(true);
  await page.getByLabel('The secret is kept elsewhere').check();
  await expectAccessible(page, 'purge');
  await confirm(page, 'Purge');
  expect(dataHolds(app, 'Xk2pq9Lm77')).toBe(false);
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('a chart follows the index as it grows past its limit', async ({ page, start }) => {
    const app = await start({ files: linked({ 배포: '금요일에는 배포하지 않는다.' }) });
    await app.visit('/changes', { project: app.cwd });
    await expect(page.getByText('처음 확인').first()).toBeVisible();
    for (const count of [60, 150, 215]) {
      app.write(
        `${MEMORY}/MEMORY.md`,
        lines(count, (at) => `- 작업 ${at} 완료`),
      );
      await expect(page.getByRole('img', { name: `1 → ${count} / 200줄` })).toBeVisible();
    }
    await expectAccessible(page, 'index-chart');
  });
});
