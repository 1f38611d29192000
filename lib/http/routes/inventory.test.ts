import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { linked, note } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

test('Select all takes notes, and no instruction file or file of the repository', async () => {
  const app = open({
    files: {
      ...linked({ a: 'A.' }),
      'home/.claude/CLAUDE.md': 'Mine.',
      'app/CLAUDE.md': 'Ours.',
      'app/.claude/agents/helper.md': '---\nname: helper\ndescription: Helps\nmemory: project\n---\n',
      'app/.claude/agent-memory/helper/b.md': note('b'),
    },
  });
  const { files } = (await app.get('inventory/paths')).body;
  expect(files.map(({ path }) => path)).toContain(app.at('app/.claude/agent-memory/helper/b.md'));
  expect(files.filter(({ isOwnNote }) => isOwnNote)).toMatchObject([{ path: app.at(`${MEMORY}/a.md`) }]);
});
