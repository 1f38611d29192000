import { expect, test } from 'vitest';
import { lines } from '@/e2e/support/memory';
import { adopt, recordToKeep } from '../analysis/record';
import { finishInSlices } from '../base/slices';
import { contentOf } from '../system/disk/node-volume';
import { linesOf, plainText } from './edit/text-edits';
import { findImports } from './imports';
import { referencesOf } from './parse';
import { findSecrets, followedValues, MAX_FOLLOWED_VALUES, maskSecrets } from './secrets';

test('every link of a file is read, and comes whole through its record', async () => {
  const text = `[[first]]\n${lines(50_001, (at) => `[a](n${at}.md)`)}`;
  const [own, other] = [0, 1].map(() => ({ content: contentOf(Buffer.from(text), 0), kind: 'note' }));
  expect(referencesOf(own.content)).toHaveLength(50_002);
  await finishInSlices(adopt(other, 'survey', await finishInSlices(recordToKeep(own, 'survey'))));
  expect(referencesOf.has(other.content)).toBe(true);
  expect(JSON.stringify(referencesOf(other.content))).toBe(JSON.stringify(referencesOf(own.content)));
});

test.each([
  ['forty quotes', `${'> '.repeat(40)}@a.md\n`],
  ['a list item of 20,000 characters', `- Rules\n${lines(1000, (at) => `    - Rule number ${at}`)}    - @a.md\n`],
])('an import is seen in %s', (_, text) => {
  expect(findImports(text, 0).map(({ path }) => path)).toEqual(['a.md']);
});

test('past the limit of followed secrets, each is still masked where it has a label', () => {
  const text = `${lines(MAX_FOLLOWED_VALUES + 50, (at) => `password: Xk${at}pq9Lm`)}\nTry Xk7pq9Lm again.\n`;
  expect(followedValues(text, findSecrets(text))).toHaveLength(MAX_FOLLOWED_VALUES);
  expect(maskSecrets(text)).not.toContain('pq9Lm');
});

test.each(['\uFEFFa\r\nb\r\r\n\nc\rd\r', '', '\r\n', 'a\n'])('the plain form of %j has its lines', (text) => {
  expect(plainText(text)).toBe(linesOf(text).join('\n') + (text ? '\n' : ''));
});
