import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { bareRemote, CLONE, machineOn, twoMachines } from '../support/machines';
import { bytesIn, lines, linked, note } from '../support/memory';

const NOTES = linked({
  배포: '금요일에는 배포하지 않는다.',
  tabs: 'Indent with tabs.\n\nWrap at 120.',
  db: 'Ask first.',
});

function add(machine, name) {
  machine.put(`${name}.md`, note(name));
  machine.change('MEMORY.md', (text) => `${text}- [${name}](${name}.md) — about ${name}\n`);
}

async function inTurn(...machines) {
  const reports = [];
  for (const machine of machines) reports.push(await machine.sync());
  return reports.at(-1);
}

test('the command previews, and then fills a remote that a plain clone can read', async () => {
  const remote = bareRemote();
  const desk = machineOn(remote.url, 'desk', {
    files: { ...NOTES, 'data/sync.json': '{}', 'home/.claude/CLAUDE.md': 'Mine.\n' },
  });
  expect(await desk.cli()).toMatchObject({ code: 2, stderr: expect.stringContaining('No remote is set') });
  expect((await desk.cli('--remote', remote.url)).stdout).toContain('0 to receive, 4 to send');
  expect(remote.run('for-each-ref')).toBe('');
  expect((await desk.cli('--yes')).code).toBe(0);
  expect(remote.files().map((name) => name.replace(/-\w{8}\//, '/'))).toEqual(
    ['MEMORY', 'db', 'tabs', '배포'].map((name) => `projects/acme-shop/${name}.md`),
  );
  remote.byHand((folder) => fs.appendFileSync(path.join(folder, 'db.md'), 'By hand.\n'));
  const before = bytesIn(desk);
  expect((await desk.cli()).stdout).toContain('+By hand.');
  expect(bytesIn(desk)).toEqual(before);
  const { received } = JSON.parse((await desk.cli('--yes', '--json')).stdout);
  expect(received).toEqual([{ path: desk.inMemory('db.md'), change: 'changed', machine: 'case' }]);
});

test('notes that two machines add never conflict, and wait in the inbox under their machine', async () => {
  const { desk, laptop, remote } = await twoMachines(NOTES);
  expect(laptop.memory()).toEqual(desk.memory());
  add(desk, 'one');
  add(laptop, '둘');
  const before = desk.memory();
  const { conflicts, plans } = await inTurn(desk, laptop, desk);
  expect([conflicts, desk.memory()]).toEqual([[], laptop.memory()]);
  expect(desk.text('MEMORY.md')).toMatch(/\(one\.md\).*\n.*\(둘\.md\)/);
  const { changes } = JSON.parse((await runCli(desk, ['inbox', '--json'])).stdout);
  expect(changes).toContainEqual(
    expect.objectContaining({ path: desk.inMemory('둘.md'), kind: 'added', machine: '노트북' }),
  );
  const head = remote.run('rev-parse', 'trunk');
  await inTurn(laptop, desk);
  expect(remote.run('rev-parse', 'trunk')).toBe(head);
  await desk.apply({ kind: 'undo', id: plans[0] });
  expect(desk.memory()).toEqual(before);
});

test('an edit follows a rename or an archiving, and outlives a deletion', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await desk.apply({ kind: 'rename', path: desk.inMemory('tabs.md'), name: 'style' });
  await desk.apply({ kind: 'archive', files: [{ path: desk.inMemory('배포.md') }] });
  await desk.apply({ kind: 'remove', path: desk.inMemory('db.md') });
  for (const name of ['tabs.md', '배포.md', 'db.md']) laptop.change(name, (text) => `${text}More.\n`);
  expect((await inTurn(desk, laptop)).notes).toEqual([expect.stringContaining('so it stays')]);
  await desk.sync();
  expect(desk.memory()).toEqual(laptop.memory());
  expect(desk.names()).toEqual(['MEMORY.md', 'archive/배포.md', 'db.md', 'style.md']);
  for (const name of desk.names().slice(1)) expect(desk.text(name)).toContain('More.');
  expect(
    desk
      .text('MEMORY.md')
      .match(/\(.*?\)/g)
      .sort(),
  ).toEqual(['(db.md)', '(style.md)']);
});

test('a deletion and a change of letter case travel', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await desk.apply({ kind: 'remove', path: desk.inMemory('db.md') });
  await desk.apply({ kind: 'rename', path: desk.inMemory('tabs.md'), name: 'Tabs' });
  await inTurn(desk, laptop);
  expect(laptop.names()).toEqual(['MEMORY.md', 'Tabs.md', '배포.md']);
  expect(laptop.memory()).toEqual(desk.memory());
});

