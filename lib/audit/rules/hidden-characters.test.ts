import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('overrides and tag characters are removed, and emoji keep their joiners', async () => {
  const app = await audit('hidden-characters', { 'app/CLAUDE.md': 'a\u202Eb\n👩‍💻\nc\u{E0041}\n' });
  expect(app.places).toEqual(['CLAUDE.md:1', 'CLAUDE.md:3']);
  await app.mend(() => expect(app.read('app/CLAUDE.md')).toBe('ab\n👩‍💻\nc\n'));
});
