import { startStandIn } from '../../lib/ask/run/stand-in';
import { claudeFor, standInEnv } from '../support/claude';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { bytesIn } from '../support/memory';
import { UNTIDY } from '../support/tidy-notes';

const title = (page) => page.locator('h2#step');
const figures = (page) => page.getByRole('status').filter({ hasText: 'Index lines' });

test('steps are decided by key under a Korean input method, outlast a restart, and have one undo', async ({
  page,
  start,
}) => {
  const app = await start({ files: UNTIDY });
  const before = bytesIn(app);
  await app.visit('/');
  await page.getByRole('link', { name: 'Tidy 5 notes' }).click();
  await expect(page.getByRole('region', { name: 'CLAUDE.md:4' })).toContainText('화면이 보낸 합계는 믿지 않는다');
  await expectAccessible(page, 'tidy-archive');
  const session = await page.context().newCDPSession(page);
  const press = (code: string, key: string) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, windowsVirtualKeyCode: 229 });
  await press('KeyJ', 'ㅓ');
  await expect(title(page)).toContainText('Merge 2 notes');
  await press('KeyK', 'ㅏ');
  await expect(title(page)).toContainText('Archive');
  await press('KeyS', 'ㄴ');
  await expect(title(page)).toContainText('Merge 2 notes');
  await press('KeyY', 'Process');
  await expect(figures(page)).toContainText('5 → 4');

  await app.restart();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Skipped earlier (1)' })).toBeVisible();
  await page.getByRole('button', { name: 'Apply 1 step' }).click();
  await confirm(page, 'Apply');
  await expect(page.getByText('Nothing to tidy')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await confirm(page, 'Undo');
  expect(bytesIn(app)).toEqual(before);
});

test('keys that are pressed while the server restarts count, even after a reload', async ({ page, start }) => {
  const app = await start({ files: UNTIDY });
  await app.visit('/inventory', { project: app.cwd, view: 'tidy' });
  await expect(title(page)).toContainText('Archive');
  await page.route('**/api/tidy/decide', (route) => route.abort());
  await page.keyboard.press('y');
  await page.reload();
  await expect(title(page)).toContainText('Merge 2 notes');
  await app.restart(async () => {
    await page.keyboard.press('y');
    await page.unroute('**/api/tidy/decide');
  });
  await expect(figures(page)).toContainText('5 → 3');
});

test('a step is made of selected rows, and its notes, target and text are changed', async ({ page, start }) => {
  const app = await start({ files: UNTIDY });
  await app.visit('/inventory', { project: app.cwd, view: 'tidy' });
  await expect(title(page)).toContainText('Archive');
  await page.getByRole('link', { name: 'Table' }).click();
  for (const name of ['fonts', 'staging']) await page.getByRole('row', { name }).getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Make a tidy step' }).click();
  await expect(title(page)).toContainText('Merge 2 notes');
  await page.getByLabel('Add a note…').selectOption({ label: 'totals.md' });
  await expect(title(page)).toContainText('Merge 3 notes');
  await page.getByRole('button', { name: 'Take out staging.md' }).click();
  await expect(title(page)).toContainText('Merge 2 notes');
  await page.keyboard.press('t');
  await page.getByRole('combobox', { name: 'Into' }).selectOption('rule');
  await page.getByRole('textbox', { name: 'Name' }).fill('화면');
  await expectAccessible(page, 'tidy-target');
  await confirm(page, 'Save');
  await expect(title(page)).toContainText('.claude/rules/화면.md');
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByRole('textbox').fill('본문 글꼴은 프리텐다드를 쓴다.');
  await expect(page.getByRole('dialog')).toContainText('The text drops something of 1 line');
  await expectAccessible(page, 'tidy-text');
  await confirm(page, 'Save');
  await page.setViewportSize({ width: 390, height: 900 });
  await expect(page.getByRole('region', { name: 'What will be written' })).toHaveText('본문 글꼴은 프리텐다드를 쓴다.');
  await expectAccessible(page, 'tidy-390');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.getByRole('button', { name: 'Apply 1 step' }).click();
  await confirm(page, 'Apply');
  expect(app.read('app/.claude/rules/화면.md')).toContain('프리텐다드');
  expect(app.read(`${MEMORY}/archive/totals.md`)).toContain('결제 금액');
});

test('Claude’s step shows what it drops, and starts unticked', async ({ page, start }) => {
  const notes = ['memory/webhook_retries.md', 'memory/webhook_signing.md'];
  const text = 'The carrier retries a webhook 5 times. Answer its webhook with `302`.';
  const input = { steps: [{ action: 'merge', notes, to: 'memory/webhooks.md', text, why: 'One subject.' }] };
  const standIn = await startStandIn(({ messages }) =>
    JSON.stringify(messages).includes('tool_result') ? 'done' : { tool: 'StructuredOutput', input },
  );
  const app = await start({ files: UNTIDY, env: standInEnv(standIn.url) }, (place) => ['--claude', claudeFor(place)]);
  await app.visit('/inventory', { project: app.cwd, view: 'tidy' });
  await page.getByRole('button', { name: 'Ask Claude to tidy' }).click();
  await expect(page.getByRole('dialog')).toContainText('tokens go out in 1 request');
  expect(standIn.requests).toEqual([]);
  await confirm(page, 'Send to Claude');
  await page.getByRole('button', { name: /Needs a close look.*webhooks\.md/ }).click({ timeout: 90_000 });
  standIn.close();
  await expect(page.locator('main')).toContainText(/The text drops.*Negation never/i);
  await expect(page.getByRole('button', { name: 'Apply', exact: true })).toBeDisabled();
  await expectAccessible(page, 'tidy-claude');
});
