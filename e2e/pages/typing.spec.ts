// A stand-in for an input method: Chromium is sent its composition events, without waiting for the page in between.
import { expect, expectAccessible, test } from '../support/dashboard';
import { linked } from '../support/memory';

const SYLLABLES = ['ㅂ배', 'ㅍ포', ' ', 'ㅌ테', 'ㅅ스', 'ㅌ트'];
const files = linked({ 배포: '배포 테스트는 금요일에 하지 않는다.', 캐시: '캐시는 하루 동안 유지한다.' });

async function compose(input, pause: number) {
  const sent = [];
  const send = async (method, values) => {
    sent.push(input.send(method, values));
    await new Promise((resolve) => setTimeout(resolve, pause));
  };
  for (const steps of SYLLABLES) {
    for (const text of steps.trim())
      await send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await send('Input.insertText', { text: steps.slice(-1) });
  }
  await Promise.all(sent);
}

test('every field that follows the address keeps what is typed, at any speed', async ({ page, start }) => {
  const app = await start({ files });
  const input = await page.context().newCDPSession(page);
  await input.send('Emulation.setCPUThrottlingRate', { rate: 3 });
  for (const [path, query, fields] of [
    ['/inventory', {}, 'input[type=search]'],
    ['/inventory', { view: 'links' }, 'input[type=search]'],
    ['/layers', {}, 'input[list]'],
    ['/diff', { mode: 'projects' }, 'input[list]'],
  ]) {
    await app.visit(path, { project: app.cwd, ...query });
    await expect(page.locator(fields).first()).toBeVisible();
    for (const field of await page.locator(fields).all()) {
      for (const pause of [0, 10, 30]) {
        await field.fill('');
        await compose(input, pause);
        await page.keyboard.type(' quick-aaa', { delay: pause });
        expect(await field.inputValue(), `${path} at ${pause} ms`).toBe('배포 테스트 quick-aaa');
      }
      await field.press('Enter');
      await expect.poll(() => [...new URL(page.url()).searchParams.values()].join()).toContain('배포 테스트 quick-aaa');
      await field.fill('');
    }
  }
});

test('the search box follows Back, and words that no file holds together give the closest', async ({ page, start }) => {
  const app = await start({ files });
  await app.visit('/inventory', { project: app.cwd });
  const box = page.getByRole('searchbox');
  await box.fill('금요일 배포 이유');
  await expect(page.getByRole('link', { name: '배포.md' })).toBeVisible();
  await expect(page.getByText('Closest files')).toBeVisible();
  await expectAccessible(page, 'search-closest');
  await page.getByRole('navigation').getByRole('link', { name: 'Inventory' }).first().click();
  await expect(box).toHaveValue('');
  await page.goBack();
  await expect(box).toHaveValue('금요일 배포 이유');
});
