import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEMORY } from '../../../e2e/support/layout';
import { open, scratch, workspaceIn } from '../../../e2e/support/scratch';
import { textOf } from '../../loader/entry';
import { pollingTest } from './polling';
import { Watcher } from './watcher';

const WAIT = { timeout: 20_000, interval: 5 };

/** Stands in for a system that has no watch left. */
function refusing() {
  throw Object.assign(new Error('full'), { code: 'ENOSPC' });
}

function everything(workspace) {
  return workspace.projects().map((project) => {
    const { files, context } = workspace.surveyNow(project);
    return {
      project,
      files: files.map(({ path, realPath, reason, content }) => [path, realPath, reason, content?.text]),
      startup: context?.startup.map(textOf),
    };
  });
}

async function watched(layout, options = {}) {
  const place = scratch(layout);
  const workspace = workspaceIn(place);
  const onChange = vi.fn();
  const watcher = new Watcher(workspace.volume, onChange, options);
  onTestFinished(() => watcher.close());
  const settle = async () => {
    everything(workspace);
    await setImmediate();
    await setImmediate();
  };
  await settle();
  // It never calls `catchUp`: the events alone must bring the change, and announce it.
  const expectStart = async (texts) => {
    await vi.waitFor(() => expect(everything(workspace)[0].startup).toEqual(texts), WAIT);
    expect(onChange).toHaveBeenCalled();
    await settle();
    onChange.mockClear();
  };
  return { ...place, workspace, watcher, onChange, settle, expectStart };
}

test('follows a file that is created, written, replaced, renamed and removed', async () => {
  const { at, write, expectStart } = await watched({});
  write('app/CLAUDE.md', 'one');
  await expectStart(['one']);
  const { atime, mtime } = fs.statSync(at('app/CLAUDE.md'));
  write('app/CLAUDE.md', 'two');
  fs.utimesSync(at('app/CLAUDE.md'), atime, mtime);
  await expectStart(['two']);
  write('new', 'six');
  fs.renameSync(at('new'), at('app/CLAUDE.md'));
  await expectStart(['six']);
  fs.renameSync(at('app/CLAUDE.md'), at('app/old.md'));
  await expectStart([]);
  fs.renameSync(at('app/old.md'), at('app/AGENTS.md'));
  await expectStart(['six']);
  fs.rmSync(at('app/AGENTS.md'));
  await expectStart([]);
});

test('follows a folder that appears later, and one that is removed and made again at once', async () => {
  const { at, write, expectStart } = await watched({});
  write(`${MEMORY}/MEMORY.md`, 'first');
  await expectStart(['first']);
  for (const folder of [MEMORY, 'home/.claude']) {
    fs.rmSync(at(folder), { recursive: true });
    write(`${MEMORY}/MEMORY.md`, 'again');
    await expectStart(['again']);
    write(`${MEMORY}/MEMORY.md`, 'still');
    await expectStart(['still']);
  }
});

test('follows a link to its new target, and that target’s edits', async () => {
  const { at, write, expectStart } = await watched({
    files: { 'a/r.md': 'a', 'b/r.md': 'b' },
    symlinks: { 'home/.claude/rules': '{root}/a' },
  });
  fs.symlinkSync(at('b'), at('link'));
  fs.renameSync(at('link'), at('home/.claude/rules'));
  await expectStart(['b']);
  write('b/r.md', 'c');
  await expectStart(['c']);
});

test('a growing transcript and a rewritten .claude.json change nothing until a project does', async () => {
  const transcript = `${MEMORY}/../a.jsonl`;
  const { at, write, workspace, watcher, onChange, settle } = await watched({
    files: { [transcript]: '{"cwd":"{root}/app"}\n', 'home/.claude.json': '{"starts":1}', 'other/x': '' },
  });
  const survey = workspace.surveyNow(workspace.projects()[0]);
  fs.appendFileSync(at(transcript), '{}\n');
  write('home/.claude.json.tmp', '{"starts":22}');
  fs.renameSync(at('home/.claude.json.tmp'), at('home/.claude.json'));
  await settle();
  watcher.catchUp();
  expect(onChange).not.toHaveBeenCalled();
  expect(workspace.surveyNow(workspace.projects()[0])).toBe(survey);

  write('home/.claude.json', { json: { projects: { '{root}/other': {} } } });
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), WAIT);
  expect(workspace.projects().map(({ name }) => name)).toEqual(['app', 'other']);
});

test('finds the project of a transcript that names its folder only in a later line', async () => {
  const transcript = 'home/.claude/projects/x/a.jsonl';
  const { at, workspace } = await watched({ files: { [transcript]: '{"type":"queue"}\n', 'other/x': '' } });
  fs.appendFileSync(at(transcript), `${JSON.stringify({ cwd: at('other') })}\n`);
  await vi.waitFor(() => expect(workspace.projects().map(({ name }) => name)).toEqual(['app', 'other']), WAIT);
});

