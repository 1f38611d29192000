import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';
import { MAX_IMPORT_WORDS } from '../document/imports';

test('an import is followed however many other words come before it', async () => {
  const handles = Array.from({ length: 2 * MAX_IMPORT_WORDS }, (_, at) => `@user${at}\n\n`).join('');
  const { workspace } = open({ files: { 'app/CLAUDE.md': `${handles}@docs/last.md\n`, 'app/docs/last.md': 'Last.' } });
  const { context } = await workspace.survey(workspace.startProject());
  expect(context.startup.map(({ path }) => path.replace(/.*\/app\//, ''))).toEqual(['CLAUDE.md', 'docs/last.md']);
});
