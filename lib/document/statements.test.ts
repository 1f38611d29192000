import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf } from '../system/disk/node-volume';
import { dueDatesOf } from './claims/due-dates';
import { MemoryDocument } from './model';
import { signOf } from './signs';
import { statementsIn } from './statements';

test('jumping from sign to sign finds the lines that testing each one finds', () => {
  const word = fc.constantFrom('due', 'not', '마감', '마감'.normalize('NFD'), 'word', '# ', '- ', '\n', '\r\n', '\n\n');
  const sign = signOf(/due|마감/, /\bnot\b/);
  const property = fc.property(fc.array(word, { maxLength: 40 }), (words) => {
    const document = new MemoryDocument(words.join(' '));
    const all = statementsIn(document, signOf(/\S/));
    expect(statementsIn(document, sign)).toEqual(all.filter(({ text }) => sign.test(text)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a byte-order mark hides no first line', () => {
  expect(statementsIn(new MemoryDocument('\uFEFFAlways use pnpm.\n'), signOf(/^[^#]/m))).toMatchObject([
    { line: 1, text: 'Always use pnpm.' },
  ]);
});

test('a file gives every plan that it has', () => {
  const text = '- The freeze is due 2020-01-10.\n'.repeat(6000);
  expect(dueDatesOf(contentOf(Buffer.from(text), 0))).toHaveLength(6000);
});
