import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';

test.each([
  ['Just text.\n', 'no-frontmatter'],
  ['---\nname: a\n---\nThe body.\n', 'no-description'],
  ['---\nname: a\ndescription: fixed in PR #12 for good\n---\nBody.\n', 'cut-description'],
  ['---\nname: a\ndescription: deploy: order\n---\nBody.\n', 'loose-yaml'],
])('%j', async (text, fault) => {
  const app = await audit('weak-frontmatter', memory({ 'a.md': text }));
  expect(app.findings).toMatchObject([{ data: { faults: [fault] } }]);
  await app.mend(() => expect(app.readMemory('a.md')).toMatch(/^---\nname: a\ndescription: /));
});

test('a byte-order mark and CRLF are no fault', async () => {
  expect(
    (await audit('weak-frontmatter', memory({ 'a.md': `\uFEFF${note('a').replaceAll('\n', '\r\n')}` }))).places,
  ).toEqual([]);
});
