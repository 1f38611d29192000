import { expect, test } from '../support/dashboard';
import { linked } from '../support/memory';

const LAYOUT = { files: linked({ deploy: 'Deploy on Tuesdays.' }) };

test('a tab that is clicked while Memoscope is stopped opens when it is back', async ({ page, start }) => {
  const app = await start(LAYOUT);
  await app.visit('/layers', { project: app.cwd });
  await expect(page.getByRole('heading', { name: 'Managed policy' })).toBeVisible();
  await app.restart(async () => {
    const asked = page.waitForEvent('requestfailed', (request) => request.url().includes('/inventory'));
    await page.locator('main').getByRole('link', { name: 'Inventory' }).click();
    await asked;
    await expect(page.getByText('Memoscope is not running')).toBeVisible();
  });
  await expect(page.getByRole('link', { name: 'deploy.md' })).toBeVisible({ timeout: 30_000 });
});

test('Try again loads a page whose code did not arrive', async ({ page, start }) => {
  const app = await start(LAYOUT);
  await app.visit('/layers', { project: app.cwd });
  await expect(page.getByRole('heading', { name: 'Managed policy' })).toBeVisible();
  await page.route('**/_next/static/**', (route) => route.abort());
  await page.locator('main').getByRole('link', { name: 'Inventory' }).click();
  const retry = page.getByRole('button', { name: 'Try again' });
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await retry.click();
  await expect(page.getByRole('link', { name: 'deploy.md' })).toBeVisible();
});
