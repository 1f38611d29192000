import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

const feedback = (name: string, description: string, body: string) =>
  `---\nname: ${name}\ndescription: ${description}\ntype: feedback\n---\n\n${body}\n`;

const FILES = {
  'app/CLAUDE.md': '# App\n\n## Rules\n\n- Use tabs.\n\n## Layout\n\nAll is in src.\n',
  ...memory({
    'MEMORY.md':
      '# Memory\n\n## Work\n- [feedback_tags.md](feedback_tags.md) — tag first\n- [db](db.md)\n\n## Later\n- [Fridays](fridays.md) — no deploy\n',
    'feedback_tags.md': feedback(
      'feedback_tags',
      'Tag first',
      'Tag first, and mind [[fridays]].\n\n## Why\n\nA rollback needs it.',
    ),
    'fridays.md': feedback(
      'No Friday deploys',
      'Never deploy on a Friday',
      'Never deploy on a Friday.\n\n**Why:** see [[db]].',
    ),
    'db.md': note('db', 'Migrate before [the tag](feedback_tags.md), and read [[fridays]].'),
  }),
};
const BOTH = ['feedback_tags.md', 'fridays.md'];
const tidy = (...steps: object[]) => ({ kind: 'tidy', steps });
const promote = (to: string, more = {}) => ({ action: 'promote', notes: ['fridays.md'], to, ...more });
const merge = (to: string, more = {}) => ({ action: 'merge', notes: BOTH, to, ...more });

test('merged notes read as one, have one entry where the first stood, and keep their links', async () => {
  const app = editing({ files: FILES });
  await app.tryOut(tidy(merge('deploys.md')), () => {
    expect(app.readMemory('deploys.md')).toBe(
      '---\nname: deploys\ndescription: Tag first; Never deploy on a Friday\nmetadata:\n  type: feedback\n---\n\n' +
        '## Tag first\n\nTag first, and mind “No Friday deploys”.\n\n### Why\n\nA rollback needs it.\n\n' +
        '## No Friday deploys\n\nNever deploy on a Friday.\n\n**Why:** see [[db]].\n',
    );
    expect(app.readMemory('MEMORY.md')).toContain(
      '## Work\n- [Deploys](deploys.md) — Tag first; Never deploy on a Friday\n- [db](db.md)\n\n## Later\n',
    );
    expect(app.readMemory('db.md')).toContain('[the tag](deploys.md), and read [[deploys]]');
    expect(fs.readdirSync(app.inMemory('archive'))).toEqual(BOTH);
  });
});

test('a note that takes others in is archived as it was, and has one entry', async () => {
  const app = editing({ files: FILES });
  const before = app.readMemory('fridays.md');
  await app.tryOut(tidy(merge('fridays.md', { text: 'Tag first. Never on a Friday.' })), () => {
    expect(app.readMemory('archive/fridays.md')).toBe(before);
    expect(app.readMemory('fridays.md')).toMatch(/type: feedback\n---\n\nTag first. Never on a Friday.\n$/);
    expect(app.readMemory('MEMORY.md').match(/fridays\.md|tags\.md/g)).toEqual(['fridays.md']);
  });
});

