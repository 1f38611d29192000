import { expect, test } from 'vitest';
import { memory, note } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const dated = (days, type, body = 'Text.') => note('n', body, `type: ${type}\nmodified: ${daysAgo(days)}`);
const rowsOf = async (app, query = {}) => (await app.get('inventory', query)).body.rows;
const bandsOf = async (files) => (await rowsOf(open({ files: memory(files) }))).map(({ name, band }) => [name, band]);

test('proof stands above wording, and wording above any age', async () => {
  const app = open({
    files: memory({
      'ancient.md': dated(3000, 'project'),
      'open.md': dated(60, 'project', '## Next steps\n\n- [ ] Wire up the exporter'),
      'plan.md': dated(0, 'user', 'We will launch on 2020-01-01.'),
      'taste.md': dated(73, 'feedback'),
    }),
  });
  const rows = await rowsOf(app);
  expect(rows.map(({ name, band }) => [name, band])).toEqual([
    ['plan.md', 'stale'],
    ['open.md', 'check'],
    ['ancient.md', 'old'],
    ['taste.md', 'current'],
  ]);
  expect(rows.map(({ staleness }) => staleness >= 1)).toEqual([true, false, false, false]);
  expect(rows[0]).toMatchObject({ urgent: 'expired-plan', signals: [{ isProof: true }] });
  expect(rows[0].stalenessReason).toContain('Plans for 2020-01-01, which has passed.');
  expect((await rowsOf(app, { only: 'stale' })).map(({ name }) => name)).toEqual(['plan.md']);
  expect((await rowsOf(app, { only: 'old' })).map(({ name }) => name)).toEqual(['open.md', 'ancient.md']);
});

test.each(['The exporter is not yet wired up.', '## 남은 작업', '## 今後の課題', '## 下一步'])(
  '"%s" is open work once time has passed, and not on the day it is written',
  async (line) => {
    expect(await bandsOf({ 'a.md': dated(0, 'project', line), 'b.md': dated(120, 'project', line) })).toEqual([
      ['b.md', 'check'],
      ['a.md', 'current'],
    ]);
  },
);

test.each([
  ['## What not to do', 'old'],
  ['**What NOT to do:**', 'old'],
  ['## 하지 말아야 할 일', 'old'],
  ['## Follow-ups (done)', 'old'],
  ['## 후속 작업 완료', 'old'],
  ['## 残作業は完了', 'old'],
  ['## 后续工作已完成', 'old'],
  ['**✅ Follow-ups (3/9):**', 'old'],
  ['## Next steps ✔️', 'old'],
  ['## Follow-ups done (Mar 9, 2026)', 'old'],
  ['## How to build', 'old'],
  ['**What to do instead:**', 'old'],
  ['## What to do', 'check'],
  ['## ✅ Import, ⏳ export', 'check'],
  ['## Follow-ups (3/9)', 'check'],
  ['## Import pending, export done', 'check'],
  ['## Remaining until done', 'check'],
  ['## Follow-ups not completed', 'check'],
  ['## 완료 후 남은 작업', 'check'],
  ['## 후속 작업 미완료', 'check'],
  ['## 残作業は未完了', 'check'],
])('a heading that forbids work or ticks it off lists none: "%s" is %s', async (heading, band) => {
  expect(await bandsOf({ 'a.md': dated(120, 'project', heading) })).toEqual([['a.md', band]]);
});

test.each([
  ['Next.js serves the pages.', 'old'],
  ['- 스택: Next.js', 'old'],
  ['Restart it. No code change needed.', 'old'],
  ['## No open issues', 'old'],
  ['**Pending:** none', 'old'],
  ['## 남은 작업 없음', 'old'],
  ['## 残作業なし', 'old'],
  ['Next. Wire up the exporter.', 'check'],
  ['No migration needed, but the exporter is not yet wired up.', 'check'],
  ['No tests. A fix is needed.', 'check'],
  ['## 남은 작업', 'check'],
])('a name or a denial is no open work: "%s" is %s', async (line, band) => {
  expect(await bandsOf({ 'a.md': dated(120, 'project', line) })).toEqual([['a.md', band]]);
});

test.each([
  ['**폐기**: 새 문서를 볼 것', ['superseded']],
  ['상태: 폐기', ['superseded']],
  ['⚠️ 廃止済み', ['superseded']],
  ['- 기존 키는 즉시 폐기', []],
  ['古い鍵はすぐに廃止する', []],
  ['## ✅ 가져오기 남은 작업', []],
  ['## 가져오기 ✅ 남은 작업', ['open-work']],
  ['이유: 현재 서버가 느리다', []],
  ['그런 이유로 현재 서버는 두 대다', ['status']],
])('a word that counts only at the start of a line does so in every script: "%s"', async (line, kinds) => {
  const [row] = await rowsOf(open({ files: memory({ 'a.md': dated(120, 'project', line) }) }));
  expect(row.signals.map(({ kind }) => kind)).toEqual(kinds);
});

test('a shelf life orders files without signals, and figures halve it', async () => {
  const files = {
    'a.md': dated(100, 'reference'),
    'b.md': dated(100, 'reference', 'It makes $5,000.'),
    'c.md': dated(100, 'user'),
  };
  expect(await bandsOf(files)).toEqual([
    ['b.md', 'old'],
    ['a.md', 'current'],
    ['c.md', 'current'],
  ]);
  const app = open({ files: memory(files) });
  app.write('data/audit.json', JSON.stringify({ format: 1, shelfLives: { user: 7 } }));
  expect((await rowsOf(app))[0]).toMatchObject({ name: 'c.md', band: 'old' });
});

