import { expect, test } from 'vitest';
import { memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

test.each([
  ['reference', []],
  ['project', ['It is the record of a day or a session.']],
])('a %s note called build_log.md gets the reasons %j', async (type, reasons) => {
  const text = `---\ntype: ${type}\n---\n\nSince 2026-03-04 it lies in \`/var/log/build\`.\n`;
  const app = editing({ files: memory({ 'MEMORY.md': '- [Build](build_log.md)\n', 'build_log.md': text }) });
  const { steps } = (await app.get('tidy/steps', { project: app.project })).body;
  expect(steps.map(({ why }) => why)).toEqual(reasons);
});

test.each([
  ['배포 로그', 1],
  ['배포로그', 1],
  ['作業ログ', 1],
  ['결제 백로그', 0],
  ['기술 블로그', 0],
  ['商品カタログ', 0],
  ['確認ダイアログ', 0],
])('a note titled %s is taken for a log %i times', async (title, count) => {
  const app = editing({ files: memory({ 'MEMORY.md': '- [A](a.md)\n', 'a.md': `# ${title}\n\nOne thing.\n` }) });
  expect((await app.get('tidy/steps', { project: app.project })).body.steps).toHaveLength(count);
});

test.each([
  ['Hand over the keys first.', 0],
  ['2026-03-04: moved the keys.', 1],
])('trip-log.md with "%s" is taken for a log %i times', async (text, count) => {
  const app = editing({ files: memory({ 'MEMORY.md': '- [A](trip-log.md)\n', 'trip-log.md': text }) });
  expect((await app.get('tidy/steps', { project: app.project })).body.steps).toHaveLength(count);
});
