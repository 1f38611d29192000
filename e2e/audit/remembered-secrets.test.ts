import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { bareRemote, machineOn } from '../support/machines';
import { dataHolds, linked, note } from '../support/memory';
import { recording } from '../support/plans';
import { clientOf, scratch, workspaceIn } from '../support/scratch';

const VALUE = 'Xk2pq9Lm77';
const FILES = linked({ db: `DB password: ${VALUE}`, bare: `Staging takes ${VALUE} too.` });

async function withLabelRemoved() {
  const app = await recording({ files: FILES });
  app.outside(app.inMemory('db.md'), note('db'));
  await app.observe();
  return app;
}

const secretsIn = async (client) => (await client.get('audit', { rule: 'secret' })).body.findings;

test('after a restart, a value whose label has gone is still reported, masked and replaced', async () => {
  const app = await withLabelRemoved();
  const client = clientOf(workspaceIn(app));
  const file = await client.get('file', { project: app.project, path: app.inMemory('bare.md') });
  expect(file.body.text).toContain('Staging takes •••••••••• too.');
  const findings = await secretsIn(client);
  expect(findings).toMatchObject([{ path: app.inMemory('bare.md'), quote: 'Staging takes •••••••••• too.' }]);
  await client.post('plan/apply', { request: { kind: 'repairFindings', project: app.project, ids: [findings[0].id] } });
  expect(app.readMemory('bare.md')).not.toContain(VALUE);
});

test('the record holds no value', async () => {
  const app = await withLabelRemoved();
  fs.rmSync(app.at('data/objects'), { recursive: true });
  expect(JSON.parse(app.read('data/secrets.json')).found).not.toEqual([]);
  expect(dataHolds(app, VALUE.slice(0, 6))).toBe(false);
});

test('a damaged record is named, and is not overwritten', async () => {
  const app = await withLabelRemoved();
  app.outside('data/secrets.json', '{"found": [');
  app.outside(app.inMemory('db.md'), note('db', 'password: Tq58mZr31k'));
  await app.observe();
  expect(JSON.stringify(await app.notices())).toContain('secrets.json');
  expect(app.read('data/secrets.json')).toBe('{"found": [');
});

test('a data folder of the first release has its stored texts searched', async () => {
  const app = await withLabelRemoved();
  fs.rmSync(app.at('data/secrets.json'));
  const { stdout } = await runCli(app, ['audit', '--json']);
  expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'secret', path: app.inMemory('bare.md') }]);
});

test('one audit is enough for every later command', async () => {
  const place = scratch({ files: { ...FILES, 'app/CLAUDE.md': `Log in with ${VALUE}.\n` } });
  await runCli(place, ['audit']);
  place.write(`${MEMORY}/db.md`, note('db'));
  place.write(`${MEMORY}/bare.md`, note(`bare ${VALUE}`));
  for (const command of ['audit', 'inventory --csv', 'inventory --json', 'resolve --json', 'repair secret']) {
    const { stdout, stderr } = await runCli(place, command.split(' '));
    expect(stdout, command).toContain('••••••••••');
    expect(stdout + stderr, command).not.toContain(VALUE);
  }
}, 60_000);

test('sync holds back a repeat once the label has gone', async () => {
  const remote = bareRemote();
  const machine = machineOn(remote.url, 'desk', { files: FILES });
  await machine.sync();
  machine.put('db.md', note('db'));
  await machine.sync();
  expect(remote.files().map((name) => name.split('/').at(-1))).toContain('db.md');
  expect(remote.run('log', '-p', '--all')).not.toContain(VALUE);
}, 60_000);

test('the first audit of all projects finds one project’s secret in another', async () => {
  const place = scratch({
    files: {
      'app/CLAUDE.md': `Log in with ${VALUE}.\n`,
      'other/CLAUDE.md': `DB password: ${VALUE}\n`,
      'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
    },
  });
  const { findings } = JSON.parse((await runCli(place, ['audit', '--all', '--json'])).stdout);
  expect(findings.flatMap(({ rule, path }) => (rule === 'secret' ? path : [])).sort()).toEqual([
    place.at('app/CLAUDE.md'),
    place.at('other/CLAUDE.md'),
  ]);
});
