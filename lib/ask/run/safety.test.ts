import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';
import { assertSafeToRun } from './safety';

function refusedKey(layout) {
  const { workspace, home } = open(layout);
  try {
    assertSafeToRun(workspace.disk, home, workspace.surveyNow(workspace.startProject()).context);
  } catch (error) {
    return error.values.key;
  }
  return undefined;
}

test.each(['', '0', 'bin'])('a repository that sets PATH to %j gets no run', (PATH) => {
  expect(refusedKey({ files: { 'app/.claude/settings.json': { json: { env: { PATH } } } } })).toBe('PATH');
});

test.each([
  ['core.fsmonitor', './watch.sh', 'core.fsmonitor'],
  ['filter.own.clean', './clean.sh', 'filter.clean'],
  ['core.fsmonitor', 'true', undefined],
  ['filter.lfs.process', 'git-lfs filter-process', undefined],
])('git’s %s = %s', (name, value, key) => {
  expect(
    refusedKey({
      git: [
        ['app', 'init', '-q'],
        ['app', 'config', name, value],
      ],
    }),
  ).toBe(key);
});
