import { expect, test } from 'vitest';
import { compareWording } from './rewording';

const lost = (before: string, after: string) =>
  compareWording([before], [after]).dropped.map(({ facts }) => facts.map(({ kind, value }) => `${kind} ${value}`));
const LONG = 'against the shared staging database during regular office hours';

test.each([
  [`Never run the migration ${LONG}.`, 'Never run', 'Run', 'negation Never'],
  [`Keep 20 connections open ${LONG}.`, '20', '200', 'number 20'],
  [`Keep version 1.2 running ${LONG}.`, '1.2', '1.2.1', 'number 1.2'],
  [`Wait 20ms between queries ${LONG}.`, '20ms', '20s', 'number 20ms'],
  [`Run \`make db --dry\` ${LONG}.`, ' --dry', '', 'code make db --dry'],
  [`Ask Alice before running tests ${LONG}.`, 'Alice', 'Alicia', 'name Alice'],
  [`Alice runs the nightly tests ${LONG}.`, 'Alice', 'Someone', 'name Alice'],
  [`Call fetchUser in the nightly tests ${LONG}.`, 'fetchUser', 'fetchUsers', 'name fetchUser'],
  [`Read [the guide](a.md) before tests ${LONG}.`, 'a.md', 'b.md', 'link a.md'],
  [`Read https://example.com/a before tests ${LONG}.`, '/a', '/b', 'link https://example.com/a'],
  ['Use pnpm, not yarn.', 'pnpm, not yarn', 'yarn, not pnpm', 'negation not'],
  ['Never run the migration.', 'Never run the migration', 'Run the migration, never skip tests', 'negation Never'],
  ['업무 시간에는 공용 데이터베이스에 마이그레이션을 실행하지 않는다.', '하지 않는다', '한다', 'negation 지 않는다'],
  ['결제 서비스의 연결은 최대 20개까지 연다.', '20', '200', 'number 20'],
  ['배포 전에 redis 캐시를 비우고 서버를 다시 시작한다.', 'redis ', '', 'name redis'],
  ['営業時間中は共有データベースでマイグレーションを実行しない。', 'しない', 'する', 'negation しない'],
  ['工作时间不要在共享数据库上运行迁移。', '不要', '', 'negation 不要'],
  [`The job doesn't run ${LONG}.`, "doesn't run", 'does run', "negation doesn't"],
  ['공용 데이터베이스에는 업무 시간에 마이그레이션 안 한다.', '안 ', '', 'negation 안'],
  ['営業時間中は共有データベースに接続できない。', 'できない', 'できる', 'negation ない'],
  ['Die Migration nie tagsüber auf der Datenbank ausführen.', 'nie ', '', 'negation nie'],
  ['Desplegar los martes sin revisión del equipo.', 'sin', 'con', 'negation sin'],
  ['Il ne faut jamais lancer la migration en journée.', 'ne faut jamais', 'faut', 'negation jamais'],
  ['Non eseguire la migrazione durante il giorno.', 'Non e', 'E', 'negation Non'],
  ['Não executar a migração durante o dia.', 'Não e', 'E', 'negation Não'],
  ['Миграцию не запускать в рабочее время.', 'не ', '', 'negation не'],
])('%s loses something without “%s”', (text, from, to, fact) => {
  const reworded = text.replace(from, to);
  expect(lost(text, reworded).flat().join()).toContain(fact);
  expect(compareWording([reworded], [text]).added).toEqual(compareWording([text], [reworded]).dropped);
});

test.each([
  ['Try 3 times and wait 20 seconds.', 'Try 20 times and wait 3 seconds.'],
  [`Run the migration ${LONG}.`, `Never run the migration ${LONG}.`],
  [`Keep 20 connections open ${LONG}.`, `Keep 200 connections open ${LONG}. The team has 20 people.`],
  [
    '공용 데이터베이스의 마이그레이션은 배포하기 전에 반드시 김민수에게 먼저 물어본다.',
    '공용 데이터베이스의 마이그레이션은 배포하기 전에 반드시 박지영에게 먼저 물어본다.',
  ],
  ['## Never do this\n- Push to main.', '## Habits\n- Push to main.'],
  ['## Always sign the tag\n- Push to main.', '## Habits\n- Push to main.'],
  ['```\nrm -r build\n```', '```\nrm -rf build\n```'],
  ['Tag each release.', 'Something else.'],
])('%j does not live on in %j', (before, after) => {
  expect(lost(before, after)).toHaveLength(1);
});

test.each([
  ['Never run the migration on staging.', '- Do not run the migration on staging'],
  [
    '# Tests\n\n1. Run `make` with 20 jobs. Ask Alice first.',
    '## Other\n\n* **Ask Alice first.**\n* Run `make` with 20 jobs.',
  ],
  ['Deploy on Tuesdays, and never deploy without review.', 'Deploy on Tuesdays.\nNever deploy without review.'],
  ['---\nname: a\n---\n금요일에는 배포하지 않는다.\r\n', '\uFEFF- 금요일에는 배포하지 않는다'.normalize('NFD')],
])('%j lives on in %j', (before, after) => {
  expect(lost(before, after)).toEqual([]);
});

test('text may move between texts, and each difference names its text and line', () => {
  expect(
    compareWording(
      ['Use tabs.\n', 'Tag each release.\nPort 80 is taken.\n'],
      ['Tag each release.\nUse tabs.\nSkip reviews.\n'],
    ),
  ).toEqual({
    dropped: [{ source: 1, line: 2, text: 'Port 80 is taken.', facts: [] }],
    added: [{ source: 0, line: 3, text: 'Skip reviews.', facts: [] }],
  });
});

test('the labels of a note’s parts are no names', () => {
  const old = '**Why:** 로그인 세션은 모두 Redis에 둔다.\n\n**How to apply:** 세션은 하루 뒤에 지운다.';
  const { dropped } = compareWording([old], ['로그인 세션은 모두 메모리에 둔다. 세션은 하루 뒤에 지운다.']);
  expect(dropped.flatMap(({ facts }) => facts.map(({ value }) => value))).toEqual(['Redis']);
});
