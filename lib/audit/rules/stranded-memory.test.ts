import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { runCli } from '@/e2e/support/cli';
import { linked, note } from '@/e2e/support/memory';

test('a renamed project’s notes are merged in, and a name that is taken overwrites nothing', async () => {
  const old = 'home/.claude/projects/{slug}-old/memory';
  const app = await audit('stranded-memory', {
    'home/.claude.json': { json: { projects: { '{root}/old': {} } } },
    [`${old}/MEMORY.md`]: '- [a](a.md) — theirs\n',
    [`${old}/a.md`]: note('a', 'Theirs.'),
    ...linked({ a: 'Ours.' }),
  });
  expect(app.findings).toMatchObject([{ data: { cause: 'gone', formerPath: app.at('old') } }]);
  await app.mend(
    async () => {
      const { rows } = (await app.get('inventory', { project: app.project, q: 'Theirs.' })).body;
      expect(rows.filter(({ role }) => role === 'topic')).toMatchObject([{ reach: 'before-cut' }]);
      expect(app.readMemory('a.md')).toContain('Ours.');
    },
    { kind: 'mergeStranded', project: app.at('old'), into: app.project },
  );
});

test.each([
  ['{slug}-shop--claude-worktrees-rye', undefined, true],
  ['{slug}-shop-hotfix', '{root}/shop-hotfix', true],
  ['{slug}-old-shop', '{root}/old/shop', true],
  ['-Users-kim-code-shop', undefined, true],
  ['-Users-kim-code-workshop', undefined, false],
  ['{slug}-shopping', '{root}/shopping', false],
])('%s shows in the audit of its likely project', async (slug, former, belongs) => {
  const files = {
    'home/.claude.json': { json: { projects: former ? { [former]: {} } : {} } },
    [`home/.claude/projects/${slug}/memory/MEMORY.md`]: '- Flour is weighed.\n',
    'shop/CLAUDE.md': 'Bake.\n',
  };
  const app = await audit('stranded-memory', files, { cwd: 'shop' });
  const { findings } = (await app.get('audit', { project: app.project, rule: 'stranded-memory' })).body;
  expect(findings.map(({ data }) => data.belongsTo)).toEqual(belongs ? [app.project] : []);
});

test.each([[{}], [{ '{root}/old': {} }]])(
  'memory under an old name that is now a link, with the records %j',
  async (projects) => {
    const app = await audit(
      'stranded-memory',
      {
        'home/.claude.json': { json: { projects } },
        'home/.claude/projects/{slug}-old/memory/MEMORY.md': '- Rye.\n',
        'app/x': '',
      },
      { symlinks: { old: 'app' } },
    );
    const { findings } = (await app.get('audit', { project: app.project, rule: 'stranded-memory' })).body;
    expect(findings).toMatchObject([{ data: { belongsTo: app.project, matchedBy: 'place' } }]);
  },
);

const SECOND_STORE = {
  'app/.claude/agents/critic.md': '---\nname: critic\ndescription: d\nmemory: project\n---\nJudge.',
  'app/.claude/agent-memory/critic/MEMORY.md': '- Be brief.\n',
  'app/web/.claude/agent-memory/critic/MEMORY.md': '- [a](a.md) — of the web\n',
  'app/web/.claude/agent-memory/critic/a.md': note('a', 'Of the web.'),
};

test('a subagent’s second store is merged into its first', async () => {
  const app = await audit('stranded-memory', SECOND_STORE);
  expect(app.findings).toMatchObject([{ level: 'warning', data: { cause: 'subfolder' } }]);
  await app.mend(() => {
    expect(app.read('app/.claude/agent-memory/critic/MEMORY.md')).toMatch(/Be brief[\s\S]*a\.md/);
    expect(app.read('app/.claude/agent-memory/critic/a.md')).toContain('Of the web.');
  });
  expect((await runCli(app, ['repair', 'stranded-memory', '--yes'])).code).toBe(0);
  expect(app.read('app/.claude/agent-memory/critic/a.md')).toContain('Of the web.');
});

test('a second store is a hint where Claude Code is started in its subfolder', async () => {
  const app = await audit('stranded-memory', { ...SECOND_STORE, 'home/.claude/projects/{slug}-app-web/s.jsonl': '' });
  expect(app.findings).toMatchObject([{ level: 'note' }]);
});
