import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { linked, memory, note } from '@/e2e/support/memory';

test.each([
  'We will launch on 2026-03-01.',
  'Deadline: March 5, 2026',
  'Migration is scheduled for 5 March 2026.',
  '2026년 3월 5일까지 이전을 마칠 예정이다.',
  '마감: 2026. 3. 5.',
  '2026年3月5日にリリース予定。',
  '计划于2026年3月5日上线。',
  '必须在2026年3月1日前完成迁移。',
  '2026년 3월 5일에 배포가 예정됨',
  'Finish the migration by 2026-03-01.',
  'Revisit in Mar 2026.',
  'We will ship the fixed build on 2026-03-04.',
  'We will deploy our newly merged branch on 2026-03-04.',
  'Mind the deadline (2026-03-04).',
  'Follow-up in the week of May 11-18, 2026.',
])('has expired: %s', async (body) => {
  expect(await flags('expired-plan', body)).toBe(true);
});

test.each([
  'We will launch on 2026-09-01.',
  'We launched on 2026-03-01.',
  'We shipped the fixed build on 2026-03-04.',
  'The new queue (2026-03-01) will hold every order.',
  'On 2026-03-01 we decided that we will use Postgres.',
  '2026년 3월 5일에 배포를 완료했다.',
  '2026年3月5日にリリースした。',
  '- 2026-02-01: got the letter (deadline 2026-03-01)',
  'Rows created before 2026-03-01 hold local time.',
  '## Follow-up (March 5, 2026)',
  'Pin the API version to 2024-06-01.',
  '截至2026年3月1日，共有三个服务使用该队列。',
  '计划任务模块于2026年1月10日重构。',
  '2026-03-01까지의 주문 데이터는 옛 스키마를 쓴다.',
  '마감 배치는 2026-04-02에 추가됨. 매일 자정에 돈다.',
  '2026年3月30日までのログはS3に保管してある。',
  'Node 18 reached end of life on 2025-04-30, so we will stay on Node 22.',
])('is no expired plan: %s', async (body) => {
  expect(await flags('expired-plan', body)).toBe(false);
});

test('a correction keeps the old statement, and rewrites the description and the index line', async () => {
  const app = await audit('expired-plan', linked({ launch: 'We will launch on 2026-03-01.' }));
  await app.mend(
    () => {
      expect(app.readMemory('launch.md')).toMatch(
        /description: shipped[\s\S]*We will launch on 2026-03-01[\s\S]*2026-06-15[\s\S]*It shipped in April/,
      );
      expect(app.readMemory('MEMORY.md')).toBe('- [launch](launch.md) — shipped\n');
    },
    {
      kind: 'correct',
      path: app.inMemory('launch.md'),
      lines: [7],
      text: 'It shipped in April.',
      description: 'shipped',
    },
  );
});

const writtenInMarch = (body: string, type = 'project') =>
  memory({ 'plan.md': note('plan', body, `type: ${type}\nmodified: 2026-03-04T12:00:00`) });

test.each([
  ['Pick this up tomorrow.', '2026-03-05'],
  ['Ship the fix next week.', '2026-03-15'],
  ['Send the report by Friday.', '2026-03-06'],
  ['We will revisit this in 2 weeks.', '2026-03-18'],
  ['We will launch in two weeks.', '2026-03-18'],
  ['내일 고객사에서 시연하기로 했다.', '2026-03-05'],
  ['来週リリースすることにした。', '2026-03-15'],
  ['다음 주에 배포한다.', '2026-03-15'],
  ['3일 뒤 다시 확인할 것.', '2026-03-07'],
  ['来月リリースする。', '2026-04-30'],
  ['明天上线。', '2026-03-05'],
  ['Launch is in two weeks.', '2026-03-18'],
  ['月底前上线。', '2026-03-31'],
  ['Remember that we ship tomorrow.', '2026-03-05'],
  ['Audit of the cache: 2026-04-10.', '2026-04-10'],
])('counted from the note’s own date, "%s" ended on %s', async (body, date) => {
  expect((await audit('expired-plan', writtenInMarch(body))).findings).toMatchObject([{ data: { date } }]);
});

test.each([
  ['We fixed three bugs this week.', 'project'],
  ['이번 주에 Postgres를 쓰기로 했다.', 'project'],
  ['"내일" 버튼은 다음 날을 보여준다.', 'project'],
  ['The suite takes 82s (measured 2026-04-10).', 'project'],
  ['Only 9 reports in 30 days.', 'project'],
  ['She said "from tomorrow it should work".', 'project'],
  ['Keep the cache small (2026-04-10).', 'project'],
  ['Keep the cache small [2026-04-10].', 'project'],
  ['List the orders that ship tomorrow first.', 'project'],
  ['내일 출고되는 주문을 먼저 보여준다.', 'project'],
  ['明日発送する注文を先に並べる。', 'project'],
  ['先列出明天发货的订单。', 'project'],
  ['In the form, `weekly` means this Friday.', 'project'],
  ['We have no plans to move before 2026-04-10.', 'project'],
  ['2026年4月10日に移行する予定はない。', 'project'],
  ['| Field | Sample |\n| --- | --- |\n| Due date | 2026-04-10 |', 'project'],
  ['Sessione 04/03/2026', 'project'],
  ['Send the report by Friday.', 'feedback'],
])('"%s" is no plan in a %s note', async (body, type) => {
  expect((await audit('expired-plan', writtenInMarch(body, type))).findings).toEqual([]);
});

test.each([
  ['The trial expires 2026-04-01.', 'warning'],
  ['State as of 2026-04-01.', 'note'],
  ['Deadline: 2026-02-01', 'warning'],
  ['Audit of the cache: 2026-04-10.', 'note'],
  ['Stalls in the calendar:\n- Spring: 2026-04-10 ~ 04-12', 'note'],
  ['Launch is in two weeks.', 'warning'],
  ['月底前上线。', 'warning'],
  ['That is the second crash this week.', 'note'],
  ['Ask the backend team (freeze over 2026-03-01 at last).', 'note'],
  ['| Step | Day |\n| --- | --- |\n| Review due | 2026-04-10 |', 'note'],
])('"%s" is a %s', async (body, level) => {
  expect((await audit('expired-plan', writtenInMarch(body))).findings).toMatchObject([{ level }]);
});

test('a plan that a retrospective recounts is a hint', async () => {
  const { findings } = await audit('expired-plan', linked({ 'sprint-retro': 'We will launch on 2026-03-01.' }));
  expect(findings).toMatchObject([{ level: 'note' }]);
});

test('a day that the description and the body both plan for is one finding', async () => {
  const text = '---\nname: a\ndescription: The trial expires 2026-04-01\n---\n\nValid until 2026-04-01.\n';
  const { findings } = await audit('expired-plan', memory({ 'a.md': text }));
  expect(findings).toMatchObject([{ line: 3, related: [{ line: 6 }] }]);
});

test('a day that one line is sure of and another is not is one warning', async () => {
  const hint = '| Launch due 2026-03-01 |';
  const before = await audit('expired-plan', linked({ a: hint }));
  const { findings } = await audit('expired-plan', linked({ a: `${hint}\n\nWe will launch on 2026-03-01.` }));
  const [{ line, level }] = before.findings;
  expect(level).toBe('note');
  expect(findings).toMatchObject([{ level: 'warning', line: line + 2, related: [{ line }] }]);
});
