import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recoverPlan } from '@/lib/plans/recover';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { bytesIn, OVERGROWN } from '../support/memory';
import { scratch, workspaceIn } from '../support/scratch';

/** Loaded ahead of the CLI: it kills the process at its KILL_AT-th write that is part of a plan's journal or steps. */
const KILLER = `
const fs = require('node:fs');
let calls = 0;
for (const name of ['writeFileSync', 'renameSync', 'linkSync', 'rmSync', 'rename']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (/memory|journal|plans/.test(String(args[0])) && ++calls === Number(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
    return real(...args);
  };
}`;

async function killedAt(at: number) {
  const place = scratch({ files: { ...OVERGROWN, 'killer.cjs': KILLER } });
  const before = bytesIn(place);
  const { code } = await runCli(place, ['repair', 'index-over-limit', '--yes'], {
    NODE_OPTIONS: `--require ${place.at('killer.cjs')}`,
    KILL_AT: at,
  });
  // A dead process's lock is taken over after five seconds, which the test need not wait for.
  for (const name of fs.readdirSync(place.dataDir, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.lock')) fs.utimesSync(path.join(place.dataDir, name), 0, 0);
  return { place, before, wasKilled: code !== 0 };
}

test('after a kill at any step, the next start leaves the plan wholly applied or wholly undone', async () => {
  const outcomes = new Set();
  for (let at = 1; ; at++) {
    const { place, before, wasKilled } = await killedAt(at);
    if (!wasKilled) break;
    await recoverPlan(workspaceIn(place));
    const isApplied = place.read(`${MEMORY}/MEMORY.md`).length < 1000;
    outcomes.add(isApplied);
    if (isApplied) expect((await runCli(place, ['undo', '--yes'])).code).toBe(0);
    expect(bytesIn(place), `step ${at}`).toEqual(before);
  }
  expect(outcomes.size).toBe(2);
});

test('recovery leaves an edit that was made after the kill', async () => {
  for (let at = 1; ; at++) {
    const { place, wasKilled } = await killedAt(at);
    if (!wasKilled) break;
    place.write(`${MEMORY}/MEMORY.md`, 'newer\n');
    await recoverPlan(workspaceIn(place));
    expect(place.read(`${MEMORY}/MEMORY.md`), `step ${at}`).toBe('newer\n');
  }
});