test('an edit whose event is lost in a flood of others is still found', async () => {
  const { at, write, expectStart } = await watched({ files: { 'app/CLAUDE.md': 'old' } });
  const logs = ['app/a.log', 'app/b.log'].map((name) => fs.openSync(at(name), 'w'));
  for (let count = 0; count < 17_000; count++) fs.writeSync(logs[count % 2], 'x');
  for (const log of logs) fs.closeSync(log);
  write('app/CLAUDE.md', 'new');
  await expectStart(['new']);
});

test('a change made between a look and the start of the watches is seen', async () => {
  const place = scratch({ files: { 'app/CLAUDE.md': 'one' } });
  const [workspace, onChange] = [workspaceIn(place), vi.fn()];
  const startup = () => everything(workspace)[0].startup;
  expect(startup()).toEqual(['one']);
  place.write('app/CLAUDE.md', 'two');
  const watcher = new Watcher(workspace.volume, onChange);
  onTestFinished(() => watcher.close());
  await vi.waitFor(() => expect(startup()).toEqual(['two']), WAIT);
  expect(onChange).toHaveBeenCalledTimes(1);
});

test('source folders are not watched', async () => {
  const { at, workspace } = open({ files: { 'app/src/a/b.ts': '', 'app/docs/CLAUDE.md': 'nested' } });
  await workspace.survey(workspace.projects()[0]);
  expect(workspace.volume.folders().filter((folder) => folder.startsWith(at('app')))).toEqual([
    at('app'),
    at('app/docs'),
  ]);
});

const FOLDERS = ['app/.claude', 'app/.claude/rules', 'app/docs', 'shelf', 'other', MEMORY, `${MEMORY}/sub`];
const FILES = [
  ...['CLAUDE.md', 'AGENTS.md', 'docs/a.md', '.claude/rules/r.md', '.claude/settings.json'].map(
    (name) => `app/${name}`,
  ),
  ...['MEMORY.md', 'a.md', 'sub/b.md'].map((name) => `${MEMORY}/${name}`),
  ...['shelf/a.md', 'other/CLAUDE.md', 'home/.claude/CLAUDE.md', 'home/.claude.json'],
];
const TEXTS = [
  ...['aaaa', 'bbbb', '@docs/a.md', '[a](a.md)', '[[b]]', '---\npaths: x\n---\nr'],
  ...['{"autoMemoryDirectory":"{root}/shelf"}', '{"projects":{"{root}/other":{}}}'],
];
const anywhere = fc.constantFrom(...FILES, ...FOLDERS);
const edit = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constant('write'), fc.constantFrom(...FILES), fc.constantFrom(...TEXTS)) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom('remove', 'rename', 'link'), anywhere, anywhere) },
);

function perform({ at, write }, [kind, first, second]) {
  try {
    if (kind === 'write') return write(first, second);
    if (kind === 'rename') return fs.renameSync(at(first), at(second));
    fs.rmSync(at(first), { recursive: true, force: true });
    fs.mkdirSync(path.dirname(at(first)), { recursive: true });
    if (kind === 'link') fs.symlinkSync(at(second), at(first));
  } catch {
    // Some random edits cannot be made, such as one through a link loop.
  }
}

describe.each([
  ['with watches', undefined],
  ['without a watch to be had', refusing],
])('%s', (_, start) => {
  test.each([1, 2, 3])('a workspace equals a cold one after random edits, seed %i', async (seed) => {
    const place = await watched({}, { start });
    expect(place.watcher.exhausted).toBe(start === refusing);
    const bursts = fc.sample(fc.tuple(fc.array(edit, { maxLength: 4 }), fc.boolean()), { seed, numRuns: 60 });
    for (const [edits, pause] of bursts) {
      for (const each of edits) perform(place, each);
      await setImmediate();
      await setImmediate();
      place.watcher.catchUp();
      expect(everything(place.workspace)).toEqual(everything(workspaceIn(place)));
      if (pause) await place.settle();
    }
  });
});

test('with CHOKIDAR_USEPOLLING, changes still arrive by themselves', async () => {
  const isPolled = pollingTest({ platform: 'linux', env: { CHOKIDAR_USEPOLLING: 'true' } }, []);
  const start = vi.fn();
  const { write, expectStart } = await watched({ files: { 'app/CLAUDE.md': 'one' } }, { isPolled, start });
  write('app/CLAUDE.md', 'two');
  await expectStart(['two']);
  write('app/.claude/rules/new.md', 'rule');
  await expectStart(['two', 'rule']);
  expect(start).not.toHaveBeenCalled();
});

test.each([
  ['linux', { CHOKIDAR_USEPOLLING: 'False' }, '/work/app', false],
  ['linux', { CHOKIDAR_USEPOLLING: '1' }, '/work/app', true],
  ['win32', {}, 'C:\\work\\app\\.claude', true],
  ['win32', {}, 'C:\\Users\\me\\.claude-notes', true],
  ['win32', {}, 'c:\\users\\me\\.claude\\projects', false],
] as const)('on %s with %j, is %s polled: %s', (platform, env, folder, expected) => {
  expect(pollingTest({ platform, env }, ['C:\\Users\\me\\.claude'])(folder)).toBe(expected);
});
