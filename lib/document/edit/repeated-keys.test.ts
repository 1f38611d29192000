import { expect, test } from 'vitest';
import { withoutRepeatedKeys } from './repeated-keys';

const note = (...fields: string[]) => `---\r\n${fields.join('\r\n')}\r\n---\r\nname: a\r\nname: b\r\n`;

test.each([
  [
    ['description: mine', 'name: a', 'description: 디스크'],
    ['description: mine', 'name: a', '# description: 디스크'],
    [4],
  ],
  [['metadata:', '  type: user', '  type: project'], ['metadata:', '  type: user', '#   type: project'], [4]],
  [['paths:', '- a', '"paths":', '- b', 'name: a'], ['paths:', '- a', '# "paths":', '# - b', 'name: a'], [4]],
  [['about: x', 'about: |', '  long', 'name: a'], ['about: x', '# about: |', '#   long', 'name: a'], [3]],
])('a repeated key becomes a comment: %j', (fields, mended, lines) => {
  expect(withoutRepeatedKeys(note(...fields))).toEqual({ text: note(...mended), lines });
});

test('keys of different maps, list items and block texts are no repeats', () => {
  const text = note(
    'type: a',
    'm:',
    '  type: b',
    'l:',
    '  - k: 1',
    '    j: 1',
    '  - k: 2',
    '    j: 2',
    'd: |',
    '  x: 1',
    '  x: 2',
  );
  expect(withoutRepeatedKeys(text)).toEqual({ text, lines: [] });
});
