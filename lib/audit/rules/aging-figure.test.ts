import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { bytesIn, memory, note } from '@/e2e/support/memory';

const priced = (text: string, modified: string) =>
  memory({ 'price.md': note('price', text, `type: project\nmodified: ${modified}`) });

test.each([
  'The plan costs $49 a month.',
  '수수료는 3.5%다.',
  '월 예산은 300만 원이다.',
  '月額は5,000円。',
  'Never spend more than $50 on one ad.',
  '하루 5만원을 넘기지 말 것.',
  'The open rate is 42%.',
  '전환율 3.2%',
  '解約率は4%。',
])('an old figure ages: %s', async (text) => {
  expect((await audit('aging-figure', priced(text, '2026-01-01'))).places).toEqual(['price.md:8']);
  expect((await audit('aging-figure', priced(text, '2026-06-01'))).places).toEqual([]);
});

test.each([
  'Run `echo $1` on port 8080.',
  'The status is in column $10 of the log.',
  'The backtest returned 37% with a drawdown of 18%.',
  '**Why:** that one job cost $400.',
  'A run passes at a match rate ≥ 90%.',
  'Keep the error rate below 2%.',
  '실패율이 5%를 넘으면 배포를 멈춘다.',
  'エラー率が3%以上なら止める。',
  'Die Fehlerquote muss unter 2 % bleiben, sonst ist das ein Problem.',
  '테스트 커버리지는 68%다.',
])('is no price: %s', async (text) => {
  expect((await audit('aging-figure', priced(text, '2026-01-01'))).places).toEqual([]);
});

test('correcting one figure leaves the file’s others standing', async () => {
  const app = await audit('aging-figure', priced('The plan costs $49.\nHosting costs $200 a month.', '2026-01-01'));
  await app.apply({ kind: 'correct', path: app.inMemory('price.md'), lines: [8], text: 'The plan costs $59.' });
  expect(await app.find()).toMatchObject([{ line: 9, data: { figures: ['$200'] } }]);
});

test('"still true" ends the finding without touching the file', async () => {
  const app = await audit('aging-figure', priced('It costs $49.', '2026-01-01'));
  const before = bytesIn(app);
  await app.post('confirm', { project: app.project, path: app.inMemory('price.md') });
  expect(await app.find()).toEqual([]);
  expect(bytesIn(app)).toEqual(before);
});
