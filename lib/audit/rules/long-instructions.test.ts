import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines } from '@/e2e/support/memory';

test('a section moves to a scoped rule', async () => {
  const app = await audit('long-instructions', {
    'app/CLAUDE.md': `# App\n## API\n${lines(210, (at) => `- point ${at}`)}## Rest\nStays.\n`,
  });
  expect(app.places).toEqual(['CLAUDE.md:201']);
  await app.mend(
    () => {
      expect(app.read('app/CLAUDE.md')).toBe('# App\n## Rest\nStays.\n');
      expect(app.read('app/.claude/rules/api.md')).toMatch(/^---\npaths:[\s\S]*src\/api[\s\S]*point 209\n$/);
    },
    { kind: 'moveSection', path: app.at('app/CLAUDE.md'), line: 2, name: 'api', patterns: ['src/api/**'] },
  );
});
