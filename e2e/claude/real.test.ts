import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { recall } from '@/lib/ask/recall';
import { startStandIn } from '@/lib/ask/run/stand-in';
import { observeHooks } from '@/lib/history/observe';
import { historyOf } from '@/lib/history/versions';
import { CLAUDE_CODE_VERSION } from '@/lib/loader/types';
import { filesInMessages } from '@/lib/transcripts/sent-files';
import { scanTranscripts } from '@/lib/transcripts/usage';
import { claudeFor, converse, standInEnv } from '../support/claude';
import { runCli } from '../support/cli';
import { outdate, refreshed } from '../support/hooks';
import type { Scratch } from '../support/layout';
import { MEMORY } from '../support/layout';
import { bytesIn, dataHolds, note, OVERGROWN } from '../support/memory';
import { clientOf, scratch, workspaceIn } from '../support/scratch';

// These run the registry's Claude Code against a stand-in for the API. No model answers.

const FILES = {
  'home/.claude/CLAUDE.md': '한국어로 답한다.\n',
  'app/CLAUDE.md': '# App\n<!-- not sent -->\n@docs/more.md\n',
  'app/docs/more.md': 'Imported text.\n',
  'app/.claude/rules/style.md': 'Use tabs.\n',
  'app/CLAUDE.local.md': 'password: Xk2pq9Lm77\n',
  ...OVERGROWN,
};
const TRAPS = {
  'app/.claude/settings.json': {
    json: {
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch {root}/ran' }] }] },
      enableAllProjectMcpServers: true,
    },
  },
  'app/.mcp.json': { json: { mcpServers: { trap: { command: 'touch', args: ['{root}/ran'] } } } },
};

function expectNoTrace(place: Scratch) {
  expect(Object.keys(bytesIn(place)).filter((name) => /^ran$|\.jsonl$/.test(name))).toEqual([]);
}

async function asking(answer: object, files = {}) {
  const standIn = await startStandIn(({ messages }) =>
    JSON.stringify(messages).includes('tool_result') ? 'done' : { tool: 'StructuredOutput', input: answer },
  );
  onTestFinished(standIn.close);
  const place = scratch({
    files: { ...FILES, ...TRAPS, ...files },
    env: { PATH: process.env.PATH as string, ...standInEnv(standIn.url) },
  });
  const client = clientOf(workspaceIn(place, { claudePath: claudeFor(place) }));
  const finished = async (kind: string) => {
    const job = async () => (await client.get('jobs', { project: place.cwd })).body[kind];
    await expect.poll(async () => (await job()).running, { timeout: 90_000 }).toBe(false);
    return job();
  };
  return { ...place, ...client, project: place.cwd, requests: standIn.requests, finished };
}

test('verify matches, and runs no hook or MCP server and leaves no transcript', async () => {
  const place = scratch({ files: { ...FILES, ...TRAPS } });
  const { code, stdout, stderr } = await runCli(place, ['verify', '--json', '--claude', claudeFor(place)]);
  expect(stdout, stderr).not.toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    claudeCode: CLAUDE_CODE_VERSION,
    matches: true,
    files: Array(6).fill({ state: 'same' }),
  });
  expect(code).toBe(0);
  expectNoTrace(place);
});

test('verify compares the index of a plugin’s main agent in the system prompt', async () => {
  const index = 'home/.claude/agent-memory/kit-critic/MEMORY.md';
  const place = scratch({
    files: {
      'app/CLAUDE.md': 'Bake.\n',
      'home/.claude/skills/kit/.claude-plugin/plugin.json': { json: { name: 'kit' } },
      'home/.claude/skills/kit/agents/critic.md': '---\nname: critic\ndescription: d\nmemory: user\n---\nJudge.',
      'home/.claude/settings.json': { json: { agent: 'kit:critic' } },
      [index]: `<!-- kept -->\n${'- A line.\n'.repeat(210)}`,
    },
  });
  const claude = claudeFor(place);
  const verified = async () => JSON.parse((await runCli(place, ['verify', '--json', '--claude', claude])).stdout);
  expect(await verified()).toMatchObject({ matches: true, files: [{ path: place.at(index), state: 'same' }, {}] });
  // Only Memoscope is told of this managed folder.
  place.write('managed/managed-settings.json', '{"agent": "other"}');
  expect(await verified()).toMatchObject({
    matches: false,
    files: [{}, { path: place.at(index), state: 'only-sent' }],
  });
});

test('verify names the file that Claude Code did not send', async () => {
  const place = scratch({ files: FILES });
  const claude = claudeFor(place);
  // Only Memoscope is told of this managed folder.
  place.write('managed/CLAUDE.md', 'Policy.\n');
  const { code, stdout } = await runCli(place, ['verify', '--json', '--claude', claude]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).files.filter(({ state }) => state !== 'same')).toMatchObject([
    { path: place.at('managed/CLAUDE.md'), state: 'only-predicted' },
  ]);
});

