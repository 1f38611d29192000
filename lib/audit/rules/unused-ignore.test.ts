import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines } from '@/e2e/support/memory';

const IGNORE = '<!-- memoscope-ignore forbidden-pattern -->';
const config = { 'app/.memoscope/audit.json': { json: { forbidden: [{ pattern: 'X\\d' }] } } };

async function found(text, file = 'CLAUDE.md') {
  const app = await audit('secret', { [`app/${file}`]: text, ...config });
  const { findings } = (await app.get('audit', { limit: 100 })).body;
  return findings.map(({ rule, line, quote }) =>
    rule === 'forbidden-pattern' ? /X\d/.exec(quote)?.[0] : `${rule}:${line}`,
  );
}

test.each([
  ['a paragraph', `X1\n\n${IGNORE}\nX2\nX3\n\nX4\n`, ['X1', 'X4']],
  ['a block after blank lines and a comment', `${IGNORE}\n\n<!-- note -->\n\nX1\n\nX2\n`, ['X2']],
  ['a heading alone', `a\n\n${IGNORE}\n## X1\nX2\n`, ['X2']],
  ['a list', `a\n\n${IGNORE}\n- X1\n  - X2\n\n- X3\n\nX4\n`, ['X4']],
  ['one item, from inside a list', `- X1\n  ${IGNORE}\n- X2\n  X3\n- X4\n`, ['X1', 'X4']],
  ['a list, past a comment within it', `a\n\n${IGNORE}\n- X1\n  ${IGNORE}\n- X2\n- X3\n\nX4\n`, ['X4']],
  ['an item with those in it', `- X1\n  ${IGNORE}\n- X2\n\n  - a\n    ${IGNORE}\n  - X3\n  - X4\n- X5\n`, ['X1', 'X5']],
  [
    'its block after a thousand others',
    `${lines(1000, () => `${IGNORE}\nX1\n`)}\n${IGNORE}\nX2\n\nX3\n`,
    ['X3', 'long-instructions:302'],
  ],
  ['fenced code with a blank line', `a\n\n${IGNORE}\n\`\`\`\nX1\n\nX2\n\`\`\`\nX3\n`, ['X3']],
  ['a table', `a\n\n${IGNORE}\n| a |\n| - |\n| X1 |\n\nX2\n`, ['X2']],
  ['the same with a byte-order mark and CRLF', `\uFEFF${IGNORE}\r\n한국어 X1\r\n\r\nX2\r\n`, ['X2']],
  ['a block, with a reason', '<!--memoscope-ignore forbidden-pattern: it is an example-->\nX1\n', []],
  ['nothing from inside code', `\`\`\`\n${IGNORE}\nX1\n\`\`\`\n`, ['X1']],
  ['nothing from the middle of a line', `See ${IGNORE}\nX1\n`, ['X1']],
])('a comment covers %s', async (_, text, left) => {
  expect(await found(text)).toEqual(left);
});

test('at the top, it covers the frontmatter and findings about the whole file', async () => {
  const long = lines(230, (at) => `Line ${at}.\n`);
  expect(await found(long)).toEqual(['long-instructions:201']);
  expect(await found(`<!-- memoscope-ignore long-instructions -->\n${long}`)).toEqual([]);
  const rule = '---\npaths: ["none/**"]\n---\n<!-- memoscope-ignore rule-matches-nothing -->\nText.\n';
  expect(await found(rule, '.claude/rules/a.md')).toEqual([]);
});

test('a comment that silences nothing is a hint, for each of its rules', async () => {
  expect(await found(`a\n\n${IGNORE}\nClean.\n\nX1\n`)).toEqual(['X1', 'unused-ignore:3']);
  expect(await found('<!-- memoscope-ignore forbidden-pattern, secret -->\nX1\n')).toEqual(['unused-ignore:1']);
  expect(await found(`a\n\n${IGNORE}\n`)).toEqual(['unused-ignore:3']);
});

test('a misspelt or missing name is told', async () => {
  const text = '<!-- memoscope-ignore secrets -->\na\n\n<!-- memoscope-ignore -->\nb\n';
  const { findings } = await audit('unused-ignore', { 'app/CLAUDE.md': text });
  expect(findings.map(({ message }) => message)).toEqual([
    'There is no rule called secrets.',
    'The comment names no rule.',
  ]);
});

test('the other lines of a finding stay when its first is covered', async () => {
  const text =
    '<!-- memoscope-ignore expired-plan -->\nWe will ship on 2026-03-04.\n\nWe will migrate on 2026-03-04.\n';
  expect((await audit('expired-plan', { 'app/CLAUDE.md': text })).places).toEqual(['CLAUDE.md:4']);
});
