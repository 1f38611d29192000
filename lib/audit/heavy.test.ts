import { expect, test } from 'vitest';
import { contentOf } from '../system/disk/node-volume';
import { isHeavy } from './heavy';

const PROSE = 'Keep each commit small. ';
const PATH = '- `src/a.ts`\n';

test.each([
  ['a hundred ordinary notes', 100, PROSE.repeat(50) + PATH.repeat(10), false],
  ['one large note', 1, PROSE.repeat(3000), true],
  ['much text in all', 20, PROSE.repeat(2000), true],
  ['little text that is all paths', 3, PATH.repeat(2000), true],
])('%s', async (_, length, text, expected) => {
  const files = Array.from({ length }, () => ({ content: contentOf(Buffer.from(text), 0) }));
  expect(await isHeavy({ files })).toBe(expected);
});
