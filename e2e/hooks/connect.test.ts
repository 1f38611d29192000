import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { HOOK_EVENTS, installedFor } from '@/lib/connection/command';
import { connectedText } from '@/lib/edits/actions/connect';
import { withoutOurHooks } from '@/lib/edits/steps/hooks-edit';
import { CLI, flagsFor, runCli } from '../support/cli';
import { before, hook, PASSWORD, SETTINGS } from '../support/hooks';
import { MEMORY } from '../support/layout';
import { clientOf, open, scratch, workspaceIn } from '../support/scratch';

const own = (command: string) => ({ hooks: [{ type: 'command', command }] });
const OWN = {
  model: 'opus',
  hooks: { SessionStart: [own('memoscope audit --brief')], Stop: [own('node x/cli.js hook')] },
};
const apply = (client, kind: string) => client.post('plan/apply', { request: { kind } });

test.each([
  ['an empty file', ''],
  ['empty brackets', '{\n}'],
  ['empty lists', '{ "hooks": { "PreToolUse": [ ] , "Stop": []} }'],
  ['no hooks yet', '{\n\t"hooks": {\n\t},\n\t"language": "한국어"\n}\n'],
  ['one line', JSON.stringify(OWN)],
  ['a mark and CRLF', `\uFEFF${JSON.stringify(OWN, null, 4).replaceAll('\n', '\r\n')}\r\n`],
])('removing the hooks gives back the bytes of %s', async (_, text) => {
  const place = open({ files: { [SETTINGS]: text } });
  expect((await apply(place, 'connect')).status).toBe(200);
  const settings = JSON.parse(place.read(SETTINGS).trim());
  expect(HOOK_EVENTS.map((event) => installedFor(settings, event).length)).toEqual([1, 1, 1, 1, 1]);
  if (text.includes('opus')) expect(settings.hooks.SessionStart[0]).toEqual(OWN.hooks.SessionStart[0]);
  if (text.includes('\r\n')) expect(place.read(SETTINGS)).not.toMatch(/[^\r]\n/);
  expect((await place.post('plan/preview', { request: { kind: 'connect' } })).body.files).toEqual([]);
  await apply(place, 'disconnect');
  expect(place.read(SETTINGS)).toBe(text);
});

test('connect shows its plan first, and leaves no file or folder where there was none', async () => {
  const place = scratch();
  expect((await runCli(place, ['connect'])).stdout).toContain('+    "PreToolUse": [');
  expect(fs.readdirSync(place.home)).toEqual([]);
  await runCli(place, ['connect', '--yes']);
  expect(place.read(SETTINGS)).toBe(`${JSON.stringify(JSON.parse(place.read(SETTINGS)), null, 2)}\n`);
  expect((await runCli(place, ['connect', '--remove', '--yes'])).code).toBe(0);
  expect(fs.readdirSync(place.home)).toEqual([]);
});

test('what the user changed since stays, also a hook put beside ours', async () => {
  const place = open();
  await apply(place, 'connect');
  const settings = JSON.parse(place.read(SETTINGS));
  settings.hooks.PreToolUse[0].hooks.push(...own('lint').hooks);
  place.write(SETTINGS, JSON.stringify({ ...settings, model: 'opus' }, null, 2));
  await apply(clientOf(workspaceIn(place)), 'disconnect');
  const { matcher } = settings.hooks.PreToolUse[0];
  expect(place.read(SETTINGS)).toBe(
    JSON.stringify({ hooks: { PreToolUse: [{ matcher, ...own('lint') }] }, model: 'opus' }, null, 2),
  );
});

test('settings that Claude Code ignores are refused', async () => {
  const place = scratch({ files: { [SETTINGS]: '{"model": "opus",}' } });
  expect((await runCli(place, ['connect', '--yes'])).code).toBe(2);
  expect(place.read(SETTINGS)).toBe('{"model": "opus",}');
});

test('on Windows the hooks start without a shell', () => {
  const copy = {
    node: 'C:\\Program Files\\nodejs\\node.exe',
    script: "C:\\Users\\김 O'Neil\\AppData\\Roaming\\npm\\node_modules\\memoscope\\dist\\cli.js",
    dataDir: "C:\\Users\\김 O'Neil\\AppData\\Local\\memoscope\\Data",
    managedDir: 'C:\\Program Files\\ClaudeCode',
  };
  const text = connectedText('{"a":1}', copy, 'win32');
  expect(JSON.parse(text).hooks.PreToolUse[0].hooks[0]).toMatchObject({
    command: copy.node,
    args: [copy.script, 'hook', '--data-dir', copy.dataDir, '--managed-dir', copy.managedDir],
  });
  expect(installedFor(JSON.parse(text), 'SessionEnd')).toEqual([copy]);
  expect(withoutOurHooks(text)).toBe('{"a":1}');
});

