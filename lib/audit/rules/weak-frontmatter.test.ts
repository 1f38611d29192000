import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { memory, note } from '@/e2e/support/memory';

test.each([
  ['Just text.\n', 'no-frontmatter'],
  ['---\nname: a\n---\nThe body.\n', 'no-description'],
  ['---\nname: a\ndescription: fixed in PR #12 for good\n---\nBody.\n', 'cut-description'],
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

test('loose YAML that Claude Code reads is no fault', async () => {
  const text = '---\nname: a\ndescription: deploy: see PR #12\n---\nBody.\n';
  expect((await audit('weak-frontmatter', memory({ 'a.md': text }))).places).toEqual([]);
});

test('only the value that needs quotes gets them', async () => {
  const app = await audit('weak-frontmatter', memory({ 'a.md': '---\nname: "A"\nabout: b: c\n---\nBody.\n' }));
  await app.mend(() => expect(app.readMemory('a.md')).toMatch(/name: "A"\n[\s\S]*about: "b: c"\n/));
});

test('a UTF-16 note is skipped and named, and the others are repaired', async () => {
  const app = await audit(
    'weak-frontmatter',
    memory({ 'a.md': { base64: Buffer.from('\uFEFFText.\n', 'utf16le').toString('base64') }, 'b.md': 'Text.\n' }),
  );
  const request = { kind: 'repairFindings', ids: (await app.find()).map(({ id }) => id) };
  expect(request.ids).toHaveLength(2);
  expect((await app.preview(request)).notes).toEqual([
    expect.stringMatching(/a\.md is left as it is: it is not UTF-8/),
  ]);
  await app.tryOut(request, () => expect(app.readMemory('b.md')).toContain('description: Text.'));
});
