import fs from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { runCli } from '@/e2e/support/cli';
import { MEMORY } from '@/e2e/support/layout';
import { dataHolds, linked } from '@/e2e/support/memory';

test('a folder or file that is not read is named', async () => {
  const app = await audit(
    'not-checked',
    {
      ...linked({ oven: 'Hot.' }),
      'team/shared.md': 'Shared.\n',
    },
    { symlinks: { [`${MEMORY}/team`]: '{root}/team', [`${MEMORY}/gone.md`]: '{root}/nowhere.md' } },
  );
  expect(app.findings.map(({ data }) => data.cause)).toEqual(['link', 'broken-link']);
});

test('a folder that awaits confirmation is audited, but neither quoted nor stored', async () => {
  const app = await audit('dead-index-link', {
    'app/.claude/settings.local.json': { json: { autoMemoryDirectory: '~/synced' } },
    'home/synced/MEMORY.md': '- [Rye](rye.md) — sourdough starter\n',
  });
  expect(app.places).toEqual(['MEMORY.md:1']);
  expect(app.findings[0].quote).toBeUndefined();
  expect((await runCli(app, ['audit'])).stdout).toContain('rye.md');
  expect(fs.existsSync(app.dataDir) && dataHolds(app, 'rye.md')).toBe(false);
});
