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
