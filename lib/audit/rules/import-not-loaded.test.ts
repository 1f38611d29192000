import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('a particle, punctuation and a moved file are mended', async () => {
  const app = await audit('import-not-loaded', {
    'app/CLAUDE.md': '@docs/a.md를 본다\nSee @docs/b.txt.\n@c.md\nAnd @docs/fine.md.\n',
    'app/docs/a.md': 'a',
    'app/docs/b.txt': 'b',
    'app/docs/fine.md': 'A full stop after .md is dropped.',
    'app/docs/c.md': 'c',
  });
  expect(app.places).toEqual(['CLAUDE.md:1', 'CLAUDE.md:2', 'CLAUDE.md:3']);
  await app.mend(() =>
    expect(app.read('app/CLAUDE.md')).toBe('@docs/a.md 를 본다\nSee @docs/b.txt .\n@./docs/c.md\nAnd @docs/fine.md.\n'),
  );
});

test('packages, people and code are no imports', async () => {
  expect(
    (
      await audit('import-not-loaded', {
        'app/CLAUDE.md': 'Aliases: @/ui/Button.tsx @ui/Card.vue\nUse @types/node, ask @mina, write `@docs/x.md`.\n',
      })
    ).places,
  ).toEqual([]);
});

test('an import is mended wherever it stands, and no word that only starts like it', async () => {
  const app = await audit('import-not-loaded', {
    'app/CLAUDE.md': '@docs/a.txt.md and @docs/a.txt.\n\n`@docs/a.txt.`\n\nAgain @docs/a.txt.\nSee @b.md.\n',
    'app/docs/a.txt': 'a',
    'app/docs/a.txt.md': 'old',
    'app/docs/b.md': 'b',
  });
  await app.mend(() =>
    expect(app.read('app/CLAUDE.md')).toBe(
      '@docs/a.txt.md and @docs/a.txt .\n\n`@docs/a.txt.`\n\nAgain @docs/a.txt .\nSee @./docs/b.md.\n',
    ),
  );
});
