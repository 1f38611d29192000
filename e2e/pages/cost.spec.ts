import { expect, expectAccessible, test } from '../support/dashboard';
import { lines } from '../support/memory';

test('Cost names the start-up tile however small it is, and shows headings without marks', async ({ page, start }) => {
  const advice = (count: number) => lines(count, (at) => `Keep handler ${at} short and plain.`);
  const app = await start({
    files: { 'app/CLAUDE.md': `## The \`api\` **rules**\n\n${advice(30)}`, 'app/api/CLAUDE.md': advice(3000) },
  });
  await app.visit('/layers', { project: app.cwd, view: 'cost' });
  await expect(page.locator('[data-cost-map]').getByText('Loads at every start')).toBeVisible();
  await expect(page.locator('main')).toContainText('The api rules');
  await expectAccessible(page, 'cost');
  await page.getByRole('button', { name: 'Scope it' }).click();
  await expect(page.getByRole('dialog')).toContainText('The api rules (');
});
