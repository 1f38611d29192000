import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { MEMORY } from '@/e2e/support/layout';
import { lines, memory, note } from '@/e2e/support/memory';

test.each(['- [a](a.md)', '- `a.md`', '- see a.md', '- [[a]]', '| topic | [a](./a.md#top) |'])(
  '%s leads to the note',
  async (line) => {
    expect((await audit('orphan-memory', memory({ 'MEMORY.md': `${line}\n`, 'a.md': note('a') }))).places).toEqual([]);
  },
);

test('linking an orphan into a full index makes room first', async () => {
  const app = await audit(
    'orphan-memory',
    memory({
      'MEMORY.md': `<!-- [a](a.md) -->\n${lines(200, (at) => `- 2026-01-02: did task ${at}`)}`,
      'a.md': note('a'),
    }),
  );
  expect(app.places).toEqual(['a.md:7']);
  await app.mend(async () => expect((await app.get('audit')).body.counts.error).toBe(0));
});

test('a secret in a description is not copied into the index', async () => {
  const db = '---\nname: db\ndescription: "password: Xk2pq9Lm77"\n---\n';
  const app = await audit('orphan-memory', memory({ 'MEMORY.md': '# Memory\n', 'db.md': db }));
  await app.mend(() => expect(app.readMemory('MEMORY.md')).toBe('# Memory\n\n- [db](db.md)\n'));
});

test('each orphan goes under the heading of its subject or type, or under a new one', async () => {
  const about = (description, type) => `---\nname: n\ndescription: ${description}\ntype: ${type}\n---\n`;
  const app = await audit(
    'orphan-memory',
    memory({
      'MEMORY.md':
        '## Feedback\n- [a](tone.md)\n\n## 결제 연동\n- [b](pay.md)\n  - detail\n\n## Search\n- [c](rank.md)\n',
      'tone.md': about('Short answers', 'feedback'),
      'pay.md': about('결제 모듈 구조', 'project'),
      'rank.md': about('Ranking', 'project'),
      'commits.md': about('Small commits', 'feedback'),
      'refund.md': about('결제 연동의 환불', 'project'),
      'wiki.md': about('Team wiki', 'reference'),
    }),
  );
  await app.mend(() =>
    expect(
      app
        .readMemory('MEMORY.md')
        .match(/^## .*|\w+(?=\.md)|detail/gm)
        .join(),
    ).toBe('## Feedback,tone,commits,## 결제 연동,pay,detail,refund,## Search,rank,## Reference,wiki'),
  );
});

test.each([
  ['- [a](a.md) — keep PLAN.md current', ['PLAN.md:7']],
  ['- [a](a.md) — keep `./PLAN.md` current', ['PLAN.md:7']],
  ['- [a](a.md) — see memory/PLAN.md', []],
  ['- [a](a.md) and [plan](PLAN.md)', []],
  ['- [a](a.md)\n- `PLAN.md` — the plan', []],
])('where the project has a PLAN.md too, %s leaves the orphans %j', async (line, places) => {
  const notes = memory({
    'MEMORY.md': `${line}\n`,
    'a.md': note('a', '- PLAN.md를 갱신한다'),
    'PLAN.md': note('plan'),
  });
  expect((await audit('orphan-memory', { ...notes, 'app/PLAN.md': 'Ours.' })).places).toEqual(places);
});

test('renaming a note leaves the mentions of its namesake alone', async () => {
  const notes = memory({ 'MEMORY.md': '- [p](PLAN.md) — unlike PLAN.md\n', 'PLAN.md': note('plan') });
  const app = await audit('orphan-memory', { ...notes, 'app/PLAN.md': 'Ours.' });
  await app.apply({ kind: 'rename', path: app.inMemory('PLAN.md'), name: 'goals' });
  expect(app.readMemory('MEMORY.md')).toBe('- [p](goals.md) — unlike PLAN.md\n');
});

async function withIndexChange(kept: string[]) {
  const entries = (names) => names.map((name) => `- [${name}](${name}.md)\n`).join('');
  const notes = Object.fromEntries(['a', 'b', 'c', 'new'].map((name) => [`${name}.md`, note(name)]));
  const old = note('old', 'We will launch on 2020-01-01.');
  const app = await audit('orphan-memory', memory({ 'MEMORY.md': entries(['a', 'b', 'c']), ...notes, 'old.md': old }));
  const { hash } = await app.source(`${MEMORY}/MEMORY.md`);
  await app.apply({ kind: 'save', path: app.inMemory('MEMORY.md'), base: hash, text: `# Memory\n${entries(kept)}` });
  const request = { kind: 'repairFindings', ids: (await app.find()).map(({ id }) => id) };
  const listed = () =>
    app
      .readMemory('MEMORY.md')
      .match(/\w+(?=\.md)/g)
      .sort();
  return { ...app, request, listed };
}

test('an orphan that is stale, or was taken out of the index, is not linked unless that is asked for', async () => {
  const app = await withIndexChange(['a', 'b']);
  expect((await app.preview(app.request)).notes).toEqual([
    'Not linked, and better archived, as somebody took it out of the index: c.md',
    'Not linked, and better archived, as it is stale: old.md',
  ]);
  await app.tryOut(app.request, () => expect(app.listed()).toEqual(['a', 'b', 'new']));
  await app.mend(() => expect(readdirSync(app.inMemory('archive'))).toEqual(['c.md', 'old.md']), {
    ...app.request,
    outdated: 'archive',
  });
  await app.mend(() => expect(app.listed()).toHaveLength(5), { ...app.request, outdated: 'link' });
});

test('the notes of an index that was written over are linked again', async () => {
  const app = await withIndexChange([]);
  await app.tryOut(app.request, () => expect(app.listed()).toEqual(['a', 'b', 'c', 'new']));
});

test('a committed copy of the index tells what was taken out before Memoscope came', async () => {
  const notes = memory({ 'MEMORY.md': '- [a](a.md)\n', 'a.md': note('a'), 'b.md': note('b') });
  const app = await audit(
    'orphan-memory',
    { ...notes, 'app/.claude/memory/MEMORY.md': '' },
    { git: [['app', 'init']] },
  );
  for (const text of ['- [a](a.md)\n- [b](b.md)\n', '- [a](a.md)\n']) {
    app.write('app/.claude/memory/MEMORY.md', text);
    app.git('app', ['add', '.']);
    app.git('app', ['commit', '-m', 'memory']);
  }
  const ids = app.findings.map(({ id }) => id);
  expect((await app.get('repairs/outdated-orphans', { project: app.cwd })).body.ids).toEqual(ids);
  expect(ids).toHaveLength(1);
});
