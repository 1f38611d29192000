import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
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