test('a true conflict leaves the file alone, and is settled with all else merged', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  desk.change('tabs.md', (text) => text.replace('tabs.\n\nWrap at 120', 'two spaces.\n\nWrap at 80'));
  laptop.change('tabs.md', (text) => text.replace('with tabs', 'with four spaces'));
  add(desk, 'one');
  await desk.sync();
  const [file, mine] = [laptop.inMemory('tabs.md'), laptop.text('tabs.md')];
  for (const _ of ['first', 'again']) {
    expect(await laptop.cli('--yes')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Also changed on desk'),
    });
    expect([laptop.text('tabs.md'), laptop.names()]).toEqual([mine, desk.names()]);
  }
  expect((await laptop.cli('--settle', file)).stdout).toMatch(/-Indent with four.*\n\+Indent with two/);
  expect((await laptop.cli('--settle', file, '--take', 'ours', '--yes')).code).toBe(0);
  await desk.sync();
  expect(desk.text('tabs.md')).toContain('Indent with four spaces.\n\nWrap at 80.');
  expect(desk.memory()).toEqual(laptop.memory());
});

test('ages and “still true” marks travel', async () => {
  const remote = bareRemote();
  const [desk, laptop] = [machineOn(remote.url, 'desk', { files: NOTES }), machineOn(remote.url, 'laptop')];
  const then = new Date(Date.now() - 200 * 86_400_000);
  for (const name of ['db.md', 'tabs.md']) fs.utimesSync(desk.inMemory(name), then, then);
  const ages = async (machine) => {
    const { rows } = JSON.parse((await runCli(machine, ['inventory', '--json'])).stdout);
    return ['db.md', 'tabs.md'].map((name) => rows.find((file) => file.path.endsWith(name)).ageDays);
  };
  await inTurn(desk, laptop);
  expect(await ages(laptop)).toEqual([200, 200]);
  expect(fs.statSync(laptop.inMemory('db.md')).mtimeMs).toBeCloseTo(then.getTime(), -1);
  await laptop.post('confirm', { project: laptop.cwd, path: laptop.inMemory('db.md') });
  expect((await inTurn(laptop, desk)).marks).toBe(1);
  expect(await ages(desk)).toEqual([0, 200]);
});

test('memory waits for its project, under another spelling of the origin too', async () => {
  const { remote, desk } = await twoMachines(NOTES);
  const other = machineOn(remote.url, 'other', { git: [] });
  expect((await other.sync()).waiting).toMatchObject([{ label: 'example.com/acme/shop', files: 4 }]);
  expect(other.names()).toEqual([]);
  other.git('app', ['init', '-q']);
  other.git('app', ['remote', 'add', 'origin', 'https://example.com/acme/shop']);
  expect((await other.sync()).waiting).toEqual([]);
  expect(other.memory()).toEqual(desk.memory());
});

test('a project that gains an origin stays the same project', async () => {
  const remote = bareRemote();
  const git = [CLONE[0], ['app', 'commit', '-q', '--allow-empty', '-m', 'Begin']];
  const desk = machineOn(remote.url, 'desk', { git, files: NOTES });
  await desk.sync();
  desk.git('app', CLONE[1].slice(1));
  add(desk, 'one');
  expect((await desk.sync()).sent).toHaveLength(2);
  expect(new Set(remote.files().map((name) => path.dirname(name))).size).toBe(1);
});

test('the user’s instructions travel only when asked, an excluded project stays, and settings never go', async () => {
  const remote = bareRemote();
  const files = {
    ...NOTES,
    'home/.claude/CLAUDE.md': 'Mine.\n',
    'home/.claude/rules/ts/a.md': 'A.\n',
    'home/.claude/settings.json': '{}',
    'home/.claude/plans/p.md': 'P',
  };
  const [desk, laptop] = [machineOn(remote.url, 'desk', { files }), machineOn(remote.url, 'laptop')];
  await desk.cli('--user', '--exclude', desk.cwd, '--yes');
  expect(remote.files()).toEqual(['user/CLAUDE.md', 'user/rules/ts/a.md']);
  expect((await laptop.sync()).received).toEqual([]);
  await laptop.cli('--user', '--yes');
  expect(laptop.read('home/.claude/rules/ts/a.md')).toBe('A.\n');
});

