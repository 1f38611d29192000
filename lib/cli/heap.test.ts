import { cachedDataVersionTag } from 'node:v8';
import { expect, test } from 'vitest';
import { keepHeapSmall, limitHeapForLaunch, withoutHeapLimits } from './heap';

test('code that was compiled without the heap’s limits is accepted under each, and the limit returns', () => {
  const plain = cachedDataVersionTag();
  for (const limit of [limitHeapForLaunch, keepHeapSmall]) {
    limit();
    const limited = cachedDataVersionTag();
    expect([withoutHeapLimits(cachedDataVersionTag), cachedDataVersionTag()]).toEqual([plain, limited]);
  }
});
