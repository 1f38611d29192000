import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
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
