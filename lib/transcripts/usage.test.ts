import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { called, dayOf, failed, received, STORE, said } from '../../e2e/claude/transcript';
import { expand, MEMORY } from '../../e2e/support/layout';
import { scratch, workspaceIn } from '../../e2e/support/scratch';
import { LineReader } from './lines';
import { coveredPeriod, hasTranscripts, scanTranscripts, usageOf } from './usage';

const NOTE = `{root}/${MEMORY}/배포.md`;
const ONE = `${STORE}/one.jsonl`;

function setUp(files) {
  const place = scratch({ files: { [`${MEMORY}/배포.md`]: 'x', ...files } });
  const start = () => {
    const workspace = workspaceIn(place);
    const usage = async (name = NOTE) => {
      workspace.touched([place.at(ONE)]);
      await scanTranscripts(workspace);
      return usageOf(workspace, { path: place.at(name), realPath: place.at(name) });
    };
    return { workspace, usage };
  };
  const append = (text) => fs.appendFileSync(place.at(ONE), expand(text, place.root));
  return { ...place, ...start(), start, append };
}

test('reads, writes and loads add up over conversations and their subagents', async () => {
  const { usage, workspace } = setUp({
    [ONE]: received(1, { [NOTE]: 'x' }) + called(2, 'Read', NOTE) + called(3, 'Write', NOTE) + said(9, 'bye'),
    [`${STORE}/two.jsonl`]: called(4, 'Read', NOTE.normalize('NFD')),
    [`${STORE}/two/subagents/agent-a.jsonl`]: called(5, 'Edit', NOTE, { isSidechain: true, sessionId: 'two' }),
    [`${STORE}/agent-b.jsonl`]: called(6, 'Read', NOTE, { isSidechain: true, sessionId: 'one' }),
  });
  expect(await usage()).toEqual({
    reads: 3,
    lastReadAt: dayOf(6),
    loads: 1,
    lastLoadedAt: dayOf(1),
    lastWrite: { at: dayOf(5), conversation: 'two' },
  });
  expect(coveredPeriod(workspace, workspace.startProject())).toEqual({
    from: dayOf(1),
    to: dayOf(9),
    conversations: 2,
  });
});

test('failed calls, repeated messages, copies in a fork and unknown records do not count', async () => {
  const blob = called(1, 'Read', NOTE, { type: 'api-request-blob' });
  const { usage } = setUp({
    [ONE]: `\uFEFF${called(1, 'Read', NOTE).replace('\n', '\r\n')}${blob}null\n[1]\n{"type":"new"}\nnot json\n${
      called(2, 'Edit', NOTE, { id: 'a' }) + called(2, 'Read', NOTE, { id: 'b' }) + failed(2, 'a') + failed(2, 'b')
    }${called(3, 'Read', NOTE, { sessionId: 'one', requestSessionId: 'other' })}`,
  });
  expect(await usage()).toMatchObject({ reads: 1, lastReadAt: dayOf(1), lastWrite: undefined });
});

const ran = (day, command, id = `call-${day}`, tool = 'Bash') =>
  called(day, tool, undefined, { id, input: { command } });

test.each([
  [`cat "${NOTE}" "${NOTE}"`, 1],
  [`cd ~/${MEMORY.slice('home/'.length)} && sed -n 1,9p 배포.md | head`, 1],
  [`cat {root}/${MEMORY}/*`, 1],
  [`Get-Content -Path "${NOTE}"`, 1, 'PowerShell'],
  [`ls -l "${NOTE}"`, 0],
  [`echo "cat ${NOTE}"`, 0],
  [`cat > "${NOTE}" <<E\nx\nE`, 0],
  [`sed -i s/a/b/ "${NOTE}"`, 0],
])('%s counts as %i read', async (command, reads, tool = 'Bash') => {
  const { usage, at } = setUp({ [ONE]: said(1, 'hi') + ran(5, command, 'a', tool) });
  fs.utimesSync(at(NOTE), dayOf(1) / 1000, dayOf(1) / 1000);
  expect((await usage()).reads).toBe(reads);
});

