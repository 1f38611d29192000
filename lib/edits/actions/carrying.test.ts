import path from 'node:path';
import { expect, test } from 'vitest';
import { linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

// What belongs to a text goes with it: its description, its index entry, its links and its imports.

const ENTRY = '- [배포](deploy.md) — 금요일에는 배포 금지\n  - 예외: 보안 패치\n';
const FILES = memory({
  'MEMORY.md': `- [db](db.md)\n${ENTRY}`,
  'deploy.md': '---\nname: deploy\ndescription: Always tag first\n---\n\n**Why:** see [db](db.md).\n',
  'db.md': note('db', 'Before a [deploy](deploy.md).'),
});
const OTHER = { 'other/a.txt': '', 'home/.claude.json': { json: { projects: { '{root}/other': {} } } } };

test('a promotion takes the description and the index entry along, and names the links that it leaves', async () => {
  const app = editing({ files: FILES });
  const request = { kind: 'tidy', steps: [{ action: 'promote', notes: ['deploy.md'], to: 'CLAUDE.md' }] };
  expect(JSON.stringify((await app.preview(request)).notes)).toContain('other people lack: db.md');
  await app.tryOut(request, () =>
    expect([app.read('app/CLAUDE.md'), app.readMemory('MEMORY.md')]).toEqual([
      `## 배포\n\nAlways tag first\n\n금요일에는 배포 금지\n\n- 예외: 보안 패치\n\n**Why:** see [db](${path.relative(app.project, app.inMemory('db.md'))}).\n`,
      '- [db](db.md)\n',
    ]),
  );
});

test('a note that moves to another project keeps its entry', async () => {
  const app = editing({ files: { ...FILES, ...OTHER } });
  await app.tryOut({ kind: 'move', path: app.inMemory('deploy.md'), into: app.at('other') }, () =>
    expect(app.read('home/.claude/projects/{slug}-other/memory/MEMORY.md')).toBe(ENTRY),
  );
});

test('notes that are archived and brought back one by one have their entries and links again', async () => {
  const app = editing({ files: FILES });
  const texts = () => ['MEMORY.md', 'db.md', 'deploy.md'].map(app.readMemory);
  const before = texts();
  for (const name of ['db.md', 'deploy.md'])
    await app.apply({ kind: 'archive', files: [{ path: app.inMemory(name) }] });
  expect(app.readMemory('MEMORY.md')).toBe('');
  for (const name of ['db.md', 'deploy.md'])
    await app.apply({ kind: 'unarchive', path: app.inMemory(`archive/${name}`) });
  expect(texts()).toEqual(before);
});

test('imports and links follow a section into a rule, and a renamed file', async () => {
  const app = editing({
    files: {
      'app/CLAUDE.md': '# App\n## Style\n@docs/style.md\n[guide](docs/style.md)\n',
      'app/docs/style.md': 'Tabs.',
      'app/src/a.ts': '',
    },
  });
  await app.tryOut(
    { kind: 'moveSection', path: app.at('app/CLAUDE.md'), line: 2, name: 'style', patterns: ['./src/**'] },
    () =>
      expect(app.read('app/.claude/rules/style.md')).toMatch(
        / "?src\/\*\*[\s\S]*\n@\.\.\/\.\.\/docs\/style\.md\n\[guide\]\(\.\.\/\.\.\/docs\/style\.md\)/,
      ),
  );
  await app.tryOut({ kind: 'rename', path: app.at('app/docs/style.md'), name: 'look' }, () =>
    expect(app.read('app/CLAUDE.md')).toContain('@docs/look.md\n[guide](docs/look.md)'),
  );
});

test('a user-wide memory folder takes in the other projects, also where this one overrules it', async () => {
  const app = editing({
    files: {
      ...OTHER,
      'home/.claude/projects/{slug}-other/memory/theirs.md': note('theirs'),
      'app/.claude/settings.local.json': { json: { autoMemoryDirectory: '~/own' } },
    },
  });
  await app.apply({ kind: 'setMemoryDirectory', scope: 'user', value: '~/all', merge: true });
  expect(app.read('home/all/theirs.md')).toBe(note('theirs'));
});

test('an exclusion for the team names no folder of this machine', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'Text.' } });
  await app.apply({ kind: 'setExcluded', scope: 'project', path: app.at('app/CLAUDE.md') });
  expect(JSON.parse(app.read('app/.claude/settings.json')).claudeMdExcludes).toEqual(['**/app/CLAUDE.md']);
  expect((await app.get('context', { project: app.project })).body.startup).toEqual([]);
});

test('a finding that moves with its file is neither resolved nor new', async () => {
  const app = editing({ files: linked({ a: 'We will launch on 2020-01-01.' }) });
  const { effect } = await app.preview({ kind: 'rename', path: app.inMemory('a.md'), name: 'b' });
  expect([effect.resolved, effect.introduced]).toEqual([0, []]);
});

test.each([
  ['3. [Pushing](a.md) — never force push to main', ''],
  ['3. [Pushing](a.md) — ask Dana first', 'ask Dana first\n\n'],
  ['| Note | Why | Who |\n|-|-|-|\n| [Pushing](a.md) | 감사 때문 | ops |', '감사 때문 — ops\n\n'],
  ['- [Hotfixes are exempt](a.md)', 'Hotfixes are exempt\n\n'],
  ['- Tag first, see `a.md`', 'Tag first, see a\n\n'],
])('a promotion writes the rule once, after what only %j says', async (entry, lead) => {
  const text = '---\nname: Pushing\ndescription: Never force-push\n---\n\nNever force-push to `main`.\n';
  const app = editing({ files: memory({ 'MEMORY.md': `${entry}\n`, 'a.md': text }) });
  await app.apply({ kind: 'tidy', steps: [{ action: 'promote', notes: ['a.md'], to: 'CLAUDE.md' }] });
  expect(app.read('app/CLAUDE.md')).toBe(`## Pushing\n\n${lead}Never force-push to \`main\`.\n`);
});
