import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

const rules = (indent: string, tool = 'Claude') =>
  `# App\n\n- ${tool} runs the linter.\n- Weigh in grams.\n- Deploy from main.\n- Indent with ${indent}.\n`;
const both = (claude: string, agents: string) => ({ 'CLAUDE.md': claude, 'AGENTS.md': agents });

/** The findings after these commits, with `files` changed but not committed. */
async function after(commits: Record<string, string>[], files = {}) {
  const app = await audit('diverged-copy', {}, { git: [['app', 'init']] });
  for (const [at, changed] of [...commits, files].entries()) {
    for (const [name, text] of Object.entries(changed)) app.write(`app/${name}`, text);
    if (at === commits.length) break;
    app.git('app', ['add', '.']);
    app.git('app', ['commit', '-m', 'work']);
  }
  await app.post('refresh', {});
  const shadowed = (await app.get('audit', { rule: 'agents-md-shadowed' })).body.findings;
  return { ...app, findings: await app.find(), shadowed };
}

test('the copy that was left behind is named with the other, and no import is offered', async () => {
  const app = await after([both(rules('tabs'), rules('tabs', 'Codex')), { 'CLAUDE.md': rules('spaces') }]);
  const commit = app.git('app', ['rev-parse', 'HEAD']).trim();
  expect(app.findings).toMatchObject([
    {
      level: 'warning',
      path: app.at('app/AGENTS.md'),
      line: 6,
      related: [{ path: app.at('app/CLAUDE.md'), line: 6 }],
      offers: ['compare-copy', 'edit'],
      data: { evidence: { commit, was: '- Indent with tabs.', now: '- Indent with spaces.' } },
    },
  ]);
  expect(app.shadowed).toEqual([]);
});

test('CLAUDE.md can be the one that lags, and the change need not be committed', async () => {
  const app = await after([both(rules('tabs'), rules('tabs'))], { 'AGENTS.md': rules('spaces') });
  expect(app.findings).toMatchObject([{ level: 'warning', path: app.at('app/CLAUDE.md') }]);
});

test.each([
  ['both were changed', both(rules('spaces'), rules('spaces'))],
  ['one now imports the other', { 'CLAUDE.md': '@AGENTS.md\n\n- Be brief.\n- Ask first.\n' }],
  ['one now points at the other', { 'AGENTS.md': 'Read CLAUDE.md.\nIt has the rules.\n' }],
  ['both were rewritten', both('- One.\n- Two.\n', '- Three.\n- Four.\n')],
])('no copy is outdated where %s', async (_, change) => {
  expect((await after([both(rules('tabs'), rules('tabs')), change])).findings).toEqual([]);
});

test('without a history it is a hint, and the shadowed file is compared, not imported', async () => {
  const app = await after([], both(rules('spaces'), rules('tabs')));
  expect(app.findings).toMatchObject([{ level: 'note' }]);
  expect(app.shadowed).toMatchObject([{ offers: ['compare-copy'] }]);
});