test('an installed package works under any path, says when it has gone, and is mended by connecting again', async () => {
  const place = scratch();
  const folder = place.at("my tools/it's $HOME/도구");
  fs.cpSync(path.dirname(CLI), `${folder}/dist`, { recursive: true, filter: (file) => !file.endsWith('/server') });
  fs.symlinkSync(`${folder}/dist/cli.js`, place.at('memoscope'));
  const env = place.env as NodeJS.ProcessEnv;
  spawnSync(process.execPath, [place.at('memoscope'), ...flagsFor(place), 'connect', '--yes'], { env });
  const run = (event: string, input: object) =>
    spawnSync('/bin/sh', ['-c', JSON.parse(place.read(SETTINGS)).hooks[event][0].hooks[0].command], {
      input: JSON.stringify({ cwd: place.cwd, ...input }),
      env,
      encoding: 'utf8',
    });
  const status = async () => (await clientOf(workspaceIn(place)).get('connection')).body;
  const write = before('Write', { file_path: place.at(`${MEMORY}/db.md`), content: `password: ${PASSWORD}` });

  expect(await status()).toEqual({
    state: 'on',
    path: place.at(SETTINGS),
    problems: [],
    needsReconnecting: false,
    needsRenewing: false,
    askFirst: false,
  });
  expect(run('PreToolUse', write).stdout).toContain('"deny"');
  expect((await status()).lastRun).toMatchObject({ event: 'PreToolUse' });

  fs.rmSync(folder, { recursive: true });
  expect(run('PreToolUse', write)).toMatchObject({ status: 0, stdout: '' });
  expect(JSON.parse(run('SessionStart', {}).stdout).systemMessage).toContain('cannot start');
  expect(await status()).toMatchObject({ state: 'broken', needsReconnecting: true });

  await runCli(place, ['connect', '--yes']);
  expect((await status()).state).toBe('on');
  await runCli(place, ['connect', '--remove', '--yes']);
  expect(fs.existsSync(place.at(SETTINGS))).toBe(false);
});

test('hooks of the first release count as connected, and are renewed', async () => {
  const place = scratch({ files: { [SETTINGS]: '{}\n' } });
  const status = async () => (await clientOf(workspaceIn(place)).get('connection')).body;
  await runCli(place, ['connect', '--yes']);
  const current = place.read(SETTINGS);
  const { PostToolUseFailure: _, ...hooks } = JSON.parse(current.replaceAll('|PowerShell', '')).hooks;
  place.write(SETTINGS, `${JSON.stringify({ hooks }, null, 2)}\n`);
  expect(await status()).toMatchObject({ state: 'on', problems: [], needsRenewing: true });
  expect((await runCli(place, ['connect'])).stderr).toContain('Renew them');
  await runCli(place, ['connect', '--yes']);
  expect(JSON.parse(place.read(SETTINGS))).toEqual(JSON.parse(current));
  expect(await status()).toMatchObject({ state: 'on', needsRenewing: false });
});

test.each([
  ['app/.claude/settings.json', { disableAllHooks: true }, 'partial'],
  ['app/.claude/settings.local.json', { disableAllHooks: true }, 'partial'],
  ['managed/managed-settings.json', { strictPluginOnlyCustomization: true }, 'broken'],
  ['managed/managed-settings.json', { strictPluginOnlyCustomization: ['hooks'] }, 'broken'],
  ['managed/managed-settings.json', { strictPluginOnlyCustomization: ['skills'] }, 'on'],
])('with %s as %j the hooks are %s', async (name, json, state) => {
  const place = scratch();
  await runCli(place, ['connect', '--yes']);
  place.write(name, { json });
  const problems = state === 'on' ? [] : [expect.stringContaining(Object.keys(json)[0])];
  expect((await clientOf(workspaceIn(place)).get('connection')).body).toMatchObject({ state, problems });
});

test('hooks that are switched off, ignored or failing count as broken', async () => {
  const place = scratch();
  await runCli(place, ['connect', '--yes']);
  const connected = place.read(SETTINGS);
  const problems = async () => (await clientOf(workspaceIn(place)).get('connection')).body.problems;
  place.write(SETTINGS, connected.replace('{', '{"disableAllHooks": true,'));
  expect(await problems()).toEqual([expect.stringContaining('disableAllHooks')]);
  place.write(SETTINGS, connected.replace('{', '{ // mine'));
  expect(await problems()).toEqual([expect.stringContaining('line 1')]);
  place.write(SETTINGS, connected);
  place.write('data/spool', 'a file in the way');
  hook(place, before('Write', { file_path: place.at(`${MEMORY}/a.md`), content: 'a' }));
  expect(await problems()).toEqual([expect.stringContaining('PreToolUse failed')]);
});
