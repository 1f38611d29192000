import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { bytesIn, memory, note } from '@/e2e/support/memory';

const priced = (text: string, modified: string) =>
  memory({ 'price.md': note('price', text, `type: project\nmodified: ${modified}`) });

test.each(['The plan costs $49 a month.', '수수료는 3.5%다.', '월 예산은 300만 원이다.', '月額は5,000円。'])(
  'an old figure ages: %s',
  async (text) => {
    expect((await audit('aging-figure', priced(text, '2026-01-01'))).places).toEqual(['price.md:8']);
    expect((await audit('aging-figure', priced(text, '2026-06-01'))).places).toEqual([]);
  },
);

test('shell arguments are no money', async () => {
  expect((await audit('aging-figure', priced('Run `echo $1` on port 8080.', '2026-01-01'))).places).toEqual([]);
});

test('"still true" ends the finding without touching the file', async () => {
  const app = await audit('aging-figure', priced('It costs $49.', '2026-01-01'));
  const before = bytesIn(app);
  await app.post('confirm', { project: app.project, path: app.inMemory('price.md') });
  expect(await app.find()).toEqual([]);
  expect(bytesIn(app)).toEqual(before);
});
