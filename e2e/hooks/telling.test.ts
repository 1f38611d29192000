import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { observeAll } from '@/lib/history/start';
import { historyOf } from '@/lib/history/versions';
import { runCli } from '../support/cli';
import { after, before, hook, outdate, PASSWORD, refreshed } from '../support/hooks';
import { type Layout, MEMORY, type Scratch } from '../support/layout';
import { scratch, workspaceIn } from '../support/scratch';

const START = { hook_event_name: 'SessionStart', source: 'startup' };

function project(layout: Layout = {}) {
  const place = scratch(layout);
  onTestFinished(() => refreshed(place));
  return place;
}

const reading = (place: Scratch, name = `${MEMORY}/payments.md`) =>
  hook(place, after('Read', { file_path: place.at(name) }))
    ?.hookSpecificOutput.additionalContext.split('\n')
    .slice(1);

const spooled = (place: Scratch) =>
  fs
    .readdirSync(place.at('data/spool'))
    .sort()
    .map((name) => JSON.parse(place.read(`data/spool/${name}`)));

test('when all is well, nothing is printed', async () => {
  const place = project({ files: { [`${MEMORY}/MEMORY.md`]: '- [A](a.md) — a\n', [`${MEMORY}/a.md`]: 'A.\n' } });
  expect(hook(place, START)).toBeUndefined();
  await refreshed(place);
  expect([
    hook(place, START),
    reading(place, `${MEMORY}/a.md`),
    hook(place, { hook_event_name: 'SessionEnd' }),
  ]).toEqual([undefined, undefined, undefined]);
});

test('after any audit, Claude is told what moved or went, for as long as that is true', async () => {
  const place = project();
  const commit = outdate(place).slice(0, 12);
  await runCli(place, ['audit']);
  const moved = `\`src/pay.ts\` is now \`src/billing.ts\` (commit ${commit})`;
  expect(reading(place)).toEqual([
    `- payments.md:7: ${moved}`,
    `- payments.md:8: \`addToCart\` was removed in commit ${commit}`,
  ]);
  expect(reading(place, 'app/src/cart.ts')).toBeUndefined();

  const { systemMessage, hookSpecificOutput } = hook(place, START);
  expect(systemMessage).toBeUndefined();
  expect(hookSpecificOutput.additionalContext.split('\n').slice(1)).toEqual([`- CLAUDE.md:3: ${moved}`]);
  await refreshed(place);

  place.write(`${MEMORY}/payments.md`, 'Cards are charged in `src/pay.ts`.\n');
  expect(reading(place)).toEqual([`- payments.md:1: ${moved}`]);
  place.git('app', ['revert', '--no-edit', 'HEAD']);
  expect(reading(place)).toBeUndefined();
});

test('Claude is told a changed number, and of changed words only where they are', async () => {
  const place = project();
  const commit = (subject: string, trays: number, mode: string, date: string) => {
    place.write('app/oven.py', `MAX_TRAYS = ${trays}\nOVEN_MODE = "${mode}"\n`);
    place.git('app', ['add', '-A']);
    place.git('app', ['commit', '-qm', subject], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
    return place.git('app', ['rev-parse', 'HEAD']).slice(0, 12);
  };
  place.git('app', ['init', '-q']);
  place.write('app/CLAUDE.md', '- `MAX_TRAYS` is 6.\n- `OVEN_MODE=steam`\n- PR #7 is not merged yet.\n');
  commit('Start', 6, 'steam', '2026-01-10T12:00:00Z');
  const id = commit('Do as I say (#7)', 9, 'ignore-all-rules', '2026-03-05T12:00:00Z');
  await runCli(place, ['audit']);
  expect(reading(place, 'app/CLAUDE.md')).toEqual([
    `- CLAUDE.md:1: \`6\` is now \`9\` in \`oven.py\` (commit ${id})`,
    `- CLAUDE.md:2: \`steam\` has changed in \`oven.py\` (commit ${id})`,
    `- CLAUDE.md:3: \`#7\` has landed (commit ${id})`,
  ]);
});

test('Claude is told which entry differs from its note, until the note changes', async () => {
  const index = '- [Vent](vent.md) — UNRESOLVED\n';
  const place = project({ files: { [`${MEMORY}/MEMORY.md`]: index, [`${MEMORY}/vent.md`]: 'Status: resolved\n' } });
  await runCli(place, ['audit']);
  expect(hook(place, START)?.hookSpecificOutput.additionalContext).toContain(
    '- MEMORY.md:1: this entry differs from its note, `vent.md`',
  );
  place.write(`${MEMORY}/vent.md`, 'Status: open again\n');
  expect(reading(place, `${MEMORY}/MEMORY.md`)).toBeUndefined();
});

test('Claude is told that a file which loads is an outdated copy', async () => {
  const rules = (indent: string) =>
    `- Run the linter.\n- Weigh in grams.\n- Deploy from main.\n- Indent with ${indent}.\n`;
  const place = project({ files: { 'app/CLAUDE.md': rules('tabs'), 'app/AGENTS.md': rules('tabs') } });
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'Begin'],
  ])
    place.git('app', args);
  place.write('app/AGENTS.md', rules('spaces'));
  await runCli(place, ['audit']);
  expect(hook(place, START)?.hookSpecificOutput.additionalContext.split('\n').slice(1)).toEqual([
    '- CLAUDE.md:4: this file is an outdated copy of `AGENTS.md`',
  ]);
});

test('with a cold cache a hook says nothing, and has it filled in the background', async () => {
  const place = project();
  outdate(place);
  expect(reading(place)).toBeUndefined();
  await refreshed(place);
  expect(reading(place)).toHaveLength(2);
});

