import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { scratch } from '../support/scratch';

test('a restore reaches other projects only with --all', async () => {
  const place = scratch({
    files: {
      'home/.claude.json': { json: { projects: { '{root}/app': {}, '{root}/other': {} } } },
      'app/CLAUDE.md': 'Old.\n',
      'other/CLAUDE.md': 'Old.\n',
    },
  });
  const texts = () => ['app', 'other'].map((name) => place.read(`${name}/CLAUDE.md`));
  await runCli(place, ['snapshot', '--all', '--name', 'all']);
  await runCli({ ...place, cwd: place.at('other') }, ['snapshot', '--name', 'theirs']);
  for (const name of ['app', 'other']) place.write(`${name}/CLAUDE.md`, 'New.\n');
  expect((await runCli(place, ['restore', 'theirs', '--yes'])).code).toBe(2);
  expect((await runCli(place, ['restore', 'all', '--yes'])).stderr).toContain('--all');
  expect(texts()).toEqual(['Old.\n', 'New.\n']);
  await runCli(place, ['restore', 'all', '--all', '--yes']);
  expect(texts()).toEqual(['Old.\n', 'Old.\n']);
});
