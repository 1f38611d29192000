// Builds `dist`: the CLI with all of `lib` in it, and the pages as a standalone server. A part whose sources have
// not changed is not built again. `--cli` builds only the first.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';
import { fingerprint, root, whenChanged } from './stamps.mjs';

const dist = path.join(root, 'dist');
const COMMON = ['package.json', 'package-lock.json', 'scripts', 'tsconfig.json'];

async function buildCli() {
  fs.rmSync(path.join(dist, 'chunks'), { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: [
      { in: 'lib/cli/main.ts', out: 'cli' },
      { in: 'lib/audit/thread.ts', out: 'audit-thread' },
    ],
    outdir: dist,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    minifySyntax: true,
    minifyWhitespace: true,
    legalComments: 'none',
    define: {
      'process.env.NODE_ENV': '"production"',
      __filename: 'import.meta.filename',
      __dirname: 'import.meta.dirname',
    },
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    logLevel: 'warning',
  });
  fs.chmodSync(path.join(dist, 'cli.js'), 0o755);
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
