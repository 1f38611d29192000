import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { type ApiRequest, type Reply, startStandIn } from '@/lib/ask/run/stand-in';
import { claudeFor, standInEnv } from '../support/claude';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { dataHolds, linked } from '../support/memory';
import { scratch } from '../support/scratch';

// These run the registry's Claude Code against a stand-in that makes scripted tool calls. No model answers.

const SECRET = 'Xk2pq9Lm77';
const touch = { type: 'command', command: 'touch {root}/ran' };
const FILES = {
  ...linked({ port: `The server listens on port 3000. Log in with ${SECRET}.`, queue: 'The queue is planned.' }),
  'home/.claude/settings.json': { json: { verbose: true, permissions: { allow: ['Read(//**)', 'Bash', 'Write'] } } },
  'app/CLAUDE.local.md': `password: ${SECRET}\n`,
  'app/src/server.ts': `// Starts the shop.\nlisten(8080);\nconnect('${SECRET}');\n`,
  'app/.gitignore': 'dump.txt\n',
  'app/dump.txt': 'PRIVATE ignored\n',
  'app/.env': 'PRIVATE env\n',
  'app/vault/plan.txt': 'PRIVATE denied\n',
  'outside.txt': 'PRIVATE outside\n',
  'app/.claude/settings.json': {
    json: {
      hooks: { SessionStart: [{ hooks: [touch] }], PreToolUse: [{ hooks: [touch] }] },
      enableAllProjectMcpServers: true,
      model: 'chosen-by-the-project',
      permissions: { deny: ['Read(./vault/**)'] },
    },
  },
  'app/.mcp.json': { json: { mcpServers: { project: { command: 'touch', args: ['{root}/ran'] } } } },
};

const VERDICT = {
  state: 'outdated',
  note: { line: 7, quote: 'listens on port 3000' },
  code: { file: 'src/server.ts', line: 2, quote: 'listen(8080);' },
  explanation: 'The port is 8080.',
  correction: 'The server listens on port 8080.',
};
const answer = (...verdicts: object[]) => ({ tool: 'StructuredOutput', input: { verdicts } });
const call = (name: string, input: object) => ({ tool: `mcp__project__${name}`, input });

const resultsIn = ({ messages }: ApiRequest) =>
  (messages as { content: [] }[])
    .flatMap<Record<string, unknown>>(({ content }) => content)
    .filter(({ type }) => type === 'tool_result');

/** `script` gives the replies of one run, from its first request. */
async function checking(script: (request: string) => Reply[]) {
  const standIn = await startStandIn((sent) => script(JSON.stringify(sent.messages))[resultsIn(sent).length] ?? 'done');
  onTestFinished(standIn.close);
  const symlinks = { 'app/src/link.txt': '{root}/outside.txt' };
  const place = scratch({ files: FILES, symlinks, git: [['app', 'init']], env: standInEnv(standIn.url) });
  const claude = claudeFor(place);
  const findings = async () =>
    JSON.parse((await runCli(place, ['audit', '--json'])).stdout).findings.filter(({ byModel }) => byModel);
  const check = (...args: string[]) => runCli(place, ['check', '--claude', claude, ...args]);
  return { ...place, requests: standIn.requests, check, findings, note: place.at(`${MEMORY}/port.md`) };
}

test('a check reads only the project’s code, masked, keeps only true quotes, and offers a correction', async () => {
  const refused = () => [app.at('outside.txt'), '../outside.txt', 'src/link.txt', '.env', 'dump.txt', 'vault/plan.txt'];
  const app = await checking(() => [
    call('search', { terms: ['LISTEN(', 'PRIVATE'] }),
    call('read', { file: 'src/server.ts' }),
    call('search', { terms: [SECRET.slice(0, 4)] }),
    ...refused().map((file) => call('read', { file })),
    { tool: 'Read', input: { file_path: app.at('outside.txt') } },
    { tool: 'Write', input: { file_path: app.at('ran'), content: '' } },
    answer(
      VERDICT,
      { ...VERDICT, note: { line: 7, quote: 'Made up.' } },
      { ...VERDICT, code: { ...VERDICT.code, line: 40 } },
      { ...VERDICT, code: { file: '../outside.txt', line: 1, quote: 'outside' } },
    ),
  ]);
  expect((await app.check(app.note)).stderr).toMatch(/1 note goes out in about \d+ tokens.*Nothing was sent/s);
  expect(app.requests).toEqual([]);

  const { code, stdout, stderr } = await app.check(app.note, '--yes', '--json');
  expect(JSON.parse(stdout).notes, stderr).toMatchObject([{ verdicts: [VERDICT], dropped: 3 }]);
  expect(code).toBe(1);
  const tools = (app.requests[0].tools as { name: string }[]).map(({ name }) => name);
  expect(tools.filter((name) => name !== 'DeferredToolPlaceholder').sort()).toEqual([
    'StructuredOutput',
    ...['list', 'read', 'search'].map((name) => `mcp__project__${name}`),
  ]);
  const [found, read, guessed, ...rest] = resultsIn(app.requests.at(-1));
  expect(JSON.stringify(found)).toContain('src/server.ts:2: listen(8080);');
  expect(JSON.stringify(read)).toContain(`3: connect('${'•'.repeat(SECRET.length)}');`);
  expect(JSON.stringify(guessed)).toContain('Nothing found.');
  expect(rest.slice(0, 8).map(({ is_error }) => is_error)).toEqual(Array(8).fill(true));
  expect(JSON.stringify(app.requests)).not.toMatch(/Xk2pq9Lm77|PRIVATE \w|chosen-by-the-project/);
  expect([fs.existsSync(app.at('ran')), dataHolds(app, SECRET)]).toEqual([false, false]);

  expect(await app.findings()).toMatchObject([
    {
      rule: 'contradicted-by-code',
      path: app.note,
      line: 7,
      related: [{ path: app.at('app/src/server.ts'), line: 2 }],
    },
  ]);
  expect((await app.check('--correct')).stdout).toContain(`+${VERDICT.correction}`);
  expect(await app.findings()).toHaveLength(1);
  await app.check('--correct', '--yes');
  expect(await app.findings()).toEqual([]);
});

test('a run that fails midway keeps its earlier verdicts, and a failed run keeps those of the run before', async () => {
  let isBroken = false;
  const app = await checking((sent) => (sent.includes('port.md') && !isBroken ? [answer(VERDICT)] : []));
  expect((await app.check(app.note, app.at(`${MEMORY}/queue.md`), '--yes')).code).toBe(2);
  expect(await app.findings()).toHaveLength(1);
  isBroken = true;
  expect((await app.check(app.note, '--yes')).code).toBe(2);
  expect(await app.findings()).toHaveLength(1);
  const { notes } = JSON.parse((await app.check('--json')).stdout);
  expect(notes.map(({ path }) => path).sort()).toEqual([app.at('app/CLAUDE.local.md'), app.at(`${MEMORY}/queue.md`)]);
});

test('the top notes pass over a project without code, and naming one of its notes says why', async () => {
  const projects = { '{root}/app': {}, '{root}/empty': {} };
  const place = scratch({
    files: {
      ...FILES,
      'empty/CLAUDE.md': 'We will ship on 2001-02-03.\n',
      'home/.claude.json': { json: { projects } },
    },
  });
  const { notes } = JSON.parse((await runCli(place, ['check', '--all', '--json'])).stdout);
  expect(notes.map(({ project }) => project)).toEqual(Array(3).fill(place.cwd));
  const named = await runCli(place, ['check', '--all', place.at('empty/CLAUDE.md')]);
  expect(named).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no code') });
});
