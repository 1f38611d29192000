import { expect, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { lines, linked, memory, note } from '../support/memory';

/** An index that links 270 notes, the last 70 of them past the cut. */
const CUT = linked(Object.fromEntries(Array.from({ length: 270 }, (_, at) => [`n${at}`, `Fact ${at}.`])));

test('a cut index is one error on the pages, while `counts` still has every finding', async ({ page, start }) => {
  const app = await start({ files: CUT });
  await app.visit('/');
  await expect(page.getByRole('link', { name: 'Errors 1', exact: true })).toBeVisible();
  for (const place of [page.locator('main'), page.getByRole('navigation', { name: 'Memoscope' })])
    await expect(place.getByTitle('1 error', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Errors 1' }).click();
  await expect(page.getByRole('radio', { name: '1 error', exact: true })).toBeChecked();
  expect((await app.api('projects')).totals).toMatchObject({ counts: { error: 71 }, problems: { error: 1 } });
  expect(await app.api('audit')).toMatchObject({ counts: { error: 71 }, problems: { error: 1 } });
});

test('the File page of a cut index lists the lost links first, and every link on request', async ({ page, start }) => {
  const app = await start({ files: CUT });
  await app.visit('/file', { project: app.cwd, path: app.at(`${MEMORY}/MEMORY.md`) });
  const card = page.locator('section', { has: page.getByRole('heading', { name: 'Links to' }) });
  const links = card.getByRole('listitem');
  await expect(links.filter({ hasText: 'Past the cut' })).toHaveCount(70);
  await expect(links.first()).toContainText('n200.md');
  await card.getByRole('button', { name: /more/ }).click();
  await expect(links).toHaveCount(270);
});

test('a file of unknown age does not sort as the freshest', async ({ page, start }) => {
  const dated = (name: string, days: number) =>
    note(name, undefined, `type: project\nmodified: ${new Date(Date.now() - days * 86_400_000).toISOString()}`);
  // Files written at one moment look copied, so the one without a date of its own has no known age.
  const app = await start({
    files: memory({ 'fresh.md': dated('fresh', 1), 'older.md': dated('older', 20), 'undated.md': note('undated') }),
  });
  await app.visit('/inventory', { project: app.cwd, type: 'project' });
  await expect(page.getByRole('row', { name: /undated/ })).toContainText('Age unknown');
  const names = page.locator('main [data-row]');
  await expect(names.last()).toHaveText('fresh.md');
  await page.getByRole('button', { name: 'Staleness' }).click();
  await expect(names).toHaveText(['fresh.md', 'older.md', 'undated.md']);
  await page.getByRole('button', { name: 'Age', exact: true }).click();
  await expect(names).toHaveText(['older.md', 'fresh.md', 'undated.md']);
  await page.getByRole('button', { name: 'Age', exact: true }).click();
  await expect(names).toHaveText(['fresh.md', 'older.md', 'undated.md']);
});

test('dismissing the last card of Audit’s last page leads to the page before', async ({ page, start }) => {
  const names = lines(31, (at) => `p${at}`)
    .trim()
    .split('\n');
  const app = await start({
    files: {
      'home/.claude.json': { json: { projects: Object.fromEntries(names.map((name) => [`{root}/${name}`, {}])) } },
      ...Object.fromEntries(names.map((name) => [`${name}/CLAUDE.md`, '@docs/gone.md\n'])),
    },
  });
  await app.visit('/audit');
  await expect(page.getByRole('radio', { name: 'To fix 31' })).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();
  const cards = page.locator('[data-rule]');
  await expect(cards).toHaveCount(1);
  await cards.getByRole('button', { name: 'Dismiss' }).click();
  await expect(cards).toHaveCount(30);
  await expect(page.getByRole('button', { name: 'Previous' })).toHaveCount(0);
});

test('a reload finds a new nested CLAUDE.md, on a project’s page and on one of all', async ({ page, start }) => {
  const app = await start({ files: { 'app/CLAUDE.md': 'Rules.\n', 'app/src/deep/a.ts': '', 'app/lib/deep/b.ts': '' } });
  for (const [folder, query] of [
    ['src', { project: app.cwd }],
    ['lib', {}],
  ] as const) {
    await app.visit('/inventory', query);
    await expect(page.getByRole('link', { name: 'CLAUDE.md', exact: true })).toBeVisible();
    // Opening a project looks at its tree too, and that look must be over before the file comes.
    await app.api('refresh', {});
    app.write(`app/${folder}/deep/CLAUDE.md`, 'Nested rules.\n');
    await page.reload();
    await expect(page.locator('main [data-row]', { hasText: `${folder}/deep/CLAUDE.md` })).toBeVisible();
  }
});

test('Back returns to the rows that Inventory was left at', async ({ page, start }) => {
  const app = await start({ files: CUT });
  await app.visit('/inventory', { project: app.cwd, sort: 'name' });
  await page.getByRole('table').evaluate((table) => table.parentElement?.scrollTo({ top: 1e9 }));
  const last = page.getByRole('link', { name: 'n269.md' });
  await last.click();
  await expect(page).toHaveURL(/\/file/);
  await expect(page.getByText('Fact 269.')).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
});
