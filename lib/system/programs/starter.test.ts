import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Starter } from './starter';

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-test-')));
const entry = path.join(folder, 'starter.cjs');
beforeAll(() => build({ entryPoints: ['lib/cli/starter.ts'], outfile: entry, bundle: true, platform: 'node' }));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const script = (code, more = {}) => ({
  program: process.execPath,
  args: ['-e', code],
  cwd: folder,
  env: { WORD: '메모' },
  timeoutMs: 20_000,
  ...more,
});
const PARENT = 'process.stdout.write(String(process.ppid))';

test('each program gets its input and variables, and gives its own result', async () => {
  const starter = new Starter(entry);
  const echo = 'process.stdin.pipe(process.stdout); console.error(process.env.WORD); process.exitCode = 3';
  const [echoed, parent, slow] = await Promise.all([
    starter.run(script(echo, { input: 'a\0ü' })),
    starter.run(script(PARENT)),
    starter.run(script('setInterval(() => 0, 1000)', { timeoutMs: 50 })),
  ]);
  expect(echoed).toEqual({ code: 3, stdout: Buffer.from('a\0ü'), stderr: '메모\n' });
  expect(Number(parent.stdout)).not.toBe(process.pid);
  expect(slow.stopped).toBe('timed-out');
});

test('programs run from here once the starter is lost', async () => {
  const starter = new Starter(entry);
  const endsStarter = `if (process.ppid !== ${process.pid}) process.kill(process.ppid, 'SIGKILL'); ${PARENT}`;
  expect(Number((await starter.run(script(endsStarter))).stdout)).toBe(process.pid);
  expect(Number((await starter.run(script(PARENT))).stdout)).toBe(process.pid);
  expect(Number((await new Starter(`${entry}.gone`).run(script(PARENT))).stdout)).toBe(process.pid);
});