test('of two notes that disagree, the older is told of the newer', async () => {
  const app = open({
    files: memory({
      'new.md': dated(1, 'feedback', 'Never use `yarn`.'),
      'old.md': dated(40, 'feedback', 'Always use `yarn`.'),
    }),
  });
  expect((await rowsOf(app)).map(({ name, signals }) => [name, signals.map(({ text }) => text)])).toEqual([
    ['old.md', ['A newer note, new.md, says otherwise.']],
    ['new.md', []],
  ]);
});

test('a wrong line that always loads stands above a note, and that above one that nothing leads to', async () => {
  const plans = 'We will launch on 2020-01-01.\n\nWe will move on 2020-02-01.\n';
  const files = {
    'app/CLAUDE.md': '# App\n\nThe licence expires 2020-01-01.\n',
    ...memory({
      'MEMORY.md': '- [Linked](linked.md)\n',
      'linked.md': dated(100, 'project', plans),
      'adrift.md': dated(900, 'project', `${plans}\n## Next steps`),
    }),
  };
  const rows = await rowsOf(open({ files }), { only: 'stale' });
  expect(rows.map(({ name }) => name)).toEqual(['CLAUDE.md', 'linked.md', 'adrift.md']);
  expect(rows[0].mainReason).toEqual({
    text: 'Plans for 2020-01-01, which has passed.',
    line: 3,
    quote: 'The licence expires 2020-01-01.',
  });
});

test('neither a retrospective nor a guess at a plan is stale', async () => {
  const bands = await bandsOf({
    'sprint-retro.md': dated(300, 'project', 'We will launch on 2020-01-01.'),
    'guess.md': dated(300, 'project', 'That is the second crash this week.'),
  });
  expect(bands.map(([, band]) => band)).not.toContain('stale');
});

test('bands follow one another, and only the first two give a signal as their reason', async () => {
  const files = memory({
    'status.md': dated(20, 'reference', '## Status: it currently works\n\nAs of now, it is fast.'),
    'old.md': dated(31, 'project'),
    'unknown.md': note('n', 'Text.', 'type: project'),
  });
  expect(await rowsOf(open({ files }))).toMatchObject([
    { band: 'old' },
    { band: 'unknown' },
    { band: 'current', signals: [{ kind: 'status' }], mainReason: { text: expect.stringContaining('20 days old') } },
  ]);
});

test('a file of unknown age does not sort as the freshest', async () => {
  const files = { 'a.md': dated(1, 'project'), 'b.md': note('n', 'Text.', 'type: project') };
  expect(await bandsOf(files)).toEqual([
    ['b.md', 'unknown'],
    ['a.md', 'current'],
  ]);
});

test('a row names the renamed file with its commit, and the commits since its open work', async () => {
  const app = open({
    git: [['app', 'init']],
    files: {
      'app/src/price.ts': 'export const price = 1;\n',
      'app/src/cart.ts': '',
      ...memory({
        'a.md': dated(50, 'project', 'Totals are in `src/price.ts`.'),
        'b.md': dated(50, 'project', 'TODO: round the sum in `src/cart.ts`.'),
      }),
    },
  });
  const commit = (days) => {
    app.git('app', ['add', '.']);
    app.git('app', ['commit', '-m', 'work'], { GIT_AUTHOR_DATE: daysAgo(days), GIT_COMMITTER_DATE: daysAgo(days) });
  };
  commit(60);
  for (const days of [30, 20]) {
    app.write('app/src/cart.ts', `// ${days}`);
    commit(days);
  }
  app.git('app', ['mv', 'src/price.ts', 'src/cost.ts']);
  commit(10);
  const id = app.git('app', ['rev-parse', '--short=7', 'HEAD']).trim();
  expect((await rowsOf(app)).map(({ band, signals }) => [band, signals[0].text])).toEqual([
    ['stale', `Names price.ts, renamed in ${id}.`],
    ['check', 'Lists open work; 2 commits have touched its code since.'],
  ]);
  const { laterCommits } = (await app.get('file', { path: (await rowsOf(app))[1].path })).body;
  expect(laterCommits).toMatchObject({ count: 2, newest: [{ subject: 'work' }, { subject: 'work' }] });
});

test('a note that its index calls superseded is worth a look, and the one that replaces it is not', async () => {
  const rows = await bandsOf({
    'MEMORY.md': '- [Old](a.md) — superseded by [the new one](b.md)\n',
    'a.md': dated(20, 'project'),
    'b.md': dated(20, 'project'),
  });
  expect(Object.fromEntries(rows)).toMatchObject({ 'a.md': 'check', 'b.md': 'current' });
});

test.each([
  ['feedback', []],
  ['project', ['open-work']],
])('a description that speaks of next steps gives a %s note the signals %j', async (type, kinds) => {
  const text = `---\ndescription: Errors name the next steps\ntype: ${type}\nmodified: ${daysAgo(200)}\n---\nText.\n`;
  const row = (await rowsOf(open({ files: memory({ 'a.md': text }) }))).find(({ name }) => name === 'a.md');
  expect(row.signals.map(({ kind }) => kind)).toEqual(kinds);
});
