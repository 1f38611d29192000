import { expect, test } from 'vitest';
import { memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

test.each([
  ['reference', []],
  ['project', ['tidy.why.log']],
])('a %s note called build_log.md gets the reasons %j', async (type, reasons) => {
  const text = `---\ntype: ${type}\n---\n\nIt lies in \`/var/log/build\`.\n`;
  const app = editing({ files: memory({ 'MEMORY.md': '- [Build](build_log.md)\n', 'build_log.md': text }) });
  const { steps } = (await app.get('tidy/suggestions', { project: app.project })).body;
  expect(steps.map(({ reason }) => reason.id)).toEqual(reasons);
});
