import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { linked } from '@/e2e/support/memory';

const FIRST = '배포하기 전에는 반드시 스테이징 서버에서 결제 흐름 전체를 직접 확인하고, 결과를 배포 채널에 남긴다.';

test('two notes that say the same are merged into one', async () => {
  const app = await audit(
    'duplicate-memory',
    linked({
      a: FIRST,
      b: FIRST.replace('반드시', '꼭'),
      c: '달력의 한 주는 월요일에 시작하고, 일기를 쓴 날에는 점을 찍는다.',
    }),
  );
  expect(app.findings.map(({ path: file, related }) => [file, related[0].path])).toEqual([
    [app.inMemory('a.md'), app.inMemory('b.md')],
  ]);
  const { hash, text } = await app.source(app.inMemory('a.md'));
  await app.mend(() => expect(app.readMemory('archive/b.md')).toContain('꼭'), {
    kind: 'mergeNotes',
    keep: app.inMemory('a.md'),
    drop: app.inMemory('b.md'),
    base: hash,
    text,
  });
});

test('notes of one form with other numbers are two facts', async () => {
  expect(
    (
      await audit(
        'duplicate-memory',
        linked({
          a: 'The build server listens on port 8080 in rack 4.',
          b: 'The build server listens on port 9090 in rack 7.',
        }),
      )
    ).places,
  ).toEqual([]);
});

test('opposite orders in like words do not say the same', async () => {
  const order = 'use `console.log` for the output of the nightly stock import and its reports.';
  expect((await audit('duplicate-memory', linked({ a: `Always ${order}`, b: `Never ${order}` }))).findings).toEqual([]);
});
