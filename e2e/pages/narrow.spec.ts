import { expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { linked, OVERGROWN } from '../support/memory';

const LONG = 'project_multilingual_template_gallery_roadmap_for_every_storefront';

for (const width of [390, 768]) {
  test(`at ${width} px, Inventory shows the status and wraps a name between its words`, async ({ page, start }) => {
    await page.setViewportSize({ width, height: 900 });
    const app = await start({ files: linked({ [LONG]: 'We will launch on 2020-01-01.' }) });
    await app.visit('/inventory', { project: app.cwd });
    const row = page.getByRole('row', { name: new RegExp(LONG.slice(0, 8)) });
    await expect(page.getByRole('columnheader', { name: 'Status' })).toBeInViewport({ ratio: 1 });
    await expect(row.getByText('On demand')).toBeInViewport({ ratio: 1 });
    await expect(row.getByText(/^Plans for 2020-01-01/)).toBeInViewport({ ratio: 1 });
    const linesOfEachPart = await row.getByRole('link').evaluate((link) =>
      [...link.childNodes]
        .filter((part) => part instanceof Text)
        .map((part) => {
          const range = new Range();
          range.selectNode(part);
          return range.getClientRects().length;
        }),
    );
    expect(linesOfEachPart).toEqual(LONG.split('_').map(() => 1));
    await expectAccessible(page, `inventory-${width}`);
  });
}

test('at 390 px, Home’s queue and Diff keep their names whole, and no tab is cut off', async ({ page, start }) => {
  await page.setViewportSize({ width: 390, height: 1400 });
  const app = await start({ files: { ...linked({ [LONG]: 'We will launch on 2020-01-01.' }), ...OVERGROWN } });
  await app.visit('/');
  const queued = page.locator('main [data-row]', { hasText: LONG });
  expect(await queued.evaluate((link) => link.scrollWidth - link.clientWidth)).toBe(0);

  await app.visit('/diff', { project: app.cwd });
  const name = page.getByText('MEMORY.md', { exact: true });
  expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  await expect(page.locator('main').getByRole('link', { name: /Audit.*1 error/ })).toBeVisible();
  await expect(page.locator('main').getByRole('link', { name: 'Settings' })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test('a long file’s findings are beside it at 1024 px, and one click away at 768', async ({ page, start }) => {
  await page.setViewportSize({ width: 1024, height: 900 });
  const app = await start({ files: OVERGROWN });
  await app.visit('/file', { project: app.cwd, path: app.at(`${MEMORY}/MEMORY.md`) });
  const repair = page.getByRole('button', { name: 'Repair the index' }).first();
  await expect(repair).toBeInViewport();
  await page.setViewportSize({ width: 768, height: 900 });
  await expect(repair).not.toBeInViewport();
  await page.getByRole('button', { name: 'Facts and findings' }).click();
  await expect(repair).toBeInViewport();
});