test('a merge that overflows the index says so', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  for (const [machine, name] of [
    [desk, 'a'],
    [laptop, 'b'],
  ])
    machine.change('MEMORY.md', (text) => text + lines(110, (at) => `- [${name}${at}](${name}${at}.md)`));
  expect((await inTurn(desk, laptop)).notes).toEqual([expect.stringContaining('only up to line 200')]);
});

test('line ends and decomposed Hangul make no conflict and no second file', async () => {
  const remote = bareRemote();
  const saved = Object.entries(NOTES).map(([name, text]) => [
    name.normalize('NFD'),
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);
  const [desk, mac] = [
    machineOn(remote.url, 'desk', { files: NOTES }),
    machineOn(remote.url, 'mac', { files: Object.fromEntries(saved) }),
  ];
  expect((await inTurn(desk, mac)).decisions).toBe(0);
  desk.change('배포.md', (text) => `${text}목요일까지.\n`);
  await inTurn(desk, mac);
  expect(mac.names()).toHaveLength(4);
  expect(mac.text('배포.md'.normalize('NFD'))).toContain('목요일까지.');
});

test('code blocks that two machines append, and one rule under two headings, each stay whole', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  const block = (name) => `\n\`\`\`sh\nmake ${name}\n\`\`\`\n`;
  const section = (name) => `\n## ${name}\n- Never force push\n`;
  for (const [machine, name] of [
    [desk, 'staging'],
    [laptop, 'prod'],
  ]) {
    machine.change('db.md', (text) => text + block(name));
    machine.change('MEMORY.md', (text) => text + section(name));
  }
  await inTurn(desk, laptop);
  expect(laptop.text('db.md')).toContain(block('staging') + block('prod'));
  expect(laptop.text('MEMORY.md')).toContain(section('staging') + section('prod'));
});

test('an edit follows a note that was renamed and edited too, and waiting memory can be adopted', async () => {
  const body = 'Deploy from the main branch only.\n\nRun every migration first.\n\nTell the support team afterwards.';
  const { desk, laptop, remote } = await twoMachines(linked({ deploy: body, other: 'Other.' }));
  desk.put('ship.md', `${desk.text('deploy.md')}\nOn Mondays.\n`);
  fs.rmSync(desk.inMemory('deploy.md'));
  laptop.change('deploy.md', (text) => text.replace('main branch', 'release branch'));
  await inTurn(desk, laptop);
  expect(laptop.names()).toEqual(['MEMORY.md', 'other.md', 'ship.md']);
  expect(laptop.text('ship.md')).toMatch(/release branch[\s\S]*On Mondays/);
  const plain = machineOn(remote.url, 'plain', { git: [] });
  await plain.cli('--adopt', 'example.com/acme/shop', '--yes');
  expect(plain.memory()).toEqual(laptop.memory());
});

test('a link follows a rename, in an entry that the other machine reworded and in its new note', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  await desk.apply({ kind: 'rename', path: desk.inMemory('tabs.md'), name: 'style' });
  laptop.change('MEMORY.md', (text) => text.replace('about tabs', 'how to indent'));
  laptop.put('see.md', 'See [[tabs]].\n');
  expect((await inTurn(desk, laptop, desk)).decisions).toBe(0);
  expect(desk.text('MEMORY.md').match(/.*(?:tabs|style).*/g)).toEqual(['- [style](style.md) — how to indent']);
  expect([desk.text('see.md'), desk.memory()]).toEqual(['See [[style]].\n', laptop.memory()]);
});

test.each([
  ['ours', 'by the laptop'],
  ['theirs', 'by the desk'],
  ['both', 'by the desk; by the laptop'],
])('two notes of one name that are settled as %s keep one entry', async (side, words) => {
  const { desk, laptop } = await twoMachines(NOTES);
  for (const [name, machine] of Object.entries({ desk, laptop })) {
    machine.put('ci.md', note('ci', `Of the ${name}.`));
    machine.change('MEMORY.md', (text) => `${text}- [ci](ci.md) — by the ${name}\n`);
  }
  await inTurn(desk, laptop);
  const file = laptop.inMemory('ci.md');
  const { version, merged } = (await laptop.client().get('sync/conflict', { path: file })).body;
  await laptop.post('sync/settle', { path: file, version, text: merged[side] });
  await inTurn(laptop, desk);
  expect(desk.text('MEMORY.md').match(/.*ci\.md.*/g)).toEqual([`- [ci](ci.md) — ${words}`]);
});

