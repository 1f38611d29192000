import fs from 'node:fs';
import { expect, test } from 'vitest';
import { linked } from '@/e2e/support/memory';
import { open, workspaceIn } from '@/e2e/support/scratch';
import { projectFindings } from '@/lib/audit';
import { hashOf } from '@/lib/base/hash';
import { CacheFile } from '@/lib/store/cache';

const files = linked({ a: 'The settings are in `~/tools/deploy.yml`.' });
async function rulesIn(app) {
  const workspace = workspaceIn(app);
  return (await projectFindings(workspace, workspace.project(app.cwd))).map(({ rule }) => rule);
}
const dropCache = (app) => fs.rmSync(`${app.dataDir}/cache`, { recursive: true, force: true });

test('having seen a path outlasts the cache', async () => {
  const app = open({ files: { ...files, 'home/tools/deploy.yml': '' } });
  expect(await rulesIn(app)).not.toContain('outdated-reference');
  fs.rmSync(app.at('home/tools/deploy.yml'));
  dropCache(app);
  expect(await rulesIn(app)).toContain('outdated-reference');
});

test('what the first release kept in the cache is taken over, for every project', async () => {
  const app = open({ files });
  const seen = { [hashOf(app.at('home/tools/deploy.yml')).slice(0, 16)]: Date.UTC(2026, 0, 2) };
  for (const project of [app.cwd, '/elsewhere']) new CacheFile(app.dataDir, 'cache/sightings', project).write(seen);
  expect(await rulesIn(app)).toContain('outdated-reference');
  dropCache(app);
  expect(await rulesIn(app)).toContain('outdated-reference');
  expect(fs.readdirSync(`${app.dataDir}/sightings`)).toHaveLength(2);
});
