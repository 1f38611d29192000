import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { MEMORY, type Scratch } from '../support/layout';
import { scratch } from '../support/scratch';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

/** A checkout whose files were committed 40 days ago, among them an ignored `CLAUDE.local.md`. */
function checkout() {
  const files = {
    'app/CLAUDE.local.md': 'Mine.\n',
    'app/.claude/rules/a.md': 'Tabs.\n',
    'app/.gitignore': '*.local.md',
  };
  const app = scratch({ files, git: [['app', 'init']] });
  app.git('app', ['add', '--force', '.']);
  app.git('app', ['commit', '-m', 'first'], { GIT_AUTHOR_DATE: daysAgo(40), GIT_COMMITTER_DATE: daysAgo(40) });
  return app;
}

async function seenIn(app: Scratch, env = {}) {
  const json = async (command: string) => JSON.parse((await runCli(app, [command, '--json'], env)).stdout);
  const [{ findings }, { rows }] = [await json('audit'), await json('inventory')];
  const { ageDays, ageSource } = rows.find(({ path }) => path.includes('/rules/'));
  return { findings: findings.map(({ rule, message }) => `${rule}: ${message}`), age: ageDays ?? ageSource };
}

const WHOLE = { findings: ['local-file-not-ignored: Git tracks this file.'], age: 40 };

test('the checkout’s own git, an inherited index and a pure move change nothing', async () => {
  const app = checkout();
  app.git('app', ['mv', '.claude/rules/a.md', '.claude/rules/b.md']);
  app.git('app', ['commit', '-m', 'move']);
  app.write('app/bin/git', '#!/bin/sh\n: > {root}/ran\n');
  fs.chmodSync(app.at('app/bin/git'), 0o755);
  const PATH = `./bin:${app.at('app/bin')}:${process.env.PATH}`;
  expect(await seenIn(app, { PATH, GIT_INDEX_FILE: app.at('other') })).toEqual(WHOLE);
  expect(fs.existsSync(app.at('ran'))).toBe(false);
});

test('a checkout of another user is read', async () => {
  expect(await seenIn(checkout(), { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' })).toEqual(WHOLE);
});

test('a failure of git is said, and is not kept', async () => {
  const app = checkout();
  expect(await seenIn(app, { PATH: app.at('nowhere') })).toEqual({
    findings: ['git-failed: There is no git on PATH outside the checkout.'],
    age: 'git-failed',
  });
  expect(await seenIn(app)).toEqual(WHOLE);
  app.write('app/.git/index', 'broken');
  expect((await seenIn(app)).findings).toEqual([expect.stringMatching(/^git-failed: Git failed: .*index/)]);
});

test('a linked .gitignore covers nothing, and is not written through', async () => {
  const files = { 'app/CLAUDE.local.md': 'Mine.\n', 'app/list': '*.local.md\n' };
  const app = scratch({ files, symlinks: { 'app/.gitignore': 'list' }, git: [['app', 'init']] });
  expect((await runCli(app, ['audit'])).stdout).toContain('local-file-not-ignored');
  expect((await runCli(app, ['repair', 'local-file-not-ignored', '--yes'])).stderr).toContain('is a link');
  expect(app.read('app/list')).toBe('*.local.md\n');
});

test('`patch` takes back what `diff` prints', async () => {
  const before = {
    'app/CLAUDE.md': '\uFEFF# App\r\nold\r\nlast',
    'app/CLAUDE.local.md': 'password: Xk2pq9Lm77\nold\n',
    [`${MEMORY}/배포 메모.md`]: 'gone\n',
    [`${MEMORY}/a b.md`]: 'old\n',
  };
  const app = scratch({ files: before });
  await runCli(app, ['snapshot']);
  for (const [name, text] of Object.entries(before)) app.write(name, `${text.replace('old', 'new')}more\n`);
  fs.rmSync(app.at(`${MEMORY}/배포 메모.md`));
  app.write(`${MEMORY}/added.md`, 'added\n');
  const { stdout } = await runCli(app, ['diff']);
  expect(stdout).not.toContain('Xk2pq9Lm77');
  execFileSync('patch', ['-R', '-p1', '-d', '/'], { input: stdout });
  for (const [name, text] of Object.entries(before)) expect(app.read(name)).toBe(text);
  expect(fs.existsSync(app.at(`${MEMORY}/added.md`))).toBe(false);
});

test.each(['--csv', '--json'])('inventory %s passes no control character to the terminal', async (flag) => {
  const app = scratch({ files: { [`${MEMORY}/a\u001b[2J\u009b.md`]: 'Text.\n' } });
  const { stdout } = await runCli(app, ['inventory', flag]);
  expect(stdout).toContain('a\\u001b[2J\\u009b.md');
  expect(stdout.replace(/\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
});
