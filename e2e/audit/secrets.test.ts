import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readFrontmatter } from '@/lib/document/frontmatter';
import { endpoints } from '@/lib/http/routes';
import { runCli } from '../support/cli';
import { bytesIn, lines, memory, note } from '../support/memory';
import { editing } from '../support/plans';
import { clientOf, workspaceIn } from '../support/scratch';

const VALUE = 'Vb7qZx91Lm4kTr';
/** Either end of the value, in any case, so that a shortened or lower-cased copy is seen too. */
const TRACE = /Vb7qZx|Lm4kTr/i;

/** Every route but the stream of events, which never ends and holds no text. */
const ANSWERING = Object.keys(endpoints).filter((name) => name !== 'events');

const DIFFING = ['history/diff', 'snapshots/compare'];
const QUOTING = [...DIFFING, 'context', 'file', 'search', 'inventory', 'audit', 'diff', 'opinion/preview'];

/** The value has its label in one note. Everywhere else it stands bare. */
function planted() {
  const app = editing({
    files: {
      'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
      'other/CLAUDE.md': `Staging takes ${VALUE} at the prompt.\n`,
      'app/CLAUDE.md': `# Staging ${VALUE}\n\nAlways use ${VALUE} for staging.\n\nSee \`docs/${VALUE}.txt\`.\n`,
      'app/CLAUDE.local.md': `Never use ${VALUE} for staging.\n`,
      'claude.sh': `#!/bin/sh\ncat > "$(dirname "$0")/asked"\necho '{"structured_output":{"answer":"It is ${VALUE}.","sources":[]}}'\n`,
      ...memory({
        'MEMORY.md': `- [db](db.md) — ${VALUE}\n- [long](long.md)\n\n## Access\n${lines(230, (at) => `Staging was reached through gate ${at} and the usual tunnel.`)}`,
        'db.md': `---\nname: db\ndescription: staging takes ${VALUE} # or ${VALUE}\ntags: [db, ${VALUE}]\n---\n\npassword: ${VALUE}\n\nType ${VALUE} twice.\n`,
        'long.md': note('long', `${'word '.repeat(46)}${VALUE} \u202E`),
        'orphan.md': `---\nname: orphan\ndescription: 'it''s ${VALUE}'\n---\n\n스테이징은 ${VALUE}로 들어간다.\n`,
        'archive/old.md': note('old', `It was ${VALUE}.`),
      }),
    },
    env: { PATH: process.env.PATH as string },
  });
  fs.chmodSync(app.at('claude.sh'), 0o755);
  app.workspace.options.claudePath = app.at('claude.sh');
  return app;
}

/** Asks every route that the cookie may read, about each file, and returns the routes that gave the value away. */
async function leakingRoutes(app, workspace, snapshot: string, mustQuote: string[]) {
  const client = clientOf(workspace, { masked: true });
  const paths = ['db.md', 'orphan.md', 'long.md', 'MEMORY.md'].map(app.inMemory);
  const [leaks, quoting] = [new Set<string>(), new Set<string>()];
  for (const path of [...paths, app.at('app/CLAUDE.md'), undefined]) {
    const history = (await client.get('history', { path: path ?? paths[0] })).body.events;
    const from = history.at(-1).files[0].hash;
    expect(from).toBeDefined();
    const input = { project: app.project, otherProject: app.at('other'), q: 'staging', kind: 'memory' };
    const queries = [
      ...ANSWERING.map((name) => [name, { from: snapshot }] as const),
      ['history/diff', { from, to: 'none' }],
      ['inventory', { format: 'csv', q: '' }],
    ] as const;
    for (const [name, more] of queries) {
      const { bytes, status } = await client.get(name, { ...input, ...(path && { path }), ...more });
      expect(status, name).toBeLessThan(500);
      if (TRACE.test(bytes.toString())) leaks.add(name);
      if (bytes.includes('••••')) quoting.add(name);
    }
  }
  // A route that only refused would prove nothing.
  expect([...quoting]).toEqual(expect.arrayContaining(mustQuote));
  return [...leaks];
}

