import assert from 'node:assert';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { makeHome, type Shape, storeOf } from './make-home';
import { timed } from './measure';

const CLI = path.join(import.meta.dirname, '../dist/cli.js');

/** A scratch home, and the ways to run the built Memoscope on it. `fill` returns the project to start in. */
export async function subjectOf(fill: (home: string) => string) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-bench-')));
  process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));
  const home = path.join(root, 'home');
  const project = fill(home);
  // A file written within the last two seconds is read again, to be sure that it is the same.
  await setTimeout(2100);
  const env = { PATH: process.env.PATH, HOME: home, NODE_ENV: 'production' as const };
  let dataDir = path.join(root, 'data');
  const flags = (): string[] => ['--cwd', project, '--managed-dir', path.join(root, 'managed'), '--data-dir', dataDir];
  const run = (args: string[], more = {}): Promise<number> =>
    timed(() => {
      const { status, stderr } = spawnSync(process.execPath, args, { env: { ...env, ...more }, maxBuffer: 2 ** 30 });
      assert(status === 0 || status === 1, String(stderr));
    });

  async function launch() {
    const usage = path.join(import.meta.dirname, 'usage.mjs');
    const child = spawn(process.execPath, ['--import', usage, CLI, ...flags(), '--no-open', '--port', '0'], {
      env,
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    });
    const address = new URL(/http:\S+/.exec(String(await once(child.stdout ?? child, 'data')))?.[0] ?? '');
    const headers = { authorization: `Bearer ${address.searchParams.get('token')}` };
    const ask = async (route: string, init?: RequestInit): Promise<string> => {
      const response = await fetch(`${address.origin}${route}`, { headers, ...init });
      assert(response.ok, `${route}: ${response.status}`);
      return response.text();
    };
    const get = (route: string, query: Record<string, string> = {}) => ask(`${route}?${new URLSearchParams(query)}`);
    const used = async () => {
      child.send('usage');
      const [{ maxRSS, userCPUTime, systemCPUTime }] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
      return { peakMegabytes: maxRSS / 1024, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
    };
    /** The processor time that the server uses in the next `ms`. */
    const cpuWithin = async (ms: number): Promise<number> => {
      const before = await used();
      await setTimeout(ms);
      return (await used()).cpuMs - before.cpuMs;
    };
    return {
      address,
      get,
      post: (route: string, input: object) => ask(route, { method: 'POST', body: JSON.stringify(input) }),
      used,
      cpuWithin,
      /** Waits until the background work has ended. */
      async settled(): Promise<void> {
        while ((await cpuWithin(700)) > 15);
      },
      stop: () => Promise.all([once(child, 'exit'), child.kill()]),
    };
  }

  return {
    home,
    project,
    store: storeOf(home, project),
    launch,
    floor: () => run([path.join(import.meta.dirname, 'floor.mjs'), home]),
    command: (...args: string[]) => run([CLI, ...flags(), ...args]),
    /** The same with the clock in another time zone, which is the way to another date. */
    commandIn: (TZ: string, ...args: string[]) => run([CLI, ...flags(), ...args], { TZ }),
    output: (...args: string[]): string =>
      spawnSync(process.execPath, [CLI, ...flags(), ...args], { env, maxBuffer: 2 ** 30, encoding: 'utf8' }).stdout,
    /** Makes the next run a first one, with no history and no cache. */
    forget(): void {
      dataDir = fs.mkdtempSync(path.join(root, 'data-'));
    },
  };
}

export type Subject = Awaited<ReturnType<typeof subjectOf>>;
export type Server = Awaited<ReturnType<Subject['launch']>>;

/** A seeded home. */
export const subject = (shape: Shape): Promise<Subject> =>
  subjectOf((home) => {
    makeHome(home, shape);
    return path.join(home, 'work/p0');
  });

let standard: Promise<Subject> | undefined;

/** 100 projects of 100 memories, one of them with 50,000 source files. The parts of one run share it. */
export function standardHome(): Promise<Subject> {
  standard ??= subject([100, 100, 50_000]);
  return standard;
}
