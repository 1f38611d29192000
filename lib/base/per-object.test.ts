import { expect, test } from 'vitest';
import { perObject } from './per-object';

test('a result is made once for each object, and no copy or comparison sees it', () => {
  let count = 0;
  const [numberOf, nothingOf, key] = [perObject(() => ++count), perObject(() => void ++count), { name: 'a' }];
  expect([numberOf(key), nothingOf(key), nothingOf(key), numberOf(key)]).toEqual([1, undefined, undefined, 1]);
  expect([numberOf({ ...key }), numberOf(structuredClone(key))]).toEqual([3, 4]);
  expect(Reflect.ownKeys(key)).toEqual(['name']);
  expect(numberOf(Object.freeze([]))).toBe(5);
});