test('a merge that would pass 4 MiB is a conflict', async () => {
  const { desk, laptop } = await twoMachines(NOTES);
  for (const [name, machine] of Object.entries({ desk, laptop }))
    machine.change(
      'db.md',
      (text) => text + lines(30, (at) => `${at} ${name.slice(0, 4)} ${'and so on '.repeat(7500)}`),
    );
  const mine = laptop.text('db.md');
  expect([(await inTurn(desk, laptop)).conflicts.length, laptop.text('db.md') === mine]).toEqual([1, true]);
  const file = laptop.inMemory('db.md');
  const { version, merged } = (await laptop.client().get('sync/conflict', { path: file })).body;
  expect((await laptop.client().post('sync/settle', { path: file, version, text: merged.both })).status).not.toBe(200);
});

test('the preview of a sync warns of nothing that the other machine asked for', async () => {
  const { desk, laptop } = await twoMachines(linked({ tabs: 'Use tabs.', db: 'Ask first.', ci: 'Slow.', old: 'Old.' }));
  await desk.apply({ kind: 'remove', path: desk.inMemory('db.md') });
  await desk.apply({ kind: 'archive', files: [{ path: desk.inMemory('old.md') }] });
  desk.change('MEMORY.md', (text) => text.replace('about tabs', 'how to indent'));
  await desk.sync();
  const { losses } = (await laptop.post('sync/preview')).plan.effect;
  const all = Object.values(losses).flat();
  expect(all.length).toBeGreaterThan(0);
  expect(all.filter((each) => !each.isMeant)).toEqual([]);
});

test.each(['is held back', 'conflicts'])(
  'a merged note stays elsewhere while the note that took it in %s',
  async (why) => {
    const { desk, laptop } = await twoMachines(NOTES);
    const secret = why === 'conflicts' ? '' : '\n\npassword: Xk2pq9Lm77';
    if (!secret) laptop.change('db.md', (text) => text.replace('Ask first.', 'Ask the team first.'));
    await laptop.sync();
    desk.change('db.md', (text) =>
      text.replace('Ask first.', `Never ask.\n\nIndent with tabs.\n\nWrap at 120.${secret}`),
    );
    await desk.apply({ kind: 'remove', path: desk.inMemory('tabs.md') });
    await inTurn(desk, laptop);
    expect(laptop.text('tabs.md')).toContain('Wrap at 120.');
    expect(laptop.text('MEMORY.md')).toContain('(tabs.md)');
    if (secret) desk.change('db.md', (text) => text.replace(secret, ''));
    else await desk.cli('--settle', desk.inMemory('db.md'), '--take', 'ours', '--yes');
    await inTurn(desk, laptop);
    expect(laptop.memory()).toEqual(desk.memory());
    expect(laptop.names()).not.toContain('tabs.md');
  },
);

test.each([
  ['left its words alone', '- [a](z.md) — about a', []],
  ['reworded it too', '- [a](z.md) — ours', ['MEMORY.md']],
])('a rename by hand that %s leaves the other machine no dead entry', async (_, entry, conflicts) => {
  const { desk, laptop } = await twoMachines(linked({ a: 'A.', b: 'B.', c: 'C.' }));
  laptop.change('MEMORY.md', (text) => text.replace('about a', 'theirs'));
  await laptop.sync();
  fs.renameSync(desk.inMemory('a.md'), desk.inMemory('z.md'));
  desk.change('MEMORY.md', (text) => text.replace('- [a](a.md) — about a', entry));
  await desk.sync();
  expect((await desk.sync()).conflicts.map(({ path }) => path)).toEqual(conflicts.map(desk.inMemory));
  await laptop.sync();
  const name = conflicts.length > 0 ? 'a.md' : 'z.md';
  expect(laptop.text('MEMORY.md').match(/.*\([az]\.md.*/g)).toEqual([`- [a](${name}) — theirs`]);
  expect(laptop.names()).toContain(name);
  if (conflicts.length > 0) {
    const path = desk.inMemory('MEMORY.md');
    const { version } = (await desk.client().get('sync/conflict', { path })).body;
    await desk.post('sync/settle', { path, version, text: desk.text('MEMORY.md') });
    await desk.sync();
    await laptop.sync();
  }
  expect(laptop.memory()).toEqual(desk.memory());
});
