import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { withHistory } from '@/e2e/support/repository';
import { readTip } from '../../system/git/commits';
import { historyUpTo } from './load-history';

/** A repository with 600 commits of 2020, and then those of `more`. */
function withLongPast(more = '') {
  const app = withHistory();
  app.git('app', ['init', '-q', '-b', 'main']);
  const commitAt = (at) =>
    `commit refs/heads/main\ncommitter A <a@example.com> ${1.6e9 + at} +0000\ndata 0\nM 644 inline f${at % 2}.ts\ndata 4\n${1000 + at}\n`;
  const input = Array.from({ length: 600 }, (_, at) => commitAt(at)).join('');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: app.project, input: input + more });
  app.git('app', ['reset', '-q', '--hard']);
  return app;
}

test('a long past counts as one commit, and what it left is still proven gone', async () => {
  const app = withLongPast();
  app.commit('01-10', { 'CLAUDE.md': 'See `f0.ts` and `f1.ts`.\n' });
  app.commit('02-10', { 'f0.ts': null });
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 f0.ts']);
  app.commit('03-10', { 'f1.ts': null });
  expect(await app.warnings()).toEqual(['CLAUDE.md:1 f0.ts', 'CLAUDE.md:1 f1.ts']);
  expect((await historyUpTo(app.dataDir, app.project, await readTip(app.project))).mainLine).toHaveLength(4);
  expect(await app.find('history-not-checked')).toEqual([]);
});

test('a line that is as old as the unread past is reported as not checked', async () => {
  const app = withLongPast('M 644 inline CLAUDE.md\ndata 14\nSee `old.ts`.\n\nM 644 inline old.ts\ndata 2\na\n\n');
  app.commit('02-10', { 'old.ts': null });
  expect(await app.find('history-not-checked')).toMatchObject([
    { message: expect.stringMatching(/500 commits before 2025 were not read.*CLAUDE\.md/) },
  ]);
});
