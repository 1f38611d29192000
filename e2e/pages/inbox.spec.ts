import fs from 'node:fs';
import { converse } from '../support/claude';
import { runCli } from '../support/cli';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { COMMIT_SUBJECT, outdate, PASSWORD, refreshed } from '../support/hooks';
import { MEMORY } from '../support/layout';

const rowsOf = (page) => page.locator('[data-inbox] [data-row]');

/** Presses a key once the open change has been in view for long enough. */
async function press(page, key) {
  await expect(page.locator(`[aria-keyshortcuts=${key}]`)).toBeEnabled();
  await page.keyboard.press(key.toLowerCase());
}

test('the real Claude Code is guarded and told, and its writes are kept and rejected', async ({ page, start }) => {
  test.setTimeout(120_000);
  const app = await start({});
  await app.running.server.stop();
  // The files that the story begins with are no news.
  for (const name of fs.readdirSync(app.dataDir))
    if (name !== 'token.json') fs.rmSync(`${app.dataDir}/${name}`, { recursive: true });
  const commit = outdate(app).slice(0, 12);
  const note = (name) => app.at(`${MEMORY}/${name}`);
  const index = app.read(`${MEMORY}/MEMORY.md`);
  expect((await runCli(app, ['connect', '--yes'])).code).toBe(0);
  await refreshed(app);

  const write = (name, content) => ({ tool: 'Write', input: { file_path: note(name), content } });
  const read = (name) => ({ tool: 'Read', input: { file_path: note(name) } });
  const entries = ['- [배포](deploy.md) — 금요일에는 배포하지 않는다\n', '- [Tabs](tabs.md) — indent with tabs\n'];
  const requests = await converse(app, [
    write('deploy.md', '금요일에는 배포하지 않는다.\n'),
    write('tabs.md', 'Indent with tabs.\n'),
    read('MEMORY.md'),
    write('MEMORY.md', index + entries.join('')),
    write('database.md', `password: ${PASSWORD}\n`),
    read('payments.md'),
  ]);
  const [first, last] = [requests[0], requests.at(-1)].map((request) => JSON.stringify(request.messages));
  expect(first).toContain(`CLAUDE.md:3: \`src/pay.ts\` is now \`src/billing.ts\` (commit ${commit})`);
  expect(last).toContain(`\`addToCart\` was removed in commit ${commit}`);
  expect(last).toMatch(/Memoscope[^"]*pointer/);
  // Claude Code lists the last commits itself.
  expect(last.replace(/Recent commits:.*?Begin/, '')).not.toContain(COMMIT_SUBJECT);
  expect(fs.existsSync(note('database.md'))).toBe(false);
  await refreshed(app);

  await app.restart();
  await app.visit('/changes', { project: app.cwd });
  await expect(rowsOf(page)).toHaveText([/tabs\.md.*index line.*Claude/, /deploy\.md.*index line.*Claude/]);
  await expect(page.locator('[data-inbox]')).toContainText('a private question');
  await expect(page.getByRole('navigation', { name: 'Memoscope' })).toContainText('2 changes wait');
  await press(page, 'R');
  await expect(rowsOf(page)).toHaveCount(1);
  expect([fs.existsSync(note('tabs.md')), app.read(`${MEMORY}/MEMORY.md`)]).toEqual([false, index + entries[0]]);
  await press(page, 'Y');
  await expect(page.locator('main')).toContainText('No change waits.');
  expect(app.read(`${MEMORY}/deploy.md`)).toBe('금요일에는 배포하지 않는다.\n');

  await app.visit('/settings', { section: 'connection' });
  await expect(page.locator('main time')).toBeVisible();
  await expectAccessible(page, 'connection');
  await page.getByRole('button', { name: 'Disconnect' }).click();
  await confirm(page, 'Disconnect');
  expect(fs.existsSync(app.at('home/.claude/settings.json'))).toBe(false);
});

test('one hunk is rejected and the rest is kept, and both can be undone', async ({ page, start }) => {
  const text = (first, last) => `${first}\n${'같은 줄\n'.repeat(8)}${last}\n`;
  const app = await start({ files: { [`${MEMORY}/a.md`]: text('One', 'Two') } });
  await app.visit('/changes');
  await expect(page.locator('main')).toContainText('First seen');
  app.write(`${MEMORY}/a.md`, text('하나', '둘'));
  const hunks = page.locator('[data-hunk]');
  await hunks.last().getByRole('button', { name: 'Reject this part' }).click();
  await expect(hunks).toHaveCount(1);
  expect(app.read(`${MEMORY}/a.md`)).toBe(text('하나', 'Two'));
  await press(page, 'Y');
  await expect(rowsOf(page)).toHaveCount(0);
  const toasts = page.getByRole('region', { name: 'Notification' }).getByRole('listitem');
  await toasts.filter({ hasText: 'Kept' }).getByRole('button', { name: 'Undo' }).click();
  await expect(rowsOf(page)).toHaveCount(1);
  await toasts.filter({ hasText: 'Reject' }).getByRole('button', { name: 'Undo' }).click();
  await confirm(page, 'Undo');
  await expect(hunks).toHaveCount(2);

  await press(page, 'Y');
  await page.getByRole('button', { name: 'Take back' }).first().click();
  await confirm(page, 'Take back');
  expect(app.read(`${MEMORY}/a.md`)).toBe(text('One', 'Two'));
});

test('the demo has changes that wait, each with its message and what it caused', async ({ page, start }) => {
  const app = await start('demo');
  await app.visit('/');
  await expect(rowsOf(page)).toHaveCount(3);
  await rowsOf(page).first().click();
  const inbox = page.locator('[data-inbox]');
  await expect(inbox).toContainText('Note down how you got in.');
  await expect(inbox).toContainText('past the cut');
  await expect(inbox).toContainText('•••');
  await expectAccessible(page, 'inbox');
  await page.getByRole('button', { name: 'Keep all' }).click();
  await expect(inbox).toHaveCount(0);
});

/** Two clicks of one double click, with `between` awaited while the page moves under the pointer. */
async function slowDoubleClick(page, control, between) {
  await control.click();
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.waitForTimeout(500);
}

test('a double click decides one row, in the inbox and in the audit', async ({ page, start }) => {
  const text = (word) => [1, 2, 3].map((at) => `${word} ${at}\n${'같은 줄\n'.repeat(5)}`).join('');
  const links = ['x', 'y', 'z'].map((name) => `- [${name}](${name}.md)\n`).join('');
  const app = await start({
    files: { [`${MEMORY}/a.md`]: `같은 줄\n같은 줄\n${text('전')}`, [`${MEMORY}/MEMORY.md`]: links },
  });
  await app.visit('/changes');
  await expect(page.locator('main')).toContainText('First seen');
  app.write(`${MEMORY}/a.md`, `같은 줄\n같은 줄\n${text('후')}`);
  const keep = page.getByRole('button', { name: 'Keep this part' });
  await slowDoubleClick(page, keep.first(), async () => {
    await expect(keep).toHaveCount(2);
    await expect(keep.first()).toBeEnabled();
  });
  await expect(keep).toHaveCount(2);

  await app.visit('/audit', { project: app.cwd });
  const dismiss = page.locator('[data-rule=dead-index-link] [data-row]').getByRole('button', { name: 'Dismiss' });
  await slowDoubleClick(page, dismiss.first(), () => expect(dismiss).toHaveCount(2));
  await expect(dismiss).toHaveCount(2);
});

test('a clean-up names the line that lost its negation, and one note returns with its entry', async ({
  page,
  start,
}) => {
  const rule = '업무 시간에는 공용 데이터베이스에 마이그레이션을 실행하지 않는다.\n';
  const backUp = '백업은 매일 새벽에 만든다.\n';
  const [kept, index] = ['- [배포](a.md)\n', '- [배포](a.md)\n- [디비](b.md)\n'];
  const app = await start({
    files: {
      [`${MEMORY}/a.md`]: '화요일에 배포한다.\n',
      [`${MEMORY}/b.md`]: rule + backUp,
      [`${MEMORY}/MEMORY.md`]: index,
    },
  });
  await app.visit('/changes');
  await expect(page.locator('main')).toContainText('First seen');
  app.write(`${MEMORY}/a.md`, `화요일에 배포한다.\n${rule.replace('하지 않는다', '한다')}${backUp}`);
  app.write(`${MEMORY}/MEMORY.md`, kept);
  fs.rmSync(app.at(`${MEMORY}/b.md`));
  await expect(page.locator('[data-inbox]')).toContainText(`b.md: ${rule.trim()}`);
  await expectAccessible(page, 'clean-up');
  await page.locator('[data-hunk]', { hasText: '않는다' }).getByRole('button', { name: 'Reject this part' }).click();
  await expect.poll(() => app.read(`${MEMORY}/MEMORY.md`)).toBe(index);
});
