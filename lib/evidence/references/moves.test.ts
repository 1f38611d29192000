import { expect, test } from 'vitest';
import { moveFollower } from './moves';

test('a commit that removes many files is read once, and not once for each of them', () => {
  const paths = Array.from({ length: 300 }, (_, at) => `old/part${at}.ts`);
  let reads = 0;
  const changeOf = (path, more = {}) => ({
    ...more,
    get path() {
      reads += 1;
      return path;
    },
  });
  const changes = [...paths.map((path) => changeOf(path)), changeOf('new/part7.ts', { blob: 'a', isNew: true })];
  const moves = moveFollower({}, { mainLine: [{ changes }] });
  expect(paths.flatMap((path) => moves.renamedTo({ path, step: 0 }) ?? [])).toEqual(['new/part7.ts']);
  expect(reads).toBeLessThan(paths.length * 10);
});
