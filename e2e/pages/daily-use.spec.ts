import { expect, expectAccessible, test } from '../support/dashboard';

const PROJECT_PAGES = [
  'layers',
  'context',
  'inventory',
  'audit',
  'review',
  'history',
  'diff',
  'map',
  'evidence',
  'ask',
  'settings',
];
const notes = 'home/.claude/projects/{slug}-home-work-storefront/memory';

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('every page is Korean, and passes axe in both themes', async ({ page, start }) => {
    test.slow();
    const app = await start('demo');
    const project = app.cwd;
    const visits = [
      ...['/', '/inventory', '/audit', '/changes'].map((path) => [path, {}]),
      ['/settings', { section: 'audit' }],
      ...PROJECT_PAGES.map((name) => [`/${name}`, { project }]),
      ...['/file', '/edit'].flatMap((path) =>
        ['MEMORY.md', 'project_shipping-fee.md'].map((name) => [path, { project, path: app.at(`${notes}/${name}`) }]),
      ),
    ];
    for (const [at, [path, query]] of visits.entries()) {
      await app.visit(path, query);
      await expect(page.getByRole('navigation').first()).toContainText('홈');
      await expectAccessible(page, `${at}${path.replaceAll('/', '-')}`);
    }
  });

  test('the language can be switched, and stays so', async ({ page, start }) => {
    const app = await start('demo');
    await app.visit('/layers', { project: app.cwd });
    for (const term of [
      '관리형 정책',
      '사용자 메모리',
      '프로젝트 메모리',
      '프로젝트 규칙',
      '로컬 메모리',
      '자동 메모리',
    ])
      await expect(page.getByRole('heading', { name: term })).toBeVisible();
    await page.getByRole('button', { name: '한국어' }).click();
    await page.getByText('English').click();
    await expect(page.getByText('Loads at the start of every conversation.').first()).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Managed policy' })).toBeVisible();
  });
});

test('no page scrolls sideways at 768 px', async ({ page, start }) => {
  await page.setViewportSize({ width: 768, height: 900 });
  const app = await start('demo');
  for (const name of ['', ...PROJECT_PAGES]) {
    await app.visit(`/${name}`, name ? { project: app.cwd } : {});
    await expect(page.locator('h1')).toBeAttached();
    await expect(page.locator('[data-loading]')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(768);
  }
});

test('the palette finds text, j and k walk a list, and ? lists the keys', async ({ page, start }) => {
  const app = await start('demo');
  await app.visit('/inventory', { project: app.cwd, sort: 'name' });
  const rows = page.locator('main [data-row]');
  await expect(rows.nth(2)).toBeVisible();
  for (const key of 'jjjk') await page.keyboard.press(key);
  await expect(rows.nth(1)).toBeFocused();

  await page.keyboard.press('Shift+Slash');
  await expect(page.getByRole('dialog')).toContainText('Next or previous row');
  await expectAccessible(page, 'shortcuts');
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('당직자'.normalize('NFD'));
  await expect(page.getByRole('option', { name: /friday-deploys/, selected: true })).toBeVisible();
  await expectAccessible(page, 'palette');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/file\?.*friday-deploys/);
});
