import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CachedVolume } from './cached-volume';
import { nodeVolume } from './node-volume';

test('a listing stands for very many missing names, and shows when one of them comes', () => {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, '2500'), '');
  const volume = new CachedVolume(nodeVolume);
  for (let name = 0; name < 3000; name++) volume.item(path.join(folder, String(name)));
  const [seen] = volume.seen();
  const holds = () => new CachedVolume(nodeVolume).isAsSeen(seen);
  expect(seen.names.length).toBeLessThan(1000);
  expect(seen.names).toContain('2500');
  expect(holds()).toBe(true);
  fs.writeFileSync(path.join(folder, '2999'), '');
  expect(holds()).toBe(false);
});
