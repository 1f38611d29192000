import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('one of two Korean projects with the same slug gets its own folder', async () => {
  const files = {
    'home/.claude.json': { json: { projects: { '{root}/쇼핑몰': {}, '{root}/일기장': {} } } },
    '일기장/a.txt': '',
    'home/.claude/projects/{slug}----/memory/MEMORY.md': '- a\n',
  };
  const app = await audit('shared-memory-folder', files, { cwd: '쇼핑몰' });
  expect(app.places).toEqual(['memory:1']);
  await app.mend(() => expect(app.read('쇼핑몰/.claude/settings.local.json')).toContain('autoMemoryDirectory'), {
    kind: 'separateMemory',
  });
});
