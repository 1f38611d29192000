import { expect, test } from 'vitest';
import { wikilinksAsLinks } from './wikilinks';

const targets = new Set(['a', '배포 순서']);

test.each([
  ['See [[a]].', 'See [a](a).'],
  ['[[a#part]] [[a|label]] [[a#part|label]]', '[a](a) [label](a) [label](a)'],
  ['[[배포 순서]]', `[배포 순서](${encodeURIComponent('배포 순서')})`],
])('%j is rendered as %j', (text, expected) => {
  expect(wikilinksAsLinks(text, targets)).toBe(expected);
});

test.each(['[[unknown]]', '`[[a]]`', '```\n[[a]]\n```', '~~~\n[[a]]\n~~~', '- item\n  ```\n  [[a]]\n  ```'])(
  '%j stays as it is',
  (text) => {
    expect(wikilinksAsLinks(text, targets)).toBe(text);
  },
);
