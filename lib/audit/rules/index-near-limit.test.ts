import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines, memory } from '@/e2e/support/memory';

test.each([
  [179, 0],
  [180, 1],
  [200, 1],
  [201, 0],
])('%i lines give %i', async (count, found) => {
  expect(
    (await audit('index-near-limit', memory({ 'MEMORY.md': lines(count, (at) => `- ${at}`) }))).places,
  ).toHaveLength(found);
});
