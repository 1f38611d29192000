import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { recoverPlan } from '@/lib/plans/recover';
import { runCli, scratchRoot } from '../support/cli';
import { MEMORY, type Scratch } from '../support/layout';
import { bytesIn, lines, OVERGROWN } from '../support/memory';
import { clientOf, scratch, workspaceIn } from '../support/scratch';
import { startServer } from '../support/server';

const INDEX = `${MEMORY}/MEMORY.md`;
const REPAIR = ['repair', 'index-over-limit', '--yes'];
const LOG = lines(220, (at) => `finished task ${at}`).split('\n');

const interrupting = (SIGNAL: string, AT: number | string) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL('../support/interrupt.cjs', import.meta.url)))}`,
  SIGNAL,
  AT,
});

/** A silent process's lock is taken over after five seconds, which a test need not wait for. */
function ageLocks({ dataDir }: Scratch) {
  for (const name of fs.readdirSync(dataDir, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.lock')) fs.utimesSync(path.join(dataDir, name), 0, 0);
}

function expectWholeLog(place: Scratch, label = '') {
  const names = fs.readdirSync(place.at(MEMORY));
  const text = names.map((name) => place.read(`${MEMORY}/${name}`)).join('');
  expect([LOG.filter((line) => !text.includes(`${line}\n`)), names.filter((name) => name[0] === '.')], label).toEqual([
    [],
    [],
  ]);
}

/** Returns a function that puts a layout back as it is now, hard links included. */
function remember({ root }: Scratch) {
  const copy = scratchRoot();
  onTestFinished(() => fs.rmSync(copy, { recursive: true }));
  execFileSync('tar', ['-cf', path.join(copy, 'all.tar'), '-C', root, '.']);
  return () => {
    for (const name of fs.readdirSync(root)) fs.rmSync(path.join(root, name), { recursive: true });
    execFileSync('tar', ['-xpf', path.join(copy, 'all.tar'), '-C', root]);
  };
}

test('after a kill at any step the plan ends whole, and no text is lost if the index is edited first', async () => {
  const outcomes = new Set();
  for (let at = 1; ; at++) {
    const place = scratch({ files: OVERGROWN });
    const before = bytesIn(place);
    if ((await runCli(place, REPAIR, interrupting('SIGKILL', at))).code === 0) break;
    ageLocks(place);
    const putBack = remember(place);

    const workspace = workspaceIn(place);
    await recoverPlan(workspace);
    const [ending] = (await clientOf(workspace).get('projects')).body.interruptions;
    outcomes.add(ending?.outcome);
    if (ending?.outcome === 'applied')
      await clientOf(workspace).post('plan/apply', { request: { kind: 'undo', id: ending.id } });
    expect(bytesIn(place), `step ${at}`).toEqual(before);

    for (const edit of [(text) => `${text}- appended\n`, (text) => `- on top\n${text}`]) {
      putBack();
      const edited = edit(place.read(INDEX));
      place.write(INDEX, edited);
      await recoverPlan(workspaceIn(place));
      expect(place.read(INDEX), `step ${at}`).toBe(edited);
      expectWholeLog(place, `step ${at}`);
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['undone', 'applied']));
});

test('the next command says once how an interrupted plan ended', async () => {
  const place = scratch({ files: OVERGROWN });
  await runCli(place, REPAIR, interrupting('SIGKILL', 'MEMORY.md'));
  ageLocks(place);
  expect((await runCli(place, ['snapshot'])).stderr).toContain('was interrupted, and has been taken back');
  expect((await runCli(place, ['snapshot'])).stderr).toBe('');
});

test('Ctrl-C waits for the plan, in a command and in the dashboard', async () => {
  const [command, dashboard] = [scratch({ files: OVERGROWN }), scratch({ files: OVERGROWN })];
  expect((await runCli(command, REPAIR, interrupting('SIGINT', 'MEMORY.md'))).stderr).toContain('SIGINT to');
  const server = await startServer(dashboard, undefined, interrupting('SIGINT', 'MEMORY.md'));
  await server.api('plan/apply', {
    request: { kind: 'repairIndex', project: dashboard.cwd, index: dashboard.at(INDEX) },
  });
  expect(await server.stop()).toBe(0);
  for (const place of [command, dashboard]) {
    expect(place.read(INDEX)).not.toContain('finished task 100');
    expectWholeLog(place);
    expect(fs.readdirSync(place.at('data/plans'))).toHaveLength(1);
    expect(fs.existsSync(place.at('data/journal.json'))).toBe(false);
  }
});

test('a dashboard that was paused while another process took its plan back reports no success', async () => {
  const place = scratch({ files: OVERGROWN });
  const before = bytesIn(place);
  const server = await startServer(place, undefined, interrupting('SIGSTOP', 'MEMORY.md'));
  onTestFinished(() => server.stop('SIGKILL'));
  const answer = server.api('plan/apply', {
    request: { kind: 'repairIndex', project: place.cwd, index: place.at(INDEX) },
  });
  await expect.poll(server.output, { timeout: 30_000 }).toContain('SIGSTOP to');
  ageLocks(place);
  await recoverPlan(workspaceIn(place));
  process.kill(Number(/SIGSTOP to (\d+)/.exec(server.output())?.[1]), 'SIGCONT');
  expect((await answer).code).toBe('store.takenOver');
  expect(bytesIn(place)).toEqual(before);
  expect(fs.existsSync(place.at('data/plans')) ? fs.readdirSync(place.at('data/plans')) : []).toEqual([]);
});
