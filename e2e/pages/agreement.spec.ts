import fs from 'node:fs';
import { expect, expectAccessible, test } from '../support/dashboard';
import { MEMORY } from '../support/layout';
import { lines, linked, memory, note } from '../support/memory';

const rule = (pattern) => `---\npaths: ["${pattern}"]\n---\n버튼은 둥글게.\n`;

test('the start folder goes along from Layers to File and Diff', async ({ page, start }) => {
  const app = await start({
    files: { 'app/CLAUDE.md': '@docs/a.md', 'app/docs/a.md': 'A.', 'app/web/CLAUDE.md': '웹.' },
  });
  const main = page.locator('main');
  await app.visit('/layers', { project: app.cwd, cwd: app.at('app/web') });
  await main.getByRole('link', { name: /web\/ ?CLAUDE\.md/ }).click();
  await expect(main).toContainText('Start folder: web');
  await expect(main).toContainText('Loads at the start');
  await main.getByRole('link', { name: 'Diff', exact: true }).click();
  await expect(main.getByRole('button', { name: /web\/ ?CLAUDE\.md/ })).toContainText('Loaded');
  await expectAccessible(page, 'diff-start');
  await page.getByRole('button', { name: 'Use the project’s folder' }).click();
  await expect(main.getByRole('button', { name: /web\/ ?CLAUDE\.md/ })).toContainText('On demand');
});

test('Layers, File and Diff count the same past a cut', async ({ page, start }) => {
  const index = `---\nname: i\n---\n- [a](a.md)\n${lines(199, (at) => `- line ${at}`)}\n- [a](a.md)\n- [b](b.md)\n`;
  const app = await start({
    files: memory({ 'MEMORY.md': index, 'a.md': note('a'), 'b.md': note('b', '[c](c.md)'), 'c.md': note('c') }),
  });
  const said = new Set();
  for (const address of ['/layers', '/file', '/diff']) {
    await app.visit(address, { project: app.cwd, path: app.at(`${MEMORY}/MEMORY.md`) });
    await expect(page.locator('main')).toContainText('It does not know of 2 notes.');
    said.add((await page.locator('main').innerText()).match(/after line \d+, so \d+ lines are lost/)[0]);
  }
  expect(said.size).toBe(1);
  await expect(page.locator('main')).toContainText('The other 3 red lines');
});

test('Diff compares what loads later, and its left list keeps the focus', async ({ page, start }) => {
  const app = await start({
    files: {
      'home/.claude.json': { json: { projects: { '{root}/twin': {} } } },
      'app/.claude/rules/ui.md': rule('src/ui/**'),
      'twin/.claude/rules/ui.md': rule('web/**'),
      'twin/web/CLAUDE.md': '웹.',
      'app/same/CLAUDE.md': 'Same.',
      'twin/same/CLAUDE.md': 'Same.',
      ...linked({ 배포: '금요일 금지' }),
    },
  });
  await app.visit('/diff', { project: app.cwd, mode: 'projects', otherProject: app.at('twin') });
  const folds = page.locator('main [data-row]').filter({ hasText: '.md' });
  await expect(folds).toHaveText([
    /rules\/ui\.md\+1−1/,
    /web\/CLAUDE\.mdOnly on the right/,
    /배포\.mdOnly on the left/,
  ]);
  await folds.first().click();
  await expect(page.locator('main')).toContainText('paths: src/ui/**');
  await expectAccessible(page, 'diff-projects');
  const left = page.getByRole('group', { name: 'From' }).getByLabel('Project');
  await left.focus();
  await page.keyboard.press('ArrowDown');
  await expect(page).toHaveURL(/[?&]project=[^&]*twin/);
  await expect(left).toBeFocused();
});

test('the joined text starts with the main agent’s index, and folds and alerts are rendered', async ({
  page,
  start,
}) => {
  const app = await start({
    files: {
      'app/CLAUDE.md': '> [!WARNING]\n> 금요일 금지\n\n<details>\n<summary>배포</summary>\n\n- 하나\n\n</details>\n',
      'app/.claude/agents/critic.md': '---\nname: critic\ndescription: d\nmemory: project\n---\nJudge.',
      'app/.claude/agent-memory/critic/MEMORY.md': '- Be brief.',
      'app/.claude/settings.json': { json: { agent: 'critic' } },
    },
  });
  await app.visit('/layers', { project: app.cwd, view: 'text' });
  await expect(page.locator('main pre').first()).toHaveText('- Be brief.');
  await app.visit('/file', { project: app.cwd, path: app.at('app/CLAUDE.md') });
  await expect(page.locator('.prose blockquote p')).toHaveText(['Warning', '금요일 금지']);
  await expect(page.locator('.prose details > summary')).toHaveText('배포');
  await expectAccessible(page, 'file-markup');
});

test('a project that moves while the dashboard is open is matched with its memory', async ({ start }) => {
  const app = await start({
    git: [
      ['shop', 'init', '-q'],
      ['shop', 'commit', '-q', '--allow-empty', '-m', 'Open the shop'],
    ],
    files: {
      'app/CLAUDE.md': 'App.',
      'home/.claude.json': { json: { projects: { '{root}/shop': {} } } },
      'home/.claude/projects/{slug}-shop/memory/MEMORY.md': '- Flour is weighed.\n',
    },
  });
  const owners = async () => (await app.api('audit?rule=stranded-memory')).findings.map(({ data }) => data.belongsTo);
  await app.api(`identity?project=${app.at('shop')}`);
  fs.renameSync(app.at('shop'), app.at('bakery'));
  await expect.poll(owners).toEqual([undefined]);
  app.write('home/.claude.json', JSON.stringify({ projects: { [app.at('shop')]: {}, [app.at('bakery')]: {} } }));
  await expect.poll(owners).toEqual([app.at('bakery')]);
});
