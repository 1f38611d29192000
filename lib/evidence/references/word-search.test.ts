import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findWords } from './word-search';

const NAMES = ['total', 'cart.total', '--dry-run', 'x', 'MAX_SIZE', '합계'];
const PLAIN = /(?<!\w)(?:total|x|MAX_SIZE)(?!\w)|--dry-run(?![\w-])|(?<!\w)(?=(cart\.total)(?!\w))/g;

const filler = fc.nat(99).map((n) => `const subtotal${n} = ${'sum(prices) + '.repeat(n)}0;\n`);
const word = fc.constantFrom(...NAMES, 'cart.', '_', '-', ' ', '\n', '\r\n', 'é');
const edit = fc.record({ at: fc.nat(), remove: fc.nat(40), insert: fc.oneof(word, filler) });

it('finds in each version of a file just the names that a pattern finds', () => {
  const versions = fc.tuple(fc.array(filler, { minLength: 20, maxLength: 30 }), fc.array(edit, { minLength: 30 }));
  const check = ([lines, edits]) => {
    const names = new Set(NAMES);
    let text = lines.join('');
    for (const { at, remove, insert } of edits) {
      const from = at % text.length;
      text = `${text.slice(0, from)}${at % 2 ? ` ${insert} ` : insert}${text.slice(from + remove)}`;
      const [bytes, found] = [Buffer.from(text), [] as string[]];
      findWords(bytes, names, (name, place) => found.push(`${place} ${name}`));
      const expected = [...bytes.toString('latin1').matchAll(PLAIN)].map(
        (each) => `${each.index} ${each[1] ?? each[0]}`,
      );
      expect(found.sort()).toEqual(expected.sort());
    }
  };
  fc.assert(fc.property(versions, check), { seed: 7, numRuns: 15 });
});
