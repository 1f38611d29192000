import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { type Reply, startStandIn } from '../../lib/ask/run/stand-in';
import { installClaudeCode } from '../../scripts/install-claude-code.mjs';
import type { Scratch } from './layout';

export const canIsolate = spawnSync('unshare', ['-rm', 'true']).status === 0;

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The registry's Claude Code. Where Linux allows it, it sees a bare `/etc` whose managed folder is the layout's. */
export function claudeFor(place: Scratch, program = installClaudeCode()): string {
  if (!canIsolate) return program;
  const etc = place.at('.claude-code/etc');
  fs.mkdirSync(etc, { recursive: true });
  for (const name of ['passwd', 'group']) fs.copyFileSync(`/etc/${name}`, path.join(etc, name));
  fs.cpSync(place.managedDir, path.join(etc, 'claude-code'), { recursive: true, verbatimSymlinks: true });
  const wrapper = place.at('.claude-code/claude');
  const script = `exec unshare -rm sh -c 'mount --bind "$0" /etc && exec "$@"' ${quoted(etc)} ${quoted(program)} "$@"`;
  fs.writeFileSync(wrapper, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return wrapper;
}

export const standInEnv = (url: string) => ({
  ANTHROPIC_BASE_URL: url,
  ANTHROPIC_API_KEY: 'placeholder',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
});

/** Holds one conversation in a layout, in which the stand-in gives `replies` in turn. Returns the requests. */
export async function converse(
  place: Scratch,
  replies: Reply[] = [],
  { program = claudeFor(place), args = [] as string[] } = {},
) {
  const standIn = await startStandIn((_, count) => replies[count - 1] ?? 'ok');
  const all = [
    '-p',
    'a private question',
    '--allowedTools',
    'Read,Write',
    ...args,
    ...place.addDirs.flatMap((dir) => ['--add-dir', dir]),
  ];
  const env = { PATH: process.env.PATH, ...standInEnv(standIn.url), ...place.env } as unknown as NodeJS.ProcessEnv;
  await once(spawn(program, all, { cwd: place.cwd, env, stdio: 'ignore', timeout: 60_000 }), 'exit');
  standIn.close();
  return standIn.requests;
}
