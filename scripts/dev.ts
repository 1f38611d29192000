// `npm run dev`: Next reloads the pages in place, and a change to `lib` restarts the server at the same address.
// It shows a demo home. With arguments, they go to `memoscope` and your own home is used.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { context } from 'esbuild';
import getPort from 'get-port';
import { writeDemo } from '../lib/demo/write-demo';
import { buildEntry, cliBundle } from './cli-bundle.mjs';
import { root } from './stamps.mjs';

const DEV_PORT = 4478;
const dist = path.join(root, '.cache/dev');

function demoStart(): { args: string[]; env: NodeJS.ProcessEnv } {
  // Outside the checkout, whose repository and instructions would count as the demo's.
  const demo = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-dev-')));
  process.on('exit', () => fs.rmSync(demo, { recursive: true, force: true, maxRetries: 3 }));
  const { home, managedDir, cwd, dataDir } = writeDemo(demo, Date.now());
  const own = Object.entries(process.env).filter(([name]) => !name.startsWith('CLAUDE'));
  return {
    args: [cwd, '--managed-dir', managedDir, '--data-dir', dataDir],
    env: { ...Object.fromEntries(own), NODE_ENV: 'development', HOME: home, USERPROFILE: home },
  };
}

const { args, env } = process.argv.length > 2 ? { args: process.argv.slice(2), env: process.env } : demoStart();
const port = String(await getPort({ host: '127.0.0.1', port: DEV_PORT }));
let server: ChildProcess | undefined;

async function stop(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restart(): Promise<void> {
  await stop();
  const command = [path.join(dist, 'cli.js'), '--no-open', '--port', port, ...args];
  server = spawn(process.execPath, ['--enable-source-maps', ...command], { env, stdio: 'inherit' });
}

fs.rmSync(dist, { recursive: true, force: true });

await buildEntry(dist, 'development');
const options = cliBundle(dist, 'development');
const bundler = await context({
  ...options,
  // After a failed build, the last good server keeps running.
  plugins: [
    ...(options.plugins ?? []),
    { name: 'restart', setup: (build) => build.onEnd(({ errors }) => (errors.length ? undefined : restart())) },
  ],
});
await bundler.watch();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop().then(() => process.exit(0)));