test('a new rule has a title, an outline and a scope, and links lead to it and from it', async () => {
  const app = editing({ files: FILES });
  const rule = app.at('app/.claude/rules/deploys.md');
  const [there, back] = [path.relative(app.at(MEMORY), rule), path.relative(path.dirname(rule), app.inMemory('db.md'))];
  await app.tryOut(tidy(promote(rule, { notes: BOTH, paths: ['./deploy/**'] })), () => {
    const text = app.read('app/.claude/rules/deploys.md');
    expect(text).toMatch(/^---\npaths:\n {2}- deploy\/\*\*\n---\n/);
    expect(text.match(/^#.*/gm)).toEqual(['# Deploys', '## Tag first', '### Why', '## No Friday deploys']);
    expect(text).toContain(`[Db](${back})`);
    expect(app.readMemory('db.md')).toContain(`[the tag](${there}), and read [No Friday deploys](${there})`);
  });
});

test('a line joins the list of rules, and a section goes to the end', async () => {
  const app = editing({ files: FILES });
  const steps = [promote('CLAUDE.md', { form: 'line' }), promote('CLAUDE.md', { notes: ['feedback_tags.md'] })];
  await app.tryOut(tidy(...steps), () =>
    expect(app.read('app/CLAUDE.md')).toBe(
      '# App\n\n## Rules\n\n- Use tabs.\n- Never deploy on a Friday.\n\n## Layout\n\nAll is in src.\n\n' +
        '## Tag first\n\nTag first, and mind “No Friday deploys”.\n\n### Why\n\nA rollback needs it.\n',
    ),
  );
});

test('lines get a heading of their own, in the language and with the line ends of the file', async () => {
  const app = editing({
    files: { ...FILES, 'app/CLAUDE.md': '# 앱\r\n\r\n## 구조\r\n\r\n모든 코드는 한 곳에 있다.\r\n' },
  });
  await app.apply(
    tidy(
      promote('CLAUDE.md', { text: '- 금요일 배포 금지' }),
      promote('CLAUDE.md', { notes: ['db.md'], text: '- 태그 먼저' }),
    ),
  );
  expect(app.read('app/CLAUDE.md')).toMatch(/있다\.\r\n\r\n## 규칙\r\n\r\n- 금요일 배포 금지\r\n- 태그 먼저\r\n$/);
});

test('a skill runs no command that its text holds', async () => {
  const app = editing({ files: FILES });
  await app.apply(tidy(promote('.claude/skills/ship/SKILL.md', { text: 'Run !`id`\n\n```!\nid\n```' })));
  expect(app.read('app/.claude/skills/ship/SKILL.md')).toBe(
    '---\nname: ship\ndescription: Never deploy on a Friday\n---\n\n# No Friday deploys\n\nRun ! `id`\n\n```\nid\n```\n',
  );
});

test.each([
  ['a doubled mark', { text: '```!!\nid\n```\n\n~~~ !\nid\n~~~' }, 'Go.'],
  ['the title of its note', { text: 'Go.' }, '# Run !`id`\n\nGo.'],
])('a skill runs no command through %s', async (_, step, body) => {
  const app = editing({ files: linked({ fridays: body }) });
  await app.apply(tidy(promote('.claude/skills/ship/SKILL.md', step)));
  expect(app.read('app/.claude/skills/ship/SKILL.md')).not.toMatch(/!`|(?:```|~~~) *!/);
});

test('notes with one text under different titles keep both titles', async () => {
  const order = 'Never restart it by hand.';
  const files = { 'MEMORY.md': '', 'a.md': `# Staging\n\n${order}\n`, 'b.md': `# Production\n\n${order}\n` };
  const app = editing({ files: memory(files) });
  await app.apply(tidy(merge('a.md', { notes: ['a.md', 'b.md'] })));
  expect(app.readMemory('a.md')).toBe(`## Staging; Production\n\n${order}\n`);
});

test.each([
  ['some', ' · [db](db.md)', '- Ops: [db](db.md)\n'],
  ['all', '', ''],
])('where %s notes of a line are merged, each takes its own words along', async (_, more, left) => {
  const index = `- Ops: [Tags](feedback_tags.md) — signed by CI · [Fridays](fridays.md) — holidays too${more}\n`;
  const app = editing({ files: { ...FILES, ...memory({ 'MEMORY.md': index }) } });
  await app.apply(tidy(merge('deploys.md')));
  expect(app.readMemory('MEMORY.md')).toBe(`- [Deploys](deploys.md) — Tag first; Never deploy on a Friday\n${left}`);
  expect(app.readMemory('deploys.md')).toMatch(/signed by CI\n.*## No Friday deploys\n\nholidays too\n/s);
});

test.each([
  ['no page cache', 'Use the page cache.'],
  ['never use the page cache', 'Use the page cache.'],
  ['페이지 캐시 사용 금지', '페이지 캐시 사용'],
  ['keep it for 300 pages', 'Keep it for 30.'],
])('the entry "%s" and its note "%s" are both kept, since they differ', async (entry, body) => {
  const files = { 'MEMORY.md': `- [Page cache](a.md) — ${entry}\n`, 'a.md': `${body}\n` };
  const app = editing({ files: memory(files) });
  await app.apply(tidy(promote('CLAUDE.md', { notes: ['a.md'] })));
  expect(app.read('app/CLAUDE.md')).toContain(`${entry}\n\n${body}\n`);
});

test('the preview names the notes whose links to a promoted text work only here', async () => {
  const app = editing({ files: FILES });
  const notesOf = async (to) => JSON.stringify((await app.preview(tidy(promote(to)))).notes);
  expect(await notesOf('CLAUDE.md')).toMatch(/only on this machine: db.md, feedback_tags.md/);
  expect(await notesOf('~/.claude/CLAUDE.md')).not.toContain('only on this machine');
});

test('the preview names joined notes that give opposite orders', async () => {
  const app = editing({ files: linked({ a: 'Always squash commits.', b: 'Never squash commits.' }) });
  const { notes } = await app.preview(tidy(merge('a.md', { notes: ['a.md', 'b.md'] })));
  expect(JSON.stringify(notes)).toContain('a.md and b.md give opposite orders');
});

test('a name of a project file is no link to the note that is called the same', async () => {
  const app = editing({
    files: { 'app/PLAN.md': '', ...linked({ PLAN: 'A plan.', b: 'More.', c: 'Update `PLAN.md`.' }) },
  });
  await app.apply(tidy({ action: 'merge', notes: ['PLAN.md', 'b.md'], to: 'b.md' }));
  expect(app.readMemory('c.md')).toContain('Update `PLAN.md`.');
});

test('a committed copy of the memory does not offer a promoted note again', async () => {
  const copy = { 'app/.claude/memory/MEMORY.md': '- [a](a.md)\n', 'app/.claude/memory/a.md': note('a', 'Tabs.') };
  const app = editing({ files: { ...linked({ a: 'Tabs.' }), ...copy } });
  app.git('app', ['init', '-q']);
  app.git('app', ['add', '-A']);
  await app.apply(tidy(promote('CLAUDE.md', { notes: ['a.md'] })));
  const { findings } = (await app.get('audit', { project: app.project })).body;
  expect(findings.filter(({ rule }) => rule === 'memory-in-repository').map(({ data }) => data.missing)).toEqual([0]);
});

test('the text of a step comes with what it drops and adds', async () => {
  const app = editing({ files: FILES });
  const textOf = async (step) => (await app.post('tidy/text', { project: app.project, step })).body;
  const { text } = await textOf(merge('deploys.md'));
  expect(await textOf(merge('deploys.md', { text }))).toEqual({ text, dropped: [], added: [] });
  const { dropped, added } = await textOf(
    merge('deploys.md', { text: `${text.replace('Never deploy', 'Deploy')}\n\nUse port 8080.` }),
  );
  expect(dropped).toMatchObject([{ note: app.inMemory('fridays.md'), facts: [{ kind: 'negation', value: 'Never' }] }]);
  expect(added.map((each) => each.text)).toContain('Use port 8080.');
});

describe('a step is refused', () => {
  test.each([
    ['tidy.refused.unknownNote', { action: 'archive', notes: ['MEMORY.md'] }],
    ['tidy.refused.unknownNote', { action: 'archive', notes: ['../../../CLAUDE.md'] }],
    ['tidy.refused.archiveOnly', { action: 'archive', notes: ['db.md'], to: 'a.md' }],
    ['tidy.refused.twice', merge('a.md'), promote('CLAUDE.md')],
    ['tidy.refused.twice', merge('a.md'), merge('A.md', { notes: ['db.md'] })],
    ['tidy.refused.noTarget', merge('')],
    ['tidy.refused.noText', merge('a.md', { text: ' ' })],
    ['tidy.refused.otherNote', merge('db.md')],
    ['tidy.refused.otherNote', merge('MEMORY.md')],
    ['tidy.refused.mergeTarget', merge('../a.md')],
    ['tidy.refused.mergeTarget', merge('Archive/a.md')],
    ['tidy.refused.markdown', merge('run.sh')],
    ['refused.exists', merge('DB.md')],
    ['badName.reserved', merge('CLAUDE.md')],
    ['tidy.refused.promoteTarget', promote('README.md')],
    ['tidy.refused.promoteTarget', promote('../CLAUDE.md')],
    ['tidy.refused.promoteTarget', promote('.git/CLAUDE.md')],
    ['tidy.refused.promoteTarget', promote('.claude/rules/../commands/a.md')],
    ['tidy.refused.promoteTarget', promote('~/.claude/settings.json')],
    ['tidy.refused.promoteTarget', promote('.claude/rules/linked.md')],
    ['refused.leadsOutside', promote('.claude/rules/out/a.md')],
    ['tidy.refused.paths', promote('CLAUDE.md', { paths: ['src/**'] })],
    ['tidy.refused.key', promote('.claude/skills/a/SKILL.md', { text: '---\nallowed-tools: Bash\n---\nGo.' })],
    ['refused.openBlock', promote('CLAUDE.md', { text: 'Go.\n\n```' })],
    ['tidy.refused.secret', promote('.claude/rules/a.md', { text: 'password: Xk2pq9Lm77' })],
  ])('%s: %j', async (code, ...steps) => {
    const app = editing({
      files: { ...FILES, 'app/notes.md': '', 'app/.claude/rules/b.md': 'B.', 'home/rules/a.txt': '' },
    });
    app.git('app', ['init', '-q']);
    fs.symlinkSync('../../notes.md', app.at('app/.claude/rules/linked.md'));
    fs.symlinkSync(app.at('home/rules'), app.at('app/.claude/rules/out'));
    expect((await app.send(tidy(...steps))).body.code).toBe(code);
  });
});

test('a secret may go to a CLAUDE.local.md, which git is told to ignore', async () => {
  const app = editing({ files: linked({ a: 'password: Xk2pq9Lm77' }) });
  app.git('app', ['init', '-q']);
  await app.apply(tidy(promote('CLAUDE.local.md', { notes: ['a.md'] })));
  expect(app.read('app/.gitignore')).toBe('CLAUDE.local.md\n');
});
