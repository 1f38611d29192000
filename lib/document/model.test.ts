import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDates, parseTimestamp } from './dates';
import { MemoryDocument } from './model';

const kinds = (text: string) => new MemoryDocument(text).lines.map(({ kind }) => kind).join(' ');

test.each([
  ['---\nname: a\n---\n\n# T\ntext\n> q\n', 'frontmatter frontmatter frontmatter blank heading text quote'],
  ['```sh\n# no heading\n```\n~~~\n- open', 'fence code fence fence code'],
  ['````\n```\n````\ntext', 'fence code fence text'],
  ['text\n\n    - [a](a.md)\n', 'text blank code'],
  ['- a\n    - b\n\n      ```\n      - c\n      ```\n- d', 'item item blank fence code fence item'],
  ['> a\n> ```\n> b\n> ```', 'quote fence code fence'],
  ['<!-- a\n- b\n-->\n- c\n\n<!-- d --> e', 'comment comment comment item blank text'],
  [
    '| a | b |\n|---|---|\n| c | d |\n\ne | f\n--|--\ng | h',
    'table-head table-divider table-row blank table-head table-divider table-row',
  ],
  ['Title\n===\n\n* * *\n1. a', 'heading divider blank divider item'],
])('%j is read as %s', (text, expected) => {
  expect(kinds(text)).toBe(expected);
});

test('sections and entries know their extent and what they stand under', () => {
  const { sections, entries } = new MemoryDocument(
    '# Top\n## 규칙\n- [a](a.md)\n  more\n  - [[b]]\n\n## Table\n| n |\n|---|\n| c.md |\n',
  );
  expect(sections.map(({ title, line, lastLine, parent }) => [title, line, lastLine, parent?.title])).toEqual([
    ['Top', 1, 10, undefined],
    ['규칙', 2, 6, 'Top'],
    ['Table', 7, 10, 'Top'],
  ]);
  expect(
    entries.map((each) => [
      each.kind,
      each.line,
      each.lastLine,
      each.parent?.line,
      each.section?.title,
      each.references[0]?.target,
    ]),
  ).toEqual([
    ['item', 3, 5, undefined, '규칙', 'a.md'],
    ['item', 5, 5, 3, '규칙', 'b'],
    ['row', 10, 10, undefined, 'Table', 'c.md'],
  ]);
});

test('a link has the places of its markup and label, and is only an example in code', () => {
  const text = '- [a [1]](a.md "t") [[b|비]] ``[c](c.md)``\n\ntext\n\n    [d](d.md)\n';
  const { references } = new MemoryDocument(text);
  expect(references.map(({ style, markup, label }) => [style, text.slice(...markup), text.slice(...label)])).toEqual([
    ['link', '[a [1]](a.md "t")', 'a [1]'],
    ['wikilink', '[[b|비]]', '비'],
    ['code', '[c](c.md)', 'c'],
    ['code', '[d](d.md)', 'd'],
  ]);
});

test('an import is placed wherever it counts, and nowhere else', () => {
  const document = new MemoryDocument('@a.md.bak `@a.md` x@a.md\r\n**@a.md** and @a.md\r\n```\r\n@a.md\r\n```\r\n');
  const places = document.importSpans('a.md');
  expect(places.map((place) => [document.lineAt(place[0])?.number, document.text.slice(...place)])).toEqual([
    [2, 'a.md'],
    [2, 'a.md'],
  ]);
});

test('a byte-order mark and CRLF change nothing in the model', () => {
  const line = fc.constantFrom(
    '',
    '# 제목',
    '- [a](a.md)',
    '  - b',
    '```',
    '    c',
    '| d.md |',
    '|---|',
    '> e',
    '@f.md',
  );
  const shape = (text: string) => {
    const { lines, entries, references } = new MemoryDocument(text);
    return [
      lines.map(({ kind, text: words }) => [kind, words]),
      entries.map((each) => [each.line, each.lastLine]),
      references.map((each) => [each.style, each.line, text.slice(each.start, each.end)]),
    ];
  };
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      expect(shape(`\uFEFF${lines.join('\r\n')}\r\n`)).toEqual(shape(`${lines.join('\n')}\n`));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  '2026-03-25',
  '2026. 3. 25.',
  '2026년 3월 25일',
  '２０２６年３月２５日',
  'March 25th, 2026',
  '25 Mar 2026',
  '25/03/2026',
])('%s is one day in a field and in a sentence', (written) => {
  expect(parseTimestamp(written)).toBe(Date.UTC(2026, 2, 25));
  expect(findDates(`due ${written} at last`).map(({ day }) => day)).toEqual(['2026-03-25']);
});

test('a field keeps its time, and an unclear or impossible day is none', () => {
  expect(parseTimestamp('2026-03-25T09:30:00+09:00')).toBe(Date.UTC(2026, 2, 25, 0, 30));
  expect(['01/02/2026', '2026-02-30', 'soon'].map(parseTimestamp)).toEqual([undefined, undefined, undefined]);
});
