import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { linked } from '@/e2e/support/memory';

const unit = { 'home/.config/systemd/user/shop-sync.timer': '[Install]\nWantedBy=timers.target\n' };
const wanted = { ...unit, 'home/.config/systemd/user/timers.target.wants/shop-sync.timer': '' };

test.each([
  ['`shop-sync.timer` is enabled.', unit, true],
  ['`shop-sync.timer` is enabled.', wanted, false],
  ['shop-sync.timer는 비활성화되어 있다.', wanted, true],
  ['`shop-sync.timer` is enabled.', {}, false],
])('%s (%#)', async (body, files, isWrong) => {
  expect(await flags('service-state', body, files)).toBe(isWrong);
});

const UNITS = 'home/.config/systemd/user';
const service = (install = 'WantedBy=default.target') => ({ [`${UNITS}/shop.service`]: `[Install]\n${install}\n` });
const alias = { [`${UNITS}/store.service`]: 'shop.service' };
const wants = { [`${UNITS}/default.target.wants/shop.service`]: '../shop.service' };

test.each([
  ['an alias of an enabled unit', 'store', service(), { ...alias, ...wants }, []],
  ['an alias of a disabled unit', 'store', service(), alias, ['disabled']],
  ['a unit that its alias enables', 'shop', service('Alias=store.service'), alias, []],
  ['a unit whose alias is not linked', 'shop', service('Alias=store.service'), {}, ['disabled']],
  ['a static unit', 'shop', service(''), {}, []],
  ['a masked unit', 'shop', {}, { [`${UNITS}/shop.service`]: '/dev/null' }, ['disabled']],
])('%s is said to be enabled', async (_, name, files, symlinks, actual) => {
  const note = linked({ subject: `\`${name}.service\` is enabled.` });
  const { findings } = await audit('service-state', { ...note, ...files }, { symlinks });
  expect(findings.map(({ data }) => data.actual)).toEqual(actual);
});
