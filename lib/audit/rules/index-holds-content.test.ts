import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines, memory } from '@/e2e/support/memory';

test('a log moves to a topic file', async () => {
  const app = await audit(
    'index-holds-content',
    memory({ 'MEMORY.md': `## Log\n${lines(60, (at) => `- 2026-01-02: did task ${at}`)}` }),
  );
  expect(app.places).toEqual(['MEMORY.md:1']);
  await app.mend(() => expect(app.readMemory('MEMORY.md')).not.toContain('did task'));
});

test('a few lines of prose are fine', async () => {
  expect(
    (await audit('index-holds-content', memory({ 'MEMORY.md': '# Notes\nThe app is a shop.\nIt runs on Node.\n' })))
      .places,
  ).toEqual([]);
});

test('a very long index is examined, and reported as cut', async () => {
  const files = memory({ 'MEMORY.md': `## Log\n${lines(10_000, (at) => `- 2026-01-02: did task ${at}`)}` });
  expect((await audit('index-holds-content', files)).places).toEqual(['MEMORY.md:1']);
  expect((await audit('index-over-limit', files)).places).toEqual(['MEMORY.md:201']);
});
