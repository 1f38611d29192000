import { expect, test } from 'vitest';
import { memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

const note = (description: string, body: string) => `---\ndescription: ${description}\n---\n\n${body}\n`;

/** The index after the notes are merged into `to`. */
async function indexAfter(to: string, notes: Record<string, string>) {
  const names = Object.keys(notes);
  const index = names.map((name) => `- [${name}](${name})\n`).join('');
  const app = editing({ files: memory({ ...notes, 'MEMORY.md': index }) });
  await app.apply({ kind: 'tidy', steps: [{ action: 'merge', notes: names, to }] });
  return app.readMemory('MEMORY.md');
}

test('an entry spells a name as its notes do, and takes no shouting from them', async () => {
  const notes = {
    'a.md': note('GraphQL errors', 'GraphQL errors are never retried. NEVER.'),
    'b.md': note('Paging', 'A GraphQL list is never unpaged.'),
  };
  expect(await indexAfter('graphql_never_list.md', notes)).toContain('[GraphQL never list]');
});

test('an entry cuts a long description short, rather than name a part by its file', async () => {
  const long = `Read every log before asking for a screenshot${', whichever tool wrote it'.repeat(5)}`;
  const index = await indexAfter('logs.md', { 'read_all.md': note(long, 'Read them.'), 'b.md': note('Paths', 'B.') });
  expect(index).toContain('— Read every log before asking for a screenshot');
});

test('an entry names no file that was merged away', async () => {
  const notes = { 'a.md': note('Uploads, see b_cors.md', 'A.'), 'b_cors.md': note('Bucket headers', 'B.') };
  expect(await indexAfter('uploads.md', notes)).toBe(
    '- [Uploads](uploads.md) — Uploads, see “Bucket headers”; Bucket headers\n',
  );
});
