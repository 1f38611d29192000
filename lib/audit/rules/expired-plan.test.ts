import { expect, test } from 'vitest';
import { audit, flags } from '@/e2e/support/audit';
import { linked } from '@/e2e/support/memory';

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
])('has expired: %s', async (body) => {
  expect(await flags('expired-plan', body)).toBe(true);
});

test.each([
  'We will launch on 2026-09-01.',
  'We launched on 2026-03-01.',
  'On 2026-03-01 we decided that we will use Postgres.',
  '2026년 3월 5일에 배포를 완료했다.',
  '2026年3月5日にリリースした。',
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
