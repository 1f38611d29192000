import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml } from './frontmatter';
import { readPlainYaml } from './plain-yaml';

test('what is read without the YAML library is what the library reads', () => {
  const piece = fc.constantFrom('a', '메모', ' ', '"', '\\', '#', ':', ',', '*', '[', ']', 'true', '2026-01-02');
  const words = fc.array(piece, { maxLength: 4 }).map((parts) => parts.join(''));
  const quoted = words.map((each) => `"${each}"`);
  const list = fc.array(quoted, { maxLength: 3 }).map((all) => `[${all.join(', ')}]`);
  const line = fc.tuple(fc.constantFrom('name:', 'paths: ', 'type: ', '  type: '), fc.oneof(words, quoted, list));
  const sources = fc
    .sample(fc.array(line, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 5000 })
    .map((lines) => lines.map((parts) => `${parts.join('')}\n`).join(''))
    .filter(readPlainYaml);
  expect(sources.filter((source) => source.includes(': ["')).length).toBeGreaterThan(100);
  for (const source of sources) expect(readPlainYaml(source), source).toEqual(parseYaml(source)?.value);
});