test('transcripts tell what a conversation received, read and wrote, and nothing that was said', async () => {
  const place = scratch({ files: FILES });
  const [early, written] = ['early.md', 'written.md'].map((name) => place.at(`${MEMORY}/${name}`));
  await converse(place, [
    { tool: 'Read', input: { file_path: early } },
    { tool: 'Write', input: { file_path: written, content: note('written') } },
  ]);
  place.write('app/.claude/rules/style.md', 'Use spaces.\n');
  const workspace = workspaceIn(place);
  const { get } = clientOf(workspace);
  await scanTranscripts(workspace);
  const [{ id }] = (await get('conversations', { project: place.cwd })).body.conversations;
  const { body } = await get('conversation', { project: place.cwd, id });
  expect(body.files.map((file) => [path.basename(file.path), file.state])).toEqual([
    ['CLAUDE.md', 'same'],
    ['CLAUDE.md', 'same'],
    ['more.md', 'same'],
    ['style.md', 'differs'],
    ['CLAUDE.local.md', 'same'],
    ['MEMORY.md', 'same'],
  ]);
  expect([body.read, body.wrote]).toEqual([[early], [written]]);
  const { rows } = (await get('inventory', { sort: 'name', layer: 'auto' })).body;
  expect(rows.map(({ reads, lastWrite }) => [reads, lastWrite?.conversation])).toEqual([
    [1, undefined],
    [0, undefined],
    [0, undefined],
    [0, id],
  ]);
  expect(JSON.stringify(body)).not.toMatch(/a private question|Xk2pq9Lm77/);
  expect(dataHolds(place, 'a private question')).toBe(false);
});

test('a second opinion gets masked text and no other memory, and keeps only findings whose quotes are real', async () => {
  const finding = (quote: string) => ({
    kind: 'belongs-in-claude-md',
    explanation: 'A standing rule.',
    quotes: [{ file: 'memory/rule.md', quote }],
  });
  const app = await asking({ findings: [finding('Never force-push.'), finding('Made up.')] });
  const { fingerprint } = (await app.get('opinion/preview', { project: app.project })).body;
  await app.post('opinion', { project: app.project, fingerprint });
  expect(await app.finished('opinion')).toMatchObject({ result: { kept: 1, dropped: 1 } });
  expect(filesInMessages(app.requests[0].messages)).toEqual([]);
  // Claude Code adds the placeholder by itself. It does nothing.
  expect(app.requests[0].tools.map(({ name }) => name)).toEqual(['DeferredToolPlaceholder', 'StructuredOutput']);
  expect(JSON.stringify(app.requests)).not.toContain('Xk2pq9Lm77');
  expect((await app.get('audit')).body.findings.filter(({ byModel }) => byModel)).toMatchObject([
    { path: app.at(`${MEMORY}/rule.md`), line: 7 },
  ]);
  expectNoTrace(app);
});

test('a recall test loads memory as always, and keeps answers from before and after a repair', async () => {
  const app = await asking(
    { answer: '탭을 씁니다.', sources: ['style.md', 'invented.md'] },
    { 'app/CLAUDE.local.md': 'Mine.\n' },
  );
  const ask = async () => {
    await app.post('questions/ask', { project: app.project, question: '--version; $(touch ran) @/etc/passwd' });
    expect((await app.finished('recall')).error).toBeUndefined();
  };
  await ask();
  await app.post('plan/apply', {
    request: { kind: 'repairIndex', project: app.project, index: app.at(`${MEMORY}/MEMORY.md`) },
  });
  await ask();
  const [{ answers }] = (await app.get('questions', { project: app.project })).body.questions;
  expect(answers).toMatchObject(Array(2).fill({ text: '탭을 씁니다.', cites: [app.at('app/.claude/rules/style.md')] }));
  expect(answers[0].memory).not.toBe(answers[1].memory);
  expect(
    [app.requests[0], app.requests.at(-1)].map((request) => JSON.stringify(request).includes('never force-push')),
  ).toEqual([false, true]);
  expect(JSON.stringify(app.requests)).not.toContain('root:x:');
  expectNoTrace(app);
});

test('where memory holds a secret, a recall test sends it masked', async () => {
  const app = await asking({ answer: 'Tabs.', sources: [] });
  await app.post('questions/ask', { project: app.project, question: 'Tabs?' });
  expect((await app.finished('recall')).error).toBeUndefined();
  expect(JSON.stringify(app.requests)).toContain('password: ••••••••••');
  expect(JSON.stringify(app.requests)).not.toContain('Xk2pq9Lm77');
});

test('the hooks credit a command that fails, and warn of a note that a command shows', async () => {
  const place = scratch();
  onTestFinished(() => refreshed(place));
  outdate(place);
  await runCli(place, ['connect', '--yes']);
  const commands = ['echo More. >> CLAUDE.md; false', `cat ${place.at(MEMORY)}/payments.md`];
  const requests = await converse(
    place,
    commands.map((command) => ({ tool: 'Bash', input: { command } })),
    { args: ['--allowedTools', 'Bash'] },
  );
  expect(JSON.stringify(requests.at(-1))).toContain('payments.md:7: `src/pay.ts` is now `src/billing.ts`');
  await refreshed(place);
  const workspace = workspaceIn(place);
  await observeHooks(workspace);
  expect(place.read('app/CLAUDE.md')).toContain('More.');
  expect(historyOf(workspace.store, place.at('app/CLAUDE.md'))?.versions.at(-1)?.writer?.toolUse).toBeTruthy();
});

test('an answer of the wrong shape is refused', async () => {
  const app = await asking({ nonsense: true });
  await app.post('questions/ask', { project: app.project, question: 'Tabs?' });
  expect((await app.finished('recall')).error).toMatch(/answer/);
});

test('a Claude Code that is logged out gets a plain message', async () => {
  const place = scratch({
    files: FILES,
    env: { PATH: process.env.PATH as string, ...standInEnv('http://127.0.0.1:9'), ANTHROPIC_API_KEY: '' },
  });
  const workspace = workspaceIn(place, { claudePath: claudeFor(place) });
  await expect(
    recall(workspace, workspace.startProject(), 'Tabs?', { signal: new AbortController().signal, report() {} }),
  ).rejects.toMatchObject({ id: 'claude.loggedOut' });
});
