import { estimateTokenCount } from 'tokenx';
import { expect, test } from 'vitest';
import { lines } from '@/e2e/support/memory';
import { linesOf, plainText } from './edit/text-edits';
import { MAX_REFERENCES, readReferences } from './references';
import { findSecrets, followedValues, MAX_FOLLOWED_VALUES, maskSecrets } from './secrets';
import { tokensOfLines } from './tokens';

test('of too many links, the first in the file are kept, whatever their style', () => {
  const text = `[[first]]\n${lines(MAX_REFERENCES, (at) => `[a](n${at}.md)`)}`;
  const targets = readReferences(text, () => false).map(({ target }) => target);
  expect([targets.length, targets[0], targets.at(-1)]).toEqual([MAX_REFERENCES, 'first', `n${MAX_REFERENCES - 2}.md`]);
});

test('past the limit of followed secrets, each is still masked where it has a label', () => {
  const text = `${lines(MAX_FOLLOWED_VALUES + 50, (at) => `password: Xk${at}pq9Lm`)}\nTry Xk7pq9Lm again.\n`;
  expect(followedValues(text, findSecrets(text))).toHaveLength(MAX_FOLLOWED_VALUES);
  expect(maskSecrets(text)).not.toContain('pq9Lm');
});

test.each(['\uFEFFa\r\nb\r\r\n\nc\rd\r', '', '\r\n', 'a\n'])('the plain form of %j has its lines', (text) => {
  expect(plainText(text)).toBe(linesOf(text).join('\n') + (text ? '\n' : ''));
});

test('the tokens of a huge text in two scripts are within 3% of a full estimate', () => {
  const text =
    lines(10_000, (at) => `- Deploy build ${at} on Tuesdays.`) +
    lines(20_000, (at) => `- ${at}번 배포는 화요일에 한다.`);
  expect(Math.abs(tokensOfLines([{ text, source: 1 }]) / estimateTokenCount(text) - 1)).toBeLessThan(0.03);
});
