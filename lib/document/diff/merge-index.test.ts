import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeIndex } from './merge-index';

/** `a` is an entry of a.md, `a:new` one with other words, and anything with a space or no letter stands as it is. */
const index = (...lines: string[]) =>
  lines
    .map((line) => {
      const [, name, words = 'about it'] = /^([\p{L}\d]+)(?::(.*))?$/u.exec(line) ?? [];
      return `${name ? `- [${name}](${name}.md) — ${words}` : line}\n`;
    })
    .join('');
const merge = (base, ours, theirs, ...more) =>
  mergeIndex({ base: base && index(...base), ours: index(...ours), theirs: index(...theirs) }, ...more);

test.each([
  ['both add at the end', ['a'], ['a', '배포'], ['a', 'c'], ['a', 'c', '배포']],
  ['both start an index', undefined, ['# Memory', '', 'a'], ['# Memory', '', 'b'], ['# Memory', '', 'b', 'a']],
  ['only one has a title', undefined, ['# Memory', '', 'a'], ['b'], ['b', '# Memory', '', 'a']],
  ['both add one entry', ['a', 'b'], ['x', 'a', 'b'], ['a', 'b', 'x'], ['x', 'a', 'b']],
  ['one removes, one adds beside it', ['a', 'b'], ['a'], ['a', 'b', 'c'], ['a', 'c']],
  ['each removes and adds', ['a', 'b'], ['b', 'x'], ['a', 'y'], ['y', 'x']],
  ['one sorts, one rewords', ['b', 'a'], ['a', 'b'], ['b:new', 'a'], ['a', 'b:new']],
  ['one removes what the other rewords', ['a', 'b'], ['a'], ['a', 'b:new'], ['a', 'b:new']],
  ['each lists one new note in its own words', ['a'], ['a', 'b:mine'], ['a', 'b:other'], ['a', 'b:other', 'b:mine']],
  [
    'an entry stays in its section',
    ['## A', 'a'],
    ['## A', 'a', 'x'],
    ['## A', 'a', '', '## B', 'y'],
    ['## A', 'a', 'x', '', '## B', 'y'],
  ],
  [
    'each starts a section',
    ['a'],
    ['a', '', '## X', '', 'x'],
    ['a', '', '## Y', '', 'y'],
    ['a', '', '## Y', '', 'y', '', '## X', '', 'x'],
  ],
  ['both start one section', ['a'], ['a', '', '## X', 'x'], ['a', '', '## X', 'y'], ['a', '', '## X', 'y', 'x']],
  [
    'indented lines go with their entry',
    ['a'],
    ['a', 'x', '  - more of x'],
    ['a', 'y', '  - more of y'],
    ['a', 'y', '  - more of y', 'x', '  - more of x'],
  ],
  [
    'both add to a table',
    undefined,
    ['| Note | About |', '| --- | --- |', '| [x](x.md) | one |'],
    ['| Note | About |', '| --- | --- |', '| [y](y.md) | two |'],
    ['| Note | About |', '| --- | --- |', '| [y](y.md) | two |', '| [x](x.md) | one |'],
  ],
  ['both add to a log', ['- did 1'], ['- did 1', '- did 2'], ['- did 1', '- did 3'], ['- did 1', '- did 3', '- did 2']],
])('%s', (_, base, ours, theirs, merged) => {
  expect(merge(base, ours, theirs)).toEqual({ text: index(...merged), isClean: true });
});

test('one entry in two wordings conflicts, and a preference settles only that', () => {
  const sides = [['a'], ['a:mine', 'x'], ['a:other', 'y']] as const;
  expect(merge(...sides, 'ours')).toEqual({ text: index('a:mine', 'y', 'x'), isClean: false });
  expect(merge(...sides, 'theirs').text).toBe(index('a:other', 'y', 'x'));
  expect(merge(...sides, 'both').text).toBe(index('a:other', 'a:mine', 'y', 'x'));
});

test('one line of prose in two wordings conflicts', () => {
  expect(merge(['- Ship on Friday'], ['- Ship on Monday', 'x'], ['- Ship on Sunday'], 'theirs')).toEqual({
    text: index('x', '- Ship on Sunday'),
    isClean: false,
  });
});

test('the entry of a note that stays is kept', () => {
  expect(merge(['a', 'b', 'c'], ['a', 'b', 'c'], ['a', 'c'], 'both', new Set(['b.md'])).text).toBe(
    index('a', 'b', 'c'),
  );
});

test('our line ends and byte-order mark stay', () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(mergeIndex({ base: index('a'), ours: windows(index('a', 'x')), theirs: index('a', 'y') }).text).toBe(
    windows(index('a', 'y', 'x')),
  );
});

test('whatever each side adds, removes and moves, the merge has each line that should be there, once', () => {
  const base = ['## One', 'a', 'b', '- some prose', '## Two', 'c', 'd'];
  const side = (own: string[]) => fc.shuffledSubarray([...base, ...own]);
  const sides = [side(['x1', 'x2', '## Ours', '- our prose']), side(['y1', 'y2', 'x1', '- their prose'])] as const;
  const linesOf = (text: string) => text.split('\n').filter(Boolean);
  fc.assert(
    fc.property(...sides, (ours, theirs) => {
      const merged = linesOf(merge(base, ours, theirs).text);
      const isKept = (line) => !base.includes(line) || (ours.includes(line) && theirs.includes(line));
      const wanted = linesOf(index(...new Set([...ours, ...theirs].filter(isKept))));
      const entries = (lines: string[]) => lines.filter((line) => line.includes('.md')).sort();
      expect(merged).toEqual(expect.arrayContaining(wanted));
      expect(entries(merged)).toEqual(entries(wanted));
    }),
    { seed: 13, numRuns: 1000 },
  );
});