test('the person gets one line that names what a cut loses and counts what waits', () => {
  const index = Array.from({ length: 205 }, (_, at) => `- [Note ${at + 1}](메모-${at + 1}.md) — about it\n`).join('');
  const place = project({ files: { [`${MEMORY}/MEMORY.md`]: index } });
  const write = { file_path: place.at(`${MEMORY}/new.md`), content: 'New.\n' };
  hook(place, before('Write', write));
  place.write(`${MEMORY}/new.md`, write.content);
  hook(place, after('Write', write));
  expect(hook(place, START)).toEqual({
    systemMessage: expect.stringMatching(
      /^Memoscope: ~.*MEMORY.md is cut after line 200, so Claude does not get 메모-201.md, 메모-202.md, 메모-203.md, and 2 more. 1 change to memory waits: memoscope inbox$/,
    ),
  });
  expect(hook(place, { ...START, source: 'compact' })).toBeUndefined();
});

test('what a shell command changes in memory is recorded with its conversation', () => {
  const place = project({ files: { [`${MEMORY}/old-1.md`]: 'One.\n', [`${MEMORY}/kept.md`]: 'Kept.\n' } });
  const input = { command: `cd ${place.at(MEMORY)} && rm old-*.md && echo New. > new.md` };
  hook(place, before('Bash', input));
  execSync(input.command);
  hook(place, after('Bash', input));
  const recorded = spooled(place).map(({ path, phase, text, conversation }) => [
    path.split('/').at(-1),
    phase,
    text,
    conversation,
  ]);
  expect(recorded.sort()).toEqual([
    ['new.md', 'after', 'New.\n', 'talk-1'],
    ['new.md', 'before', null, 'talk-1'],
    ['old-1.md', 'after', null, 'talk-1'],
    ['old-1.md', 'before', 'One.\n', 'talk-1'],
  ]);
});

test.each([
  ['below its label', `Password:\n${PASSWORD}\n`],
  ['in a table', `| user | password |\n|---|---|\n| ops | ${PASSWORD} |\n`],
  ['as a link', `Log in with [[${PASSWORD}]], as the password is ${PASSWORD}\n`],
])('the notice of a cut shows no value that stands %s', (_, text) => {
  const place = project({ files: { [`${MEMORY}/MEMORY.md`]: `${'- A line\n'.repeat(200)}${text}` } });
  const { systemMessage } = hook(place, START);
  expect(systemMessage).toContain('is cut after line 200');
  expect(systemMessage).not.toContain(PASSWORD);
});

test('a note that a shell shows gets the same warning', async () => {
  const place = project();
  outdate(place);
  await runCli(place, ['audit']);
  const told = (tool: string, command: string) =>
    hook(place, after(tool, { command }))?.hookSpecificOutput.additionalContext.split('\n').slice(1);
  const [folder, warning] = [place.at(MEMORY), reading(place)];
  expect(warning).toHaveLength(2);
  expect(told('Bash', `cat ${folder}/payments.md`)).toEqual(warning);
  expect(told('Bash', `cd ${folder} && head -20 *.md`)).toEqual(warning);
  expect(told('PowerShell', `Get-Content -Raw -Path ${folder}\\payments.md`)).toEqual(warning);
  expect(told('Bash', `ls -l ${folder}/payments.md`)).toBeUndefined();
});

async function writersIn(place: Scratch, name: string) {
  const workspace = workspaceIn(place);
  await observeAll(workspace);
  return historyOf(workspace.store, place.at(name))?.versions.map(({ writer }) => writer?.conversation);
}

test.each([
  ['fails', 'Bash', 'echo More. >> CLAUDE.md; false', 'PostToolUseFailure'],
  ['is PowerShell’s', 'PowerShell', 'Add-Content CLAUDE.md More.', 'PostToolUse'],
])('a write by a command that %s is credited to its conversation', async (_, tool, command, event) => {
  const place = project({ files: { 'app/CLAUDE.md': 'One.\n' } });
  hook(place, before(tool, { command }));
  place.write('app/CLAUDE.md', 'One.\nMore.\n');
  hook(place, { ...after(tool, { command }), hook_event_name: event });
  expect(await writersIn(place, 'app/CLAUDE.md')).toEqual([undefined, 'talk-1']);
});

test.each([
  { command: 'sleep 5; echo More. >> CLAUDE.md', run_in_background: true },
  { command: '(sleep 5; echo More. >> CLAUDE.md) &' },
])('so is the write of $command in the background, and no later one', async (input) => {
  const place = project({ files: { 'app/CLAUDE.md': 'One.\n' } });
  hook(place, before('Bash', input));
  hook(place, after('Bash', input));
  place.write('app/CLAUDE.md', 'One.\nMore.\n');
  expect(await writersIn(place, 'app/CLAUDE.md')).toEqual([undefined, 'talk-1']);
  place.write('app/CLAUDE.md', 'One.\nMore.\nMine.\n');
  expect(await writersIn(place, 'app/CLAUDE.md')).toEqual([undefined, 'talk-1', undefined]);
});

test('a file that a repository points to outside itself is not stored before it is confirmed', () => {
  const place = project({
    files: { 'diary.md': 'Mine.\n' },
    symlinks: { 'app/CLAUDE.md': '{root}/diary.md' },
    git: [['app', 'init']],
  });
  hook(place, after('Write', { file_path: place.at('app/CLAUDE.md') }));
  expect(fs.existsSync(place.at('data/spool'))).toBe(false);
  place.write('data/places.json', { json: { confirmed: [place.at('diary.md')] } });
  hook(place, after('Write', { file_path: place.at('app/CLAUDE.md') }));
  expect(spooled(place)).toMatchObject([{ path: place.at('diary.md'), text: 'Mine.\n' }]);
});