test('a command that failed, or a pattern from before a note was written, did not read it', async () => {
  const { usage } = setUp({
    [ONE]: ran(1, `cat {root}/${MEMORY}/*.md`) + ran(2, `cat "${NOTE}" other.md`, 'a') + failed(2, 'a'),
  });
  expect((await usage()).reads).toBe(0);
});

test('a project without transcripts is not covered, whatever other projects have', async () => {
  const { usage, workspace, at } = setUp({
    'other/a.txt': '',
    'home/.claude/projects/{slug}-other/x.jsonl': said(1, 'hi', { cwd: '{root}/other' }),
    [ONE]: '',
  });
  await usage();
  expect(hasTranscripts(workspace, workspace.project(at('app')))).toBe(false);
  expect(hasTranscripts(workspace, workspace.project(at('other')))).toBe(true);
});

test('a half-written last line counts once it is whole', async () => {
  const second = called(2, 'Read', NOTE);
  const { usage, append } = setUp({ [ONE]: called(1, 'Read', NOTE) + second.slice(0, 30) });
  expect((await usage()).reads).toBe(1);
  append(second.slice(30, -1));
  expect((await usage()).reads).toBe(2);
  append(`\n${second}`);
  expect((await usage()).reads).toBe(3);
});

test('a restart reads only what was added, and a lost or broken cache changes no answer', async () => {
  const { usage, append, start, at, dataDir } = setUp({ [ONE]: called(1, 'Read', NOTE).repeat(50) });
  await usage();
  const { size } = fs.statSync(at(ONE));
  append(called(2, 'Read', NOTE));
  const batches = vi.spyOn(LineReader.prototype, 'batches');
  const resumed = await start().usage();
  expect(batches.mock.calls.map((call) => call[1])).toEqual([size]);
  expect(resumed.reads).toBe(51);
  const [cache] = fs.readdirSync(dataDir, { recursive: true }).filter((name) => name.endsWith('.json'));
  fs.writeFileSync(`${dataDir}/${cache}`, '{"format":1,"transcripts":[["a",{');
  expect(await start().usage()).toEqual(resumed);
  fs.rmSync(dataDir, { recursive: true });
  expect(await start().usage()).toEqual(resumed);
});

test('a transcript that was rewritten or deleted is read again', async () => {
  const { usage, write, at } = setUp({ [ONE]: called(1, 'Read', NOTE) });
  await usage();
  write(ONE, called(2, 'Edit', NOTE) + said(3, 'more'));
  expect(await usage()).toMatchObject({ reads: 0, lastWrite: { at: dayOf(2) } });
  fs.rmSync(at(ONE));
  expect(await usage()).toEqual({ reads: 0, loads: 0 });
});

test('a write of several megabytes is still seen, and so is the line after it', async () => {
  const content = '한\\"\u0001'.repeat(400_000);
  const { usage } = setUp({ [ONE]: called(1, 'Write', NOTE, { input: { content } }) + called(2, 'Read', NOTE) });
  expect(await usage()).toMatchObject({ reads: 1, lastWrite: { at: dayOf(1), conversation: 'one' } });
});

test('the cache holds no text of a conversation, and no name of a file that it used', async () => {
  const { usage, dataDir } = setUp({
    [ONE]: said(1, 'canary') + received(1, { [NOTE]: 'canary' }) + called(1, 'Read', '{root}/app/canary.md'),
  });
  await usage();
  const files = fs.readdirSync(dataDir, { recursive: true }).filter((name) => name.endsWith('.json'));
  expect(files).toHaveLength(1);
  expect(fs.readFileSync(`${dataDir}/${files[0]}`, 'utf8')).not.toMatch(/canary|배포/);
});
