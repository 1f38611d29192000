import fs from 'node:fs';
import { confirm, expect, expectAccessible, test } from '../support/dashboard';
import { append } from '../support/editor';
import { MEMORY } from '../support/layout';
import { linked } from '../support/memory';

test('the queue of all projects is decided from Home, with Back, undo and a restart on the way', async ({
  page,
  start,
}) => {
  const notes = linked({ a: '2020년 1월 1일에 출시할 예정이다.', b: 'B.', c: 'C.', d: 'D.' });
  const app = await start({ files: { ...notes, 'other/CLAUDE.md': 'Other.' } });
  const untouched = app.read(`${MEMORY}/a.md`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const at = async (name, done) => {
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(page.getByText(`${done} of 5 reviewed`)).toBeVisible();
    await expect(button('Skip')).toBeEnabled();
  };
  await app.visit('/');
  await button('Add a folder').click();
  await page.getByRole('dialog').getByRole('textbox').fill(app.at('other'));
  await page.keyboard.press('Enter');
  await page.waitForURL(/other/);
  await app.visit('/');
  await page.getByRole('link', { name: 'Open the queue' }).click();
  await button('Start a review').click();
  await at('a.md', 0);
  await expect(button('Finish the review')).toBeDisabled();

  await button('Still true').dblclick({ delay: 150 });
  await at('b.md', 1);
  expect((await app.api('audit?rule=expired-plan')).findings).toEqual([]);
  await button('Back').click();
  await expectAccessible(page, 'review-back');
  await button('Take it back').click();
  await at('a.md', 0);
  await page.keyboard.press('t');
  await at('b.md', 1);
  await page.keyboard.press('c');
  await page.getByLabel('What holds now').fill('이제는 다르다.');
  await confirm(page, 'Apply');
  await at('c.md', 2);
  await app.restart();
  await page.reload();
  await at('c.md', 2);
  await page.keyboard.press('a');
  await at('d.md', 3);
  await page.keyboard.press('b');
  await button('Take it back').click();
  await confirm(page, 'Undo');
  await at('c.md', 2);
  await page.keyboard.press('s');
  await at('d.md', 3);
  await page.keyboard.press('a');
  await at('CLAUDE.md', 4);
  await page.keyboard.press('e');
  await append(page, ' Edited.');
  await button('Save').click();
  await expect(page.getByText('You have seen the whole queue')).toBeVisible();
  await button('Finish the review').click();
  await expect(page.getByText('What the review changed')).toBeVisible();
  await expectAccessible(page, 'review-summary');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export as Markdown').click()]);
  expect(fs.readFileSync(await download.path(), 'utf8')).toMatch(
    /\| Index lines \| 4 \| 3 \|[\s\S]*Edited: 1\n.*\n- Archived: 1[\s\S]*\+.*이제는 다르다/,
  );
  expect(app.read(`${MEMORY}/a.md`)).toBe(untouched);

  await button('Start a review').click();
  await button('Discard').click();
  await confirm(page, 'Discard');
  await expect(page.getByText('The last review')).toBeVisible();
  app.write(`${MEMORY}/c.md`, 'changed');
  await app.visit('/');
  await expect(page.getByText(/1 file changed/)).toBeVisible();
  await expect(page.getByText(/Next review on/)).toHaveCount(2);
});

test('a review of every note shows each one’s entry, and strikes and mends lines in place', async ({ page, start }) => {
  const app = await start({ files: linked({ a: '틀린 줄\npassword: Tr0ub4dor-9xQ\n남는 줄' }) });
  const before = app.read(`${MEMORY}/a.md`);
  const line = before.split('\n').indexOf('틀린 줄') + 1;
  await app.visit('/review', { project: app.at('app'), limit: 'all' });
  await page.getByRole('button', { name: 'Start a review' }).click();
  await expect(page.getByText('a — about a')).toBeVisible();
  await page.getByRole('button', { name: `Strike out line ${line}` }).click();
  await expect(page.getByText('Your decision on a.md: Edited.')).toBeVisible();
  await page.getByRole('button', { name: `Mend line ${line}`, exact: true }).click();
  await expectAccessible(page, 'review-mend');
  await page.getByRole('textbox').press('End');
  await page.keyboard.type(' (old)');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.read(`${MEMORY}/a.md`)).toBe(before.replace('틀린 줄\n', '').replace('9xQ', '9xQ (old)'));
});
