import { expect, test } from 'vitest';
import { editing } from '@/e2e/support/plans';

async function brokenBy(layout, name) {
  const app = editing(layout);
  const { effect } = await app.preview({ kind: 'remove', path: app.at(name) });
  return JSON.stringify(effect.losses);
}

test('a link through a linked folder counts as broken', async () => {
  const files = { 'app/CLAUDE.md': 'See [the rule](.claude/rules/a.md).\n', 'app/shared/rules/a.md': 'A.\n' };
  const layout = { files, symlinks: { 'app/.claude/rules': '../shared/rules' } };
  expect(await brokenBy(layout, 'app/.claude/rules/a.md')).toContain('"text":".claude/rules/a.md"');
});

test('so does a link from another project', async () => {
  const files = {
    'app/.claude/rules/a.md': 'A.\n',
    'other/CLAUDE.md': 'See [the rule](../app/.claude/rules/a.md).\n',
    'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
  };
  expect(await brokenBy({ files }, 'app/.claude/rules/a.md')).toContain('../app/.claude/rules/a.md');
});
