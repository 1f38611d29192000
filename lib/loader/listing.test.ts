import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { editing } from '@/e2e/support/plans';

// The conformance cases say what Claude gets. These tests cover how everything else is listed and explained.

async function layers(files, more = {}) {
  const app = editing({ files, ...more });
  const view = (await app.get('context', { project: app.cwd })).body;
  const rows = (pattern) =>
    view.files
      .filter((file) => file.status !== 'absent' && pattern.test(file.path))
      .map((file) => `${path.relative(app.root, file.path)} ${file.reason}`);
  return { ...view, rows };
}

describe('an AGENTS.md', () => {
  test.each([
    ['app', 'imported'],
    ['app/pkg', 'nested'],
  ])('that is imported in %s is listed once', async (folder, reason) => {
    const { rows } = await layers({ [`${folder}/CLAUDE.md`]: '@AGENTS.md', [`${folder}/AGENTS.md`]: 'a' });
    expect(rows(/AGENTS/)).toEqual([`${folder}/AGENTS.md ${reason}`]);
  });

  test('that a nested CLAUDE.md links to gets no advice to import it', async () => {
    const { rows } = await layers({ 'app/pkg/AGENTS.md': 'a' }, { symlinks: { 'app/pkg/CLAUDE.md': 'AGENTS.md' } });
    expect(rows(/AGENTS/)).toEqual(['app/pkg/AGENTS.md duplicate']);
  });

  test('in a subfolder waits for a read, and a CLAUDE.md for a write too', async () => {
    const { files } = await layers({ 'app/a/AGENTS.md': 'a', 'app/b/CLAUDE.md': 'b' });
    expect(files.filter(({ nestedIn }) => nestedIn).map(({ reasonText }) => reasonText)).toEqual([
      'Loads when Claude reads a file in a.',
      'Loads when Claude reads or writes a file in b.',
    ]);
  });
});

describe('an agent’s memory', () => {
  const FILES = {
    'app/.claude/agents/helper.md': '---\nname: helper\ndescription: Helps\nmemory: project\n---\nHelp.',
    'app/.claude/agent-memory/helper/MEMORY.md': 'From the root.',
  };
  const MAIN = { 'home/.claude/settings.json': { json: { agent: 'helper' } } };

  test('is found in subfolders', async () => {
    const { rows } = await layers({
      ...FILES,
      'app/web/.claude/agent-memory/helper/MEMORY.md': 'From web.',
      'app/web/.claude/agent-memory-local/gone/MEMORY.md': 'Left behind.',
    });
    expect(rows(/agent-memory/)).toEqual([
      'app/.claude/agent-memory/helper/MEMORY.md agent-index',
      'app/web/.claude/agent-memory/helper/MEMORY.md agent-subfolder',
      'app/web/.claude/agent-memory-local/gone/MEMORY.md agent-unused',
    ]);
  });

  test('counts from the start if the agent setting names it', async () => {
    const { startup, systemPrompt, tokens } = await layers({ ...FILES, ...MAIN });
    expect({ startup, systemPrompt }).toMatchObject({ startup: [], systemPrompt: [{ text: 'From the root.' }] });
    expect(tokens).toBeGreaterThan(0);
  });

  test.each([
    ['CLAUDE_CODE_DISABLE_CLAUDE_MDS', 1],
    ['CLAUDE_CODE_DISABLE_AUTO_MEMORY', 0],
  ])('with %s, loads %i index', async (variable, count) => {
    expect((await layers({ ...FILES, ...MAIN }, { env: { [variable]: '1' } })).systemPrompt).toHaveLength(count);
  });
});

// Other systems refuse to create such names.
test.runIf(process.platform === 'linux')('notes and rules whose names are not UTF-8 are listed', async () => {
  const app = editing({ files: { [`${MEMORY}/MEMORY.md`]: '- none', 'app/.claude/rules/a.md': 'a' } });
  for (const [folder, byte] of [
    [MEMORY, 0xde],
    [MEMORY, 0xf0],
    ['app/.claude/rules', 0xde],
  ])
    fs.writeFileSync(
      Buffer.concat([Buffer.from(`${app.at(folder)}/`), Buffer.of(0xb8, byte), Buffer.from('.md')]),
      'x',
    );
  const { rows } = (await app.get('inventory')).body;
  const garbled = rows.filter(({ reasonCode }) => reasonCode === 'garbled-name').map((row) => path.basename(row.path));
  expect(garbled.sort()).toEqual(['\\xB8\\xDE.md', '\\xB8\\xDE.md', '\\xB8\\xF0.md']);
});

test.each([
  ['a repository', 'app', 'app'],
  ['a home folder that is a repository', 'home', 'home/sub'],
])('in a subfolder of %s, a local setting is written where it takes effect', async (_, root, folder) => {
  const app = editing({ files: {}, git: [[root, 'init']], cwd: `${root}/sub` });
  await app.tryOut({ kind: 'setSwitch', scope: 'local', key: 'autoMemoryEnabled', value: false }, async () =>
    expect((await app.get('context', { project: app.cwd })).body.settings.autoMemoryEnabled).toMatchObject({
      value: false,
      path: app.at(`${folder}/.claude/settings.local.json`),
    }),
  );
});

test.each([
  ['src/ui/**', {}, 'on-demand', 'matches src/ui/**.'],
  ['./src/**, lib/*.{ts,js}', {}, 'on-demand', 'matches lib/*.{ts,js}.'],
  ['./src/**', {}, 'skipped', 'no file can match ./src/**.'],
  ['../web/**, !a.md', {}, 'skipped', 'no file can match'],
  ['src/**', { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' }, 'skipped', 'CLAUDE_CODE_DISABLE_ATTACHMENTS'],
])('a rule for %s with %j is %s', async (paths, env, status, words) => {
  const { files } = await layers({ 'app/.claude/rules/r.md': `---\npaths: "${paths}"\n---\nRule.` }, { env });
  expect(files.filter(({ scope }) => scope)).toMatchObject([{ status, reasonText: expect.stringContaining(words) }]);
});
