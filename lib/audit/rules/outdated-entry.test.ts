import fs from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { MEMORY } from '@/e2e/support/layout';
import { memory } from '@/e2e/support/memory';
import { refreshInbox } from '@/lib/inbox/inbox';

const folder = (entry: string, description: string, body = 'Text.') =>
  memory({
    'MEMORY.md': `# Notes\r\n- [Oven](oven-2.md) — ${entry}\r\n`,
    'oven-2.md': `---\nname: oven\ndescription: ${JSON.stringify(description)}\n---\n\n${body}\n`,
  });

const savedOn = (index: string, note: string) => ({
  times: { [`${MEMORY}/MEMORY.md`]: `2026-${index}`, [`${MEMORY}/oven-2.md`]: `2026-${note}` },
});

test.each([
  ['later than', '05-09'],
  ['together with', '05-01'],
])('an entry that was saved %s its note is not overwritten', async (_, day) => {
  const { findings } = await audit('outdated-entry', folder('holds 16 trays', 'Holds 12 trays'), savedOn(day, '05-01'));
  expect(findings).toMatchObject([{ level: 'warning', offers: ['edit'] }]);
});

test.each([
  ['oven-2.md', '05-09', '05-01', ['edit']],
  ['MEMORY.md', '05-01', '05-09', ['automatic', 'edit']],
])('another line added to %s does not change which figure is newer', async (name, index, note, offers) => {
  const app = await audit('outdated-entry', folder('holds 16 trays', 'Holds 12 trays'), savedOn(index, note));
  await refreshInbox(app.workspace);
  app.outside(`${MEMORY}/${name}`, `${app.readMemory(name)}\nThe door sticks.\n`);
  fs.utimesSync(app.inMemory(name), new Date(2026, 5, 1), new Date(2026, 5, 1));
  await refreshInbox(app.workspace);
  expect(await app.find()).toMatchObject([{ offers }]);
});

test.each([
  ['UNRESOLVED, cause unknown', 'A blocked vent', '## Status: RESOLVED', 'RESOLVED, cause unknown'],
  ['in progress', 'The second oven, shipped', 'Text.', 'shipped'],
  [
    'phase 1 done, phase 2 pending',
    'The plan',
    '## Phase 1: done\n## Phase 2: complete',
    'phase 1 done, phase 2 complete',
  ],
  ['timer fix not yet merged', 'Timer fix merged', 'Text.', 'timer fix merged'],
  ['타이머 버그 미해결', '타이머 버그 해결됨', 'Text.', '타이머 버그 해결됨'],
  ['타이머 버그 미해결'.normalize('NFD'), '타이머 버그 해결됨', 'Text.', '타이머 버그 해결됨'.normalize('NFD')],
  ['タイマーの修正は未完了', 'タイマーの修正は完了', 'Text.', 'タイマーの修正は完了'],
  ['배송비는 3,000원', '배송비는 3,500원', '배송비는 3,500원이다.', '배송비는 3,500원'],
  ['holds 12 trays, costs $40', 'It holds 16 baking trays and costs $45', 'Text.', 'holds 16 trays, costs $45'],
  ['its panel is on localhost:4100', 'The panel, at localhost:4200', 'Text.', 'its panel is on localhost:4200'],
  ['run `bin/heat-v1.sh`', 'Heat it with `bin/heat-v2.sh`', 'Text.', 'run `bin/heat-v2.sh`'],
])('"%s" against "%s" is mended in place', async (entry, description, body, mended) => {
  const app = await audit('outdated-entry', folder(entry, description, body), savedOn('05-01', '05-09'));
  expect(app.findings[0]).toMatchObject({ path: app.inMemory('MEMORY.md'), line: 2, level: 'warning' });
  await app.mend(() => expect(app.readMemory('MEMORY.md')).toBe(`# Notes\r\n- [Oven](oven-2.md) — ${mended}\r\n`));
});

test.each([
  ['set up 2026-03-01', 'Replaced by a gas oven on 2026-03-09', 'Text.'],
  ['holds 12 trays', 'The oven', 'It holds 16 trays.'],
  ['holds 12 trays', 'Holds 16 trays', '| Trays | 12 |'],
  ['replace the timer with a bell', 'The bell is implemented', 'Text.'],
  ['timer fix merged', 'Timer fix pending', 'Text.'],
])('"%s" against "%s" is a hint, which is not repaired unasked', async (entry, description, body) => {
  const { findings } = await audit('outdated-entry', folder(entry, description, body));
  expect(findings).toMatchObject([{ level: 'note', offers: ['edit'] }]);
});

test.each([
  ['plan 7: the second oven', 'Plan 7, the second oven', 'Steps 1 and 2 are DONE. Step 3 is open.'],
  ['replace the timer with a bell', 'The bell is not yet implemented', 'Text.'],
  ['phase 2 pending', 'Phase 1 done', 'Text.'],
  ['vent fixed, door pending', 'Vent fixed', 'Text.'],
  ['UNRESOLVED', 'Vent fixed, door not fixed', 'Text.'],
  ['how to open the door', 'The door is closed', 'Text.'],
  ['runs firmware 2.4', 'Runs firmware 2.4.1', 'Text.'],
  ['holds 12 trays', 'Bakes 40 loaves', 'Text.'],
  ['raised from 12 trays to 16 trays', 'Holds 16 trays', 'Text.'],
  ['phase 2 of the move', 'Phase 3 of the move', 'Text.'],
  ['set up 2026-03-01', 'Set up 2026-03-01, checked 2026-03-09', 'Text.'],
])('"%s" agrees with "%s"', async (entry, description, body) => {
  expect((await audit('outdated-entry', folder(entry, description, body))).findings).toEqual([]);
});

test('the File page marks the outdated figure', async () => {
  const app = await audit('outdated-entry', folder('holds 12 trays', 'Holds 16 trays'));
  const { body } = await app.get('file', { project: app.project, path: app.inMemory('MEMORY.md') });
  expect(body.mentions).toContainEqual(expect.objectContaining({ text: '12', line: 2, state: 'changed' }));
});
