import { expect, test } from 'vitest';
import { flags } from '@/e2e/support/audit';

const files = { 'app/package.json': { json: { scripts: { build: 'x' } } }, 'app/Makefile': 'all lint: x\n' };

test.each([
  ['`npm run deploy`', true],
  ['`make release`', true],
  ['`pnpm run build`', false],
  ['`make lint`', false],
  ['`npm install`', false],
  ['Please make sure.', false],
])('%s: %s', async (body, isMissing) => {
  expect(await flags('missing-script', body, files)).toBe(isMissing);
});
