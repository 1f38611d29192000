import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { bytesIn, memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { suggestionsFor } from './suggest';

const note = (type: string, description: string, body: string) =>
  `---\ndescription: ${description}\ntype: ${type}\n---\n\n${body}\n`;

/** A project with these notes, of which the index lists all but `unlisted`. */
function project(notes: Record<string, string>, files: Record<string, string> = {}, unlisted = '') {
  const index = Object.keys(notes).flatMap((name) => (name === unlisted ? [] : `- [${name}](${name})\n`));
  const app = editing({ files: { ...memory({ ...notes, 'MEMORY.md': index.join('') }), ...files } });
  const steps = () => suggestionsFor(app.workspace, app.workspace.project(app.project));
  return { ...app, steps, reasons: async () => (await steps()).map(({ reason }) => reason.id.split('.').at(-1)) };
}

test.each([
  ['finished', 'Search page redesign — done', 'The page has its filters.'],
  ['finished', '검색 화면 개편 완료', '필터를 붙였다.'],
  ['finished', '検索画面の改修が完了', 'フィルターを付けた。'],
  ['finished', '搜索页面改版已完成', '加上了筛选。'],
  ['finished', 'Der Umbau der Suche ist erledigt', 'Die Seite hat jetzt auch die Filter und ist schnell.'],
  ['finished', 'El rediseño de la búsqueda está terminado', 'La página ya tiene los filtros para las listas.'],
  ['finished', 'La refonte de la recherche est terminée', 'La page est en ligne avec les filtres.'],
  ['superseded', 'SUPERSEDED by the new queue', 'Jobs ran in cron.'],
  ['log', 'What we did', '# Session 2026-03-04\n\nMoved the filters.'],
  ['log', '논의한 내용', '# 회의 2026-03-04\n\n필터를 옮기기로 했다.'],
  ['finished', 'Plan for the search page', '## Status: COMPLETE (2026-03-04)\n\n- [ ] Add the filters'],
  ['finished', '검색 화면 계획', '**상태: 완료.** 필터를 붙였다.'],
  [undefined, 'The search page', 'Status: done. The export is still pending.'],
  [undefined, 'The search page', 'Completed orders have their own filter.'],
  [undefined, 'Search page done, export pending', 'The page has its filters.'],
  [undefined, '검색 화면 완료, 서버 응답 대기', '필터를 붙였다.'],
  [undefined, 'Resizing is done by the worker', 'It takes a second.'],
  [undefined, 'Session handling', '# Session handling\n\nA cookie holds the id.'],
])('%s: %s', async (reason, description, body) => {
  expect((await project({ 'a.md': note('project', description, body) }).reasons())[0]).toBe(reason);
});

test('a lesson stays, and an account of a day that the index has dropped goes', async () => {
  expect(
    await project({ 'a.md': note('feedback', 'Cache bug resolved', 'Clear it on logout.') }, {}, 'a.md').reasons(),
  ).toEqual([]);
  const notes = { 'a.md': note('project', 'Open requests on 2026-03-04', 'Three of them.'), 'b.md': 'Other.' };
  expect(await project(notes).reasons()).toEqual([]);
  expect(await project(notes, {}, 'a.md').reasons()).toEqual(['overtaken']);
});

test('a note that an import says already comes with that passage, but not one that says otherwise', async () => {
  const order = 'Run the database migrations before restarting the 12 queue workers on staging.';
  const steps = (text: string) =>
    project(
      { 'a.md': note('feedback', 'Order', text) },
      { 'app/CLAUDE.md': '@docs/a.md\n', 'app/docs/a.md': `- Use tabs.\n- ${order}\n` },
    ).steps();
  expect(await steps(order)).toMatchObject([
    { action: 'archive', proof: [{ path: expect.stringMatching(/docs.a\.md$/), line: 2 }] },
  ]);
  for (const other of [order.replace('Run', 'Never run'), order.replace('12', '30')])
    expect((await steps(other)).filter(({ action }) => action === 'archive')).toEqual([]);
});

test('a line that points to a note, or has only one of its parts, does not say it already', async () => {
  const order = 'Run the database migrations before restarting the queue workers on staging.';
  const reasons = (body: string, line: string) =>
    project({ 'a.md': note('project', 'Standards', body) }, { 'app/CLAUDE.md': `- ${line}\n` }).reasons();
  expect(await reasons(order, order)).toEqual(['said']);
  expect(await reasons(order, `${order} See a.md.`)).toEqual([]);
  expect(await reasons(`## Deploys\n\n${order}\n\n## Fonts\n\nHeadings are bold.`, order)).toEqual([]);
});

test('a long passage that allows what a note forbids does not say it already', async () => {
  const order = 'run the database migrations before restarting the queue workers on staging during office hours';
  const more =
    'Afterwards compare dashboards, notify support, write release notes, refresh translations, purge caches.';
  const files = { 'app/CLAUDE.md': `- Please ${order}. ${more} Then inspect billing.\n` };
  const reasons = (start: string) =>
    project({ 'a.md': note('project', 'Order', `${start} ${order}.`) }, files).reasons();
  expect([await reasons('Please'), await reasons('Never')]).toEqual([['said'], []]);
});

test.each([
  ['Always squash commits before merging a branch.', 'Never squash commits before merging a branch.'],
  ['Use pnpm for installing packages in scripts.', 'Use npm for installing packages in scripts.'],
  ['The user prefers tabs in source files.', 'The user prefers spaces in source files.'],
  ['Prefer tabs for indenting source files.', 'Prefer spaces for indenting source files.'],
  ['브랜치를 합치기 전에 커밋을 항상 정리한다.', '브랜치를 합치기 전에 커밋을 정리하지 않는다.'],
])('a merge says that its notes disagree: %s', async (one, other) => {
  const app = project({ 'a.md': note('feedback', one, one), 'b.md': note('feedback', other, other) });
  expect(await app.reasons()).toEqual(['opposite']);
  expect((await app.get('tidy/steps', { project: app.project })).body.steps).toMatchObject([{ disagrees: true }]);
});

const MANY = {
  'project_invoice_pdf.md': note(
    'project',
    'Invoice PDF fonts',
    'The invoice PDF embeds its fonts through the renderer.',
  ),
  'project_invoice_tax.md': note(
    'project',
    'Invoice PDF tax rows',
    'The renderer gives the invoice PDF one row a tax rate.',
  ),
  'feedback_chart_axes.md': note('feedback', 'Chart axes start at zero', 'In `BarChart`, chart axes start at zero.'),
  'feedback_chart_colours.md': note(
    'feedback',
    'Chart colours and axes',
    'Chart colours of `LineChart` axes come from the theme.',
  ),
  'feedback_push.md': note('feedback', 'Pushing', 'Never force a push.\n\n**Why:** it lost a day of work.'),
  'release.md': note(
    'project',
    'How to release',
    '1. `make clean`\n2. `make dist`\n3. Read the diff\n4. `make upload`',
  ),
  'feedback_admin.md': note('feedback', 'Signing in', 'Always sign in with password: Xk2pq9Lm77'),
  'user_role.md': note('user', 'A nurse', 'Always works at night.'),
};
const TREE = { 'app/CLAUDE.md': '# App\n', 'app/src/charts/BarChart.tsx': '', 'app/src/charts/LineChart.tsx': '' };

test('notes are merged and promoted, all in one plan, but no secret and nothing about the user is', async () => {
  const app = project(MANY, TREE);
  const steps = await app.steps();
  expect(steps.map(({ to, paths, form, notes }) => [to, paths ?? form, notes.length])).toEqual([
    [app.at('app/.claude/rules/chart.md'), ['src/charts/**'], 2],
    [app.inMemory('project_invoice.md'), undefined, 2],
    [app.at('app/CLAUDE.md'), 'line', 1],
    [app.at('app/.claude/skills/release/SKILL.md'), undefined, 1],
  ]);
  await app.tryOut({ kind: 'tidy', steps: steps.map(({ proof, ...step }) => step) }, async () =>
    expect(await app.steps()).toEqual([]),
  );
});

test('no CLAUDE.md is made for a line, and a note that a command names stays as it is', async () => {
  const app = project(MANY, { 'app/AGENTS.md': 'Be brief.', 'app/.claude/commands/ship.md': 'Follow `release.md`.' });
  expect(await app.reasons()).toEqual(['subject', 'subject']);
});

test('the command suggests, previews and applies, and changes files only with --from and --yes', async () => {
  const app = project(MANY, TREE);
  app.write('steps.json', `\uFEFF${(await runCli(app, ['tidy', '--json'])).stdout}`);
  app.write('comma.json', '{"steps": [\n{"action": "archive",}\n]}');
  const before = bytesIn(app);
  expect((await runCli(app, ['tidy', '--yes'])).code).toBe(2);
  expect((await runCli(app, ['tidy', '--from', app.at('comma.json')])).stderr).toMatch(/Line 2 of .*not valid JSON/);
  expect((await runCli(app, ['tidy', '--from', app.at('steps.json')])).stdout).toContain(
    'drops:\n  **Why:** it lost a day',
  );
  expect(bytesIn(app)).toEqual(before);
  await runCli(app, ['tidy', '--from', app.at('steps.json'), '--yes']);
  expect(app.read('app/CLAUDE.md')).toBe('# App\n\n- Never force a push.\n');
});

test('a note with a secret is left out of a merge, which would copy it', async () => {
  const tax = `${MANY['project_invoice_tax.md']}\npassword: Xk2pq9Lm77\n`;
  const merged = async (notes) => JSON.stringify(await project(notes).steps()).includes('project_invoice_tax.md');
  expect([await merged(MANY), await merged({ ...MANY, 'project_invoice_tax.md': tax })]).toEqual([true, false]);
});

const merges = async (notes, files = {}) =>
  (await project(notes, files).steps()).map(({ to, notes }) => `${notes.length} ${to?.replace(/.*[\\/]/, '')}`);

test('a word of two letters can be a subject, and "never" cannot', async () => {
  const notes = {
    'feedback_ui_tables.md': note('feedback', 'UI tables', 'Align numbers right in the UI.'),
    'feedback_ui_labels.md': note('feedback', 'UI labels', 'The UI shows display names.'),
    'feedback_never_rebase.md': note('feedback', 'Shared branches', 'Merge them instead.'),
    'feedback_never_mock.md': note('feedback', 'Real database', 'Tests get their own schema.'),
  };
  expect(await merges(notes)).toEqual(['2 feedback_ui.md']);
});

test('what all notes of a folder have in common is no subject', async () => {
  const topics = ['fonts', 'billing', 'search', 'uploads', 'locales', 'backups'];
  const notes = topics.map((topic) => [
    `shop_${topic}.md`,
    note('project', topic, `The shop team decided on ${topic}.`),
  ]);
  expect(await merges(Object.fromEntries(notes))).toEqual([]);
});

test('orders to run a script are not scoped to the folder of scripts', async () => {
  const notes = {
    'feedback_deploy_script.md': note(
      'feedback',
      'Deploys',
      'Deploy with `scripts/deploy.sh`, which also tags the release.',
    ),
    'feedback_deploy_check.md': note('feedback', 'Before a deploy', 'Run `scripts/check.sh` before a deploy.'),
    'fonts.md': note('project', 'Fonts', 'Headings are bold.'),
  };
  const files = { 'app/scripts/deploy.sh': '', 'app/scripts/check.sh': '' };
  expect(await merges(notes, files)).toEqual(['2 feedback_deploy.md']);
});
