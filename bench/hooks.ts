// Each hook as Claude Code starts it, against `node -e 0`. The two take turns, so that a busy machine slows both.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { runCli, scratchRoot } from '../e2e/support/cli';
import { after, before, outdate, PASSWORD, refreshed, SETTINGS } from '../e2e/support/hooks';
import { layOut, MEMORY } from '../e2e/support/layout';
import { makeHome, storeOf } from './make-home';
import { median, repeat, report, timed } from './measure';

const RUNS = 11;

export async function hooks(): Promise<void> {
  const place = layOut({}, scratchRoot());
  process.on('exit', () => fs.rmSync(place.root, { recursive: true, force: true }));
  makeHome(place.home, [10, 300, 0]);
  const [index, note] = [place.at(`${MEMORY}/MEMORY.md`), place.at(`${MEMORY}/payments.md`)];
  fs.cpSync(path.join(storeOf(place.home, place.at('home/work/p0')), 'memory'), place.at(MEMORY), { recursive: true });
  const longIndex = fs.readFileSync(index);
  outdate(place);
  fs.appendFileSync(index, longIndex);
  place.write('data/audit.json', { json: { forbidden: [{ pattern: 'ACME-\\d+' }] } });
  await runCli(place, ['connect', '--yes']);
  await refreshed(place);

  const installed = JSON.parse(place.read(SETTINGS)).hooks;
  const env = { ...place.env, PATH: process.env.PATH, NODE_ENV: 'production' as const };
  const source = { file_path: place.at('app/src/cart.ts'), content: 'export const items = [];\n'.repeat(500) };
  const memory = { file_path: note, content: fs.readFileSync(note, 'utf8').repeat(10) };
  const cases: [name: string, limit: number, event: { hook_event_name: string }, answer: RegExp, isCold?: boolean][] = [
    ['after reading a source file', 2, after('Read', source), /^$/],
    ['before writing a source file', 2, before('Write', source), /^$/],
    ['before writing a source file, nothing cached', 2, before('Write', source), /^$/, true],
    ['after writing a source file', 2, after('Write', source), /^$/],
    ['before a shell command', 2, before('Bash', { command: 'npm test -- src/cart.ts > out.txt' }), /^$/],
    ['before writing a note', 4, before('Write', memory), /^$/],
    ['before writing a note, nothing cached', 4, before('Write', memory), /^$/, true],
    ['denying a password', 4, before('Write', { ...memory, content: `password: ${PASSWORD}` }), /deny/],
    ['after writing a note', 4, after('Write', memory), /^$/],
    ['after reading an outdated note', 4, after('Read', memory), /billing/],
    ['at the start, with a cut index', 4, { hook_event_name: 'SessionStart' }, /is cut.*billing/],
    ['at the end', 4, { hook_event_name: 'SessionEnd' }, /^$/],
  ];

  for (const [name, limit, event, answer, isCold] of cases) {
    const { command } = installed[event.hook_event_name][0].hooks[0];
    const input = JSON.stringify({ session_id: 'bench', cwd: place.cwd, ...event });
    const pairs = await repeat(RUNS, async () => {
      if (isCold) fs.rmSync(place.at('data/cache/hooks/memory'), { recursive: true, force: true });
      const floor = await timed(() => spawnSync(process.execPath, ['-e', '0'], { env }));
      const own = await timed(() =>
        assert.match(spawnSync('/bin/sh', ['-c', command], { env, input, encoding: 'utf8' }).stdout, answer),
      );
      await refreshed(place);
      return { floor, own };
    });
    const [floor, own] = [median(pairs.map((each) => each.floor)), median(pairs.map((each) => each.own))];
    report(name, own / floor, limit, 'x', `${own.toFixed(0)} ms against ${floor.toFixed(0)} ms`);
  }
}
