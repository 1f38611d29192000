import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

test('EUC-KR and UTF-16 are named, and UTF-8 with a byte-order mark is not', async () => {
  const { places } = await audit('garbled-text', {
    'app/CLAUDE.md': { base64: Buffer.from([0x61, 0x0a, 0xc7, 0xd1, 0xb1, 0xdb]).toString('base64') },
    'app/CLAUDE.local.md': { base64: Buffer.from('\uFEFFmine', 'utf16le').toString('base64') },
    'home/.claude/rules/fine.md': '\uFEFF한글\r\n',
  });
  expect(places).toEqual(['CLAUDE.md:2', 'CLAUDE.local.md:1']);
});
