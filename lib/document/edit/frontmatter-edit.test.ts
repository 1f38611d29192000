import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFrontmatter } from '../frontmatter';
import { setField } from './frontmatter-edit';
import { applyEditsKeepingYaml, changeTexts, withValidYaml } from './frontmatter-texts';

const file = (yaml) => `---\n${yaml}\n---\nBody.\n`;
const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

function expectEdit(edit, before, after) {
  expect(edit(file(before))).toBe(file(after));
  expect(edit(asOnWindows(file(before)))).toBe(asOnWindows(file(after)));
}

test.each([
  ['a: 1 # why\n\n# note\nb: 2', ['a'], 'x: y', 'a: "x: y" # why\n\n# note\nb: 2'],
  ['a: >\n  one\n  # two\nb: 2', ['a'], 'x', 'a: x\nb: 2'],
  ['a:\nb: 2', ['a'], ['*.ts'], 'a:\n  - "*.ts"\nb: 2'],
  ['a:\n- x\n\n# y\n- z\n# about b\nb: 2', ['a'], undefined, '# about b\nb: 2'],
  ['m:\n    x: 1 # c\nb: 2', ['m', 'type'], 'user', 'm:\n    x: 1 # c\n    type: user\nb: 2'],
  ['m: {x: 1}', ['m', 'type'], 'a, b', 'm: {x: 1, type: "a, b"}'],
  ['m: {type: a, x: 1}', ['m', 'type'], undefined, 'm: {x: 1}'],
  ['a: 1', ['m', 'type'], 'user', 'a: 1\nm:\n  type: user'],
  ['# only this', ['a'], 'b --- c', '# only this\na: "b -\\u002d- c"'],
  ['a: x: y\nb: 2', ['b'], 'z', 'a: x: y\nb: z'],
  ['a: x: y\nb: PR #2', ['a'], 'z', 'a: z\nb: "PR #2"'],
])('in %j, %j is set to %j', (before, path, value, after) =>
  expectEdit((text) => setField(text, path, value), before, after),
);

test.each([
  ['a: x: y\nb: fine', 'a: "x: y"\nb: fine'],
  ['p:\n\t- *.ts # code\n\n\t- b', 'p:\n  - "*.ts" # code\n\n  - b'],
  ['a:x\nm:\n  d: e: f', 'a: "x"\nm:\n  d: "e: f"'],
  ['d: "A" then "B"\nn: "kept"', 'd: "\\"A\\" then \\"B\\""\nn: "kept"'],
  ['d: one: two\n  three', 'd: "one: two three"'],
])('%j is made valid', (before, after) => expectEdit(withValidYaml, before, after));

test('the items of a list change where they stand', () =>
  expectEdit(
    (text) => changeTexts(text, 'p', (item) => item.replace('./', '')),
    "p:\n  - ./a/** # one\n\n  # two\n  - 'b'\n  - ./*.ts",
    'p:\n  - a/** # one\n\n  # two\n  - \'b\'\n  - "*.ts"',
  ));

test('whatever replaces a word of a value, the other words and fields keep their meaning', () => {
  const forms = ['WORD', 'use WORD now', 'pw: WORD', '"use WORD"', "'it''s WORD'", '>-\n  a\n  WORD', 'a\n  WORD'];
  const words = fc.array(fc.constantFrom('<a>', ': ', ' #', '"', "'", '---', '\\', '한', '*'), { minLength: 1 });
  const check = (form, parts) => {
    const [text, put] = [file(`name: n\ndescription: ${form}\ntype: user`), `${parts.join('')}.`.trim()];
    const start = text.indexOf('WORD');
    const { data } = readFrontmatter(text);
    const after = readFrontmatter(applyEditsKeepingYaml(text, [{ start, end: start + 4, text: put }]));
    expect(after).toMatchObject({
      syntax: 'valid',
      data: { ...data, description: data.description.replace('WORD', put) },
    });
  };
  fc.assert(fc.property(fc.constantFrom(...forms), words, check), { seed: 1, numRuns: 300 });
});
