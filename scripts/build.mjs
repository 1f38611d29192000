// Builds `dist`: the CLI with all of `lib` in it, and the pages as a standalone server. A part whose sources have
// not changed is not built again. `--cli` builds only the first.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { buildEntry, cliBundle } from './cli-bundle.mjs';
import { writeNotices } from './notices.mjs';
import { precompile } from './precompile.mjs';
import { fingerprint, root, whenChanged } from './stamps.mjs';

const dist = path.join(root, 'dist');
const COMMON = ['package.json', 'package-lock.json', 'scripts', 'tsconfig.json'];

async function buildCli() {
  fs.rmSync(path.join(dist, 'compiled'), { recursive: true, force: true });
  await Promise.all([build(cliBundle(dist, 'production')), buildEntry(dist, 'production')]);
  precompile(dist);
}

function buildPages() {
  execFileSync(process.execPath, [path.join(root, 'node_modules/next/dist/bin/next'), 'build'], {
    cwd: root,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
    // Standard output stays clean for `npm pack --json`.
    stdio: ['ignore', 2, 2],
  });
  const server = path.join(dist, 'server');
  fs.rmSync(server, { recursive: true, force: true });
  fs.cpSync(path.join(root, '.next/standalone'), server, { recursive: true, dereference: true });
  fs.cpSync(path.join(root, '.next/static'), path.join(server, '.next/static'), { recursive: true });
  fs.cpSync(path.join(root, 'public'), path.join(server, 'public'), { recursive: true });
  writeNotices(path.join(dist, 'THIRD-PARTY-NOTICES.txt'));
}

await whenChanged('dist/.cli-stamp', fingerprint([...COMMON, 'lib']), buildCli);
if (!process.argv.includes('--cli')) {
  await whenChanged(
    'dist/.pages-stamp',
    fingerprint([...COMMON, 'app', 'components', 'lib', 'public', 'proxy.ts', 'next.config.ts']),
    buildPages,
  );
}