test('a value that is found once shows in no route, preview or question to a model', async () => {
  const app = planted();
  const snapshot = (await app.post('snapshots/take')).body.id;
  await app.post('review/start', { project: app.project });
  await app.save('app/CLAUDE.local.md', (text) => `${text}Ask about ${VALUE}.\n`);
  await app.post('review/decide', { project: app.project, path: app.inMemory('db.md'), decision: 'confirmed' });
  await app.post('review/finish', { project: app.project });
  await app.post('questions/ask', { project: app.project, question: `Is it ${VALUE}?` });
  const answers = async () => (await app.get('questions', { project: app.project })).body.questions[0]?.answers;
  await expect.poll(answers, { timeout: 10_000 }).toMatchObject([{ text: `It is ${'•'.repeat(VALUE.length)}.` }]);
  expect(app.read('asked')).not.toMatch(TRACE);

  expect(await leakingRoutes(app, app.workspace, snapshot, QUOTING)).toEqual([]);
  const cookie = clientOf(app.workspace, { masked: true });
  expect(String((await cookie.get('review/report', { project: app.project })).bytes)).toContain('Ask about •');
  expect((await cookie.get('search', { q: VALUE.slice(0, 8) })).body.results).toEqual([]);
  const other = { project: app.at('other'), path: app.at('other/CLAUDE.md') };
  expect((await cookie.get('file', other)).body).toMatchObject({
    hasSecrets: true,
    text: expect.not.stringMatching(TRACE),
  });
  expect((await cookie.get('file', { ...other, reveal: true })).body.code).toBe('error.needsToken');
  expect((await app.get('file', { ...other, reveal: true })).body.text).toContain(VALUE);
  for (const request of [{ kind: 'repairIndex' }, { kind: 'restoreSnapshot', snapshot }]) {
    const preview = await app.preview(request);
    expect(preview.files).not.toEqual([]);
    expect(JSON.stringify(preview)).not.toMatch(TRACE);
  }
}, 60_000);

test('it shows in no command’s output', async () => {
  const app = planted();
  await runCli(app, ['snapshot']);
  app.write('app/CLAUDE.local.md', `Never use ${VALUE} for staging.\nAsk about ${VALUE}.\n`);
  const commands = ['audit', 'audit --all --json', 'inventory --all --csv', 'inventory --json', 'diff', 'resolve'];
  for (const command of [...commands, 'repair secret', 'repair index-over-limit', 'repair orphan-memory']) {
    const { stdout, stderr } = await runCli(app, command.split(' '));
    expect(stdout, `${command}: ${stderr}`).not.toBe('');
    expect(stdout + stderr, command).not.toMatch(TRACE);
  }
}, 60_000);

test('linking a note does not carry it into the index', async () => {
  const app = planted();
  const { findings } = (await app.get('audit', { rule: 'orphan-memory' })).body;
  await app.apply({ kind: 'repairFindings', ids: [findings[0].id] });
  expect(app.readMemory('MEMORY.md')).toContain('- [orphan](orphan.md)\n');
});

test('the repair takes it out of every file and keeps YAML valid, and old versions stay masked', async () => {
  const app = planted();
  const snapshot = (await app.post('snapshots/take')).body.id;
  const { findings } = (await app.get('audit', { rule: 'secret' })).body;
  expect(findings.map(({ path }) => path)).toEqual([app.inMemory('db.md'), app.at('other/CLAUDE.md')]);
  expect(findings[0].related.map(({ path }) => path)).toContain(app.inMemory('orphan.md'));
  await app.tryOut({ kind: 'repairFindings', ids: [findings[0].id] }, async () => {
    const holders = Object.entries(bytesIn(app)).flatMap(([name, text]) => (TRACE.test(text) ? name : []));
    expect(holders).toEqual(['claude.sh']);
    expect(readFrontmatter(app.readMemory('db.md'))).toMatchObject({
      syntax: 'valid',
      data: { description: 'staging takes <removed: ask the user>', tags: ['db', '<removed: ask the user>'] },
    });
    expect(readFrontmatter(app.readMemory('orphan.md'))?.data.description).toBe("it's <삭제됨: 사용자에게 문의>");
    // After a restart no file names the value any more.
    expect(await leakingRoutes(app, workspaceIn(app), snapshot, DIFFING)).toEqual([]);
  });
}, 60_000);
