import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Disk } from './disk';
import { nodeVolume } from './node-volume';
import { partsOf } from './volume';

const absolute = fc
  .array(fc.constantFrom('a', 'ab', '메모', '.', '..', '..a', ''), { maxLength: 4 })
  .map((names) => `/${names.join('/')}`);

test('the quick ways to split and compare paths agree with Node', () => {
  const { posix } = path;
  const disk = new Disk({ ...nodeVolume, path: posix });
  const property = fc.property(absolute, absolute, (folder, file) => {
    expect(partsOf(posix, file)).toEqual([posix.dirname(file), posix.basename(file)]);
    expect(disk.contains(folder, file)).toBe(!/^\.\.(?:\/|$)/.test(posix.relative(folder, file)));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
