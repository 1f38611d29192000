import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { bytesIn, linked } from '../support/memory';

test('the demo’s five faults are repaired, and all of it is undone', async ({ page, start }) => {
  const app = await start('demo');
  const before = bytesIn(app);
  const card = (rule) => page.locator(`[data-rule=${rule}]`);
  const offer = (rule, name) => card(rule).getByRole('button', { name }).first().click();
  await app.visit('/audit');

  await offer('index-over-limit', 'Repair the index');
  await expect(page.getByRole('dialog')).toContainText('18 memories come back');
  await expectAccessible(page, 'index-repair');
  await confirm(page, 'Apply');
  await offer('orphan-memory', 'Link from the index');
  await confirm(page, 'Apply');
  await offer('secret', 'Replace by a pointer');
  await page.getByRole('button', { name: 'Apply' }).click();
  await confirm(page, 'Not now');
  await offer('expired-plan', 'Archive');
  await confirm(page, 'Archive');
  await offer('stranded-memory', 'Merge into a project');
  await page.getByRole('combobox').selectOption(app.at('home/work/billing-service'));
  await confirm(page, 'Apply');

  const repaired = [
    'index-over-limit',
    'memory-past-limit',
    'orphan-memory',
    'secret',
    'expired-plan',
    'stranded-memory',
  ];
  for (const rule of repaired) await expect(card(rule)).toHaveCount(0);
  expect((await app.api('audit')).findings.filter(({ rule }) => repaired.includes(rule))).toEqual([]);

  await app.visit('/changes');
  for (let undone = 1; undone <= 5; undone++) {
    const plans = page.locator('main section').filter({ hasNot: page.getByRole('heading', { name: /^Undo/ }) });
    await plans.getByRole('button', { name: 'Undo', exact: true }).first().click();
    await confirm(page, 'Undo');
    await expect(page.getByText('Undone', { exact: true })).toHaveCount(undone);
  }
  expect(bytesIn(app)).toEqual(before);
});

test('hints are folded away and uncounted, and conflict markers are merged side by side', async ({ page, start }) => {
  const app = await start({
    files: {
      'app/CLAUDE.md': '탭으로 들여쓴다.\n\n<<<<<<< HEAD\nBake hot.\n=======\n천천히 굽는다.\n>>>>>>> topic\n',
      'app/CLAUDE.local.md': '탭으로 들여쓰지 않는다.\n',
    },
  });
  await app.visit('/audit', { project: app.cwd });
  await page.getByRole('button', { name: 'Merge side by side' }).click();
  await expect(page.getByRole('dialog')).toContainText('천천히 굽는다.');
  await confirm(page, 'Apply');
  expect(app.read('app/CLAUDE.md')).toBe('탭으로 들여쓴다.\n\nBake hot.\n');
  await expect(page.locator('[data-rule]')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Audit', exact: true })).toHaveCount(2);
  await page.getByRole('button', { name: /1 hint.*without proof/ }).click();
  await expect(page.locator('[data-rule=possible-conflict]')).toBeVisible();
});

test('a dismissed finding returns when its text changes, and a forbidden pattern is found', async ({ page, start }) => {
  const app = await start({ files: linked({ a: 'We will launch on 2020-01-01 for ACME-123.' }) });
  await app.visit('/audit', { project: app.cwd });
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.locator('[data-rule]')).toHaveCount(0);
  app.write(`${MEMORY}/a.md`, app.read(`${MEMORY}/a.md`).replace('01-01', '02-02'));
  await expect(page.locator('[data-rule=expired-plan]')).toContainText('2020-02-02');

  await app.visit('/settings', { section: 'audit' });
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByLabel('Pattern', { exact: true }).fill('ACME-\\d+');
  await page.getByLabel('Regular expression').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(async () => (await app.api('audit?rule=forbidden-pattern')).findings.length).toBe(1);
});
