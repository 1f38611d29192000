import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, flagsFor, runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { bytesIn, linked, note, OVERGROWN } from '../support/memory';
import { scratch } from '../support/scratch';

const NOTES = linked(Object.fromEntries(Array.from({ length: 120 }, (_, at) => [`n${at}`, `Fact ${at}.`])));

/** A full disk sends no signal. */
const IGNORE_SIGNAL = 'data:text/javascript,process.on("SIGXFSZ",()=>{})';

// A limit on a file's size cuts a write short as a full disk does, and needs no rights to mount one.
test('a snapshot whose records do not fit is refused, and every earlier record stays whole', async () => {
  const place = scratch({ files: NOTES });
  await runCli(place, ['snapshot']);
  const records = () =>
    Object.entries(bytesIn({ root: place.dataDir })).filter(([name]) => !/^(?:objects|cache)/.test(name));
  const before = records();
  for (const isEdited of [false, true]) {
    if (isEdited) place.write(`${MEMORY}/n1.md`, note('n1', 'Edited.'));
    const command = [process.execPath, '--import', IGNORE_SIGNAL, CLI, ...flagsFor(place), 'snapshot'];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 12; exec "$@"', 'sh', ...command], {
      env: { PATH: process.env.PATH, ...place.env },
    });
    expect([status, String(stderr)]).toEqual([2, expect.stringContaining('nothing was changed')]);
    expect(records()).toEqual(before);
  }
});

test('commands name damaged records and texts, and undo does not skip a damaged plan', async () => {
  const place = scratch({ files: { ...OVERGROWN, 'app/CLAUDE.md': 'first\n' } });
  const { id } = JSON.parse((await runCli(place, ['snapshot', '--json'])).stdout);
  const { hash } = JSON.parse(place.read(`data/snapshots/${id}.json`)).files.find(({ layer }) => layer === 'project');
  place.write('app/CLAUDE.md', 'second\n');
  place.write(`data/objects/${hash.slice(0, 2)}/${hash}`, '');
  for (const args of [['diff'], ['restore', id], ['snapshot', '--list']])
    expect((await runCli(place, args)).stderr).toMatch(/CLAUDE\.md is missing or damaged/);

  await runCli(place, ['repair', 'index-over-limit', '--yes']);
  const [plan] = fs.readdirSync(place.at('data/plans'));
  for (const [record, args] of [
    [`plans/${plan}`, ['undo', '--yes']],
    [`snapshots/${id}.json`, ['restore', id]],
  ]) {
    place.write(`data/${record}`, place.read(`data/${record}`).slice(0, 80));
    expect(await runCli(place, args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`${record} is damaged`),
    });
  }
});
