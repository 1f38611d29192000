import { expect, test } from 'vitest';
import { withHistory } from '@/e2e/support/repository';

/** A note of February, in a repository that began in January. */
function noted(body: string) {
  const app = withHistory();
  app.commit('01-10', { 'src/main.ts': 'main' });
  app.remember('02-01', body);
  const land = (day: string, subject: string) => app.gitOn(day, ['commit', '-q', '--allow-empty', '-m', subject]);
  const pending = async () => (await app.find('outdated-status')).map(({ evidence }) => evidence.was);
  return { ...app, land, pending };
}

test.each([
  ['The timer (PR #41) is not merged yet.', 'Add the timer (#41)', '#41'],
  ['Still open: nothing. PR 41 is awaiting review.', 'Merge pull request #41 from shop/timer', '#41'],
  ['`feat/timer` has the timer, unmerged.', "Merge branch 'feat/timer'", 'feat/timer'],
  ['`feat/timer` (#41): not yet merged', 'Merge pull request #41 from shop/feat/timer', '#41'],
  ['타이머는 `feat/timer`에 있고 아직 미머지.', "Merge branch 'feat/timer' into main", 'feat/timer'],
  ['PR ＃４１ はまだマージされていません。', 'タイマーを追加 (#41)', '#41'],
  ['PR #41 は承認待ち。', 'タイマーを追加 (#41)', '#41'],
  ['PR #41은 아직 머지가 안 됐다.', '타이머 추가 (#41)', '#41'],
  ['PR #41은 리뷰를 기다리는 중.', '타이머 추가 (#41)', '#41'],
  ['タイマーの PR #41 はレビュー待ち。', 'タイマーを追加 (#41)', '#41'],
])('"%s" is outdated by "%s"', async (body, subject, was) => {
  const app = noted(body);
  expect(await app.pending()).toEqual([]);
  app.land('03-05', subject);
  expect(await app.pending()).toEqual([was]);
});

test.each([
  ['The timer (PR #41) is not merged yet.', 'Add the bell (#410)'],
  ['The timer (PR #41) is not merged yet.', 'Prepare for #41'],
  ['PR #41 was merged, and PR #42 is not merged yet.', 'Add the timer (#41)'],
  ['shop/other#41 is not merged yet.', 'Add the timer (#41)'],
  ['If PR #41 is not merged, skip the timer.', 'Add the timer (#41)'],
  ['PR #41 ではマージ前にテストを回した。', 'タイマーを追加 (#41)'],
  ['Issue #41 is still open.', 'Add the timer (#41)'],
  ['`feat/timer` is not merged.', "Merge branch 'main' into feat/timer"],
  ['`feat/timer` is not merged.', "Merge branch 'feat/timer-2'"],
])('"%s" is not outdated by "%s"', async (body, subject) => {
  const app = noted(body);
  app.land('03-05', subject);
  expect(await app.pending()).toEqual([]);
});

test('a branch has landed once the trunk is fast-forwarded to it', async () => {
  const app = noted('`feat/timer` is not merged yet, and `feat/bell` is not merged either.');
  app.gitOn('02-01', ['branch', 'feat/bell']);
  app.gitOn('02-02', ['checkout', '-q', '-b', 'feat/timer']);
  app.commit('02-02', { 'src/timer.ts': 'timer' });
  expect(await app.pending()).toEqual([]);
  app.gitOn('02-03', ['checkout', '-q', 'main']);
  expect(await app.pending()).toEqual([]);
  app.gitOn('02-03', ['merge', '-q', 'feat/timer']);
  expect(await app.pending()).toEqual(['feat/timer']);
});

test('a path that did not exist yet is shown with the commit that made it', async () => {
  const app = noted('`src/orders/` does not exist yet, so all is in `src/main.ts`.\n\n`src/tax.ts`는 아직 없다.');
  const commit = app.commit('03-05', { 'src/orders/a.ts': 'a', 'src/tax.ts': 'tax' });
  expect(await app.find('outdated-status')).toMatchObject([
    { line: 7, level: 'warning', message: `src/orders/ exists since ${commit.slice(0, 7)} on 2026-03-05.` },
    { line: 9, evidence: { commit, was: 'src/tax.ts' } },
  ]);
});

test('a branch has landed once all of it is rebased onto the trunk', async () => {
  const app = noted('`feat/timer` is not merged yet.');
  app.gitOn('02-02', ['checkout', '-q', '-b', 'feat/timer']);
  const commits = ['timer', 'bell'].map((name) => app.commit('02-02', { [`src/${name}.ts`]: name }));
  app.gitOn('02-03', ['checkout', '-q', 'main']);
  app.commit('02-03', { 'src/other.ts': 'other' });
  app.gitOn('02-04', ['cherry-pick', commits[0]]);
  expect(await app.pending()).toEqual([]);
  app.gitOn('02-05', ['cherry-pick', commits[1]]);
  const commit = app.gitOn('02-05', ['rev-parse', 'HEAD']);
  expect(await app.find('outdated-status')).toMatchObject([{ evidence: { was: 'feat/timer', commit } }]);
});
