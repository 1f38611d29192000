import { expect, test } from 'vitest';
import { linked } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

const FILES = {
  'home/.claude.json': { json: { projects: { '{root}/twin': {} } } },
  'app/CLAUDE.md': 'Bake.',
  'twin/CLAUDE.md': 'Bake.',
  'app/.claude/commands/ship.md': 'Ship it.',
  'app/.claude/rules/ui.md': '---\npaths: src/**\n---\nRound.',
  'twin/.claude/rules/ui.md': '---\npaths: web/**\n---\nRound.',
  'twin/web/CLAUDE.md': 'Web.',
  ...linked({ rye: 'Rye.' }),
};

test('two projects are compared in all their memory, and not in their commands', async () => {
  const app = open({ files: FILES });
  const { parts } = (await app.get('diff', { project: app.cwd, otherProject: app.at('twin') })).body;
  expect(parts.map(({ kind, name, only }) => [kind, name, only])).toEqual([
    ['start', '', undefined],
    ['scoped', '.claude/rules/ui.md', undefined],
    ['nested', 'web/CLAUDE.md', 'right'],
    ['note', 'rye.md', 'left'],
  ]);
});
