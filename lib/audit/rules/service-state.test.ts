import { expect, test } from 'vitest';
import { flags } from '@/e2e/support/audit';

const unit = { 'home/.config/systemd/user/shop-sync.timer': '[Timer]\n' };
const wanted = { ...unit, 'home/.config/systemd/user/timers.target.wants/shop-sync.timer': '' };

test.each([
  ['`shop-sync.timer` is enabled.', unit, true],
  ['`shop-sync.timer` is enabled.', wanted, false],
  ['shop-sync.timer는 비활성화되어 있다.', wanted, true],
  ['`shop-sync.timer` is enabled.', {}, false],
])('%s (%#)', async (body, files, isWrong) => {
  expect(await flags('service-state', body, files)).toBe(isWrong);
});
