import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';
import { verify } from '../verify';
import { runClaude } from './program';

const signal = new AbortController().signal;

test.each([
  [{ env: { CLAUDE_CODE_USE_BEDROCK: '1' } }, 'claude.refused.variable'],
  [{ env: { https_proxy: 'http://proxy.example' } }, 'claude.refused.variable'],
  [
    {
      files: { 'managed/managed-settings.json': { json: { env: { ANTHROPIC_BASE_URL: 'https://gateway.example' } } } },
    },
    'claude.refused.elsewhere',
  ],
  [{ files: { 'app/.claude/settings.json': { json: { apiKeyHelper: './key.sh' } } } }, 'claude.refused.project'],
  [
    {
      files: { 'app/.claude/settings.local.json': { json: { env: { ANTHROPIC_BASE_URL: 'https://other.example' } } } },
    },
    'claude.refused.project',
  ],
  [{}, 'claude.missing'],
])('verify refuses %j', async (layout, id) => {
  const { workspace } = open(layout, { claudePath: '/no/such/claude' });
  await expect(verify(workspace, workspace.startProject(), signal)).rejects.toMatchObject({ id });
});

test.each(['claude.cancelled', 'claude.timedOut'])('%s leaves no child behind', async (id) => {
  const { workspace, cwd, at } = open({ env: { PATH: process.env.PATH as string } }, { claudePath: '/bin/sh' });
  const controller = new AbortController();
  const run = runClaude(workspace.options, {
    project: cwd,
    args: ['-c', 'sleep 600 & echo $! > ../child; wait'],
    timeoutMs: id === 'claude.timedOut' ? 1500 : 60_000,
    signal: controller.signal,
  }).catch((error) => error.id);
  await expect.poll(() => fs.readFileSync(at('child'), 'utf8')).toMatch(/\d/);
  if (id === 'claude.cancelled') controller.abort();
  expect(await run).toBe(id);
  await expect
    .poll(() => spawnSync('ps', ['-o', 'stat=', '-p', fs.readFileSync(at('child'), 'utf8').trim()]).stdout.toString())
    .toMatch(/^(?:Z.*)?\s*$/);
});
