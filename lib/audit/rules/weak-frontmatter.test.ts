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

test('a long description is no fault', async () => {
  const text = `---\nname: a\ndescription: ${'word '.repeat(90)}end\n---\nBody.\n`;
  expect((await audit('weak-frontmatter', memory({ 'a.md': text }))).places).toEqual([]);
});

test('only the value that needs quotes gets them', async () => {
  const app = await audit('weak-frontmatter', memory({ 'a.md': '---\nname: "A"\ndescription: b: c\n---\nBody.\n' }));
  expect(app.places).toEqual(['a.md:3']);
  await app.mend(() => expect(app.readMemory('a.md')).toBe('---\nname: "A"\ndescription: "b: c"\n---\nBody.\n'));
});
