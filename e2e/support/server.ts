import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI, flagsFor } from './cli';
import type { Scratch } from './layout';

/** Starts the built dashboard on a scratch layout, and waits for its address. */
export async function startServer(scratch: Scratch, args: string[] = ['--port', '0'], env = {}) {
  const child = spawn(process.execPath, [CLI, '--no-open', ...flagsFor(scratch), ...args], {
    cwd: scratch.cwd,
    env: { PATH: process.env.PATH, ...scratch.env, ...env } as unknown as NodeJS.ProcessEnv,
  });
  let output = '';
  const exited = once(child, 'exit');
  const address = await new Promise<URL>((done, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const match = /http:\S+token=\S+\s/.exec(output);
        if (match) done(new URL(match[0]));
      });
    }
    child.on('close', () => fail(new Error(output)));
  });
  const token = address.searchParams.get('token') as string;
  const api = async (route: string, body?: unknown) => {
    const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`${address.origin}/api/${route}`, {
      headers: { authorization: `Bearer ${token}` },
      ...init,
    });
    return response.json();
  };
  const stop = async (signal: NodeJS.Signals = 'SIGINT') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { address, token, api, stop, output: () => output };
}
