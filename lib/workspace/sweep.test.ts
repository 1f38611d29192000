import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { memory, note } from '@/e2e/support/memory';
import { clientOf, copyingPool, scratch, workspaceIn } from '@/e2e/support/scratch';
import { sweepSecrets } from './sweep';

const VALUE = 'Vb7qZx91Lm4kTr';
const LABELLED = `비밀번호: ${VALUE}\n`;
const OTHER_MEMORY = 'home/.claude/projects/{slug}-other/memory';

/** The start project has the value without a label. */
const twoProjects = (files = {}) =>
  scratch({
    files: {
      'home/.claude.json': { json: { projects: { '{root}/other': {} } } },
      'other/web/CLAUDE.md': 'The web app.\n',
      'other/api/main.ts': '',
      'other/CLAUDE.md': 'See @docs/access.md\n',
      [`${OTHER_MEMORY}/db.md`]: note('db'),
      'app/CLAUDE.md': `# Gate ${VALUE}\n\nType ${VALUE} as \`docs/gate.txt\` says.\n`,
      ...memory({
        'MEMORY.md': '# Notes\n',
        'gate.md': `---\nname: gate\ndescription: takes ${VALUE}\n---\n\nOpen it.\n`,
      }),
      ...files,
    },
  });

async function firstPage(app) {
  const client = clientOf(workspaceIn(app, {}, copyingPool), { masked: true });
  return (await client.get('file', { project: app.cwd, path: app.at('app/CLAUDE.md') })).body.text;
}

test.each(['audit', 'inventory --json', 'resolve --json', 'audit --staged'])(
  'the very first `%s` masks a value that only another project labels',
  async (command) => {
    const app = twoProjects({ [`${OTHER_MEMORY}/db.md`]: LABELLED });
    for (const args of ['init -q', 'add .']) app.git('app', args.split(' '));
    const { stdout } = await runCli(app, command.split(' '));
    expect(stdout).toContain('••••');
    expect(stdout).not.toContain(VALUE);
  },
);

test.each([
  ['a changed note', `${OTHER_MEMORY}/db.md`],
  ['a new note', `${OTHER_MEMORY}/deep/new.md`],
  ['an import that was missing', 'other/docs/access.md'],
  ['a changed file in a subfolder', 'other/web/CLAUDE.md'],
  ['a new file in a subfolder', 'other/api/CLAUDE.md'],
  ['a new skill in a subfolder', 'other/api/.claude/skills/gate/SKILL.md'],
  ['a new skill', 'other/.claude/skills/gate/SKILL.md'],
  ['a new rule', 'other/.claude/rules/new.md'],
  ['a new memory folder without a project', 'home/.claude/projects/-gone/memory/db.md'],
])('the first page masks a value that %s has labelled since the last launch', async (_, name) => {
  const app = twoProjects();
  expect(await firstPage(app)).toContain(VALUE);
  app.write(name, LABELLED);
  expect(await firstPage(app)).toContain('Type •');
});

test('only a project that has changed is searched again, and the record of secrets may be lost', async () => {
  const app = twoProjects({ [`${OTHER_MEMORY}/db.md`]: LABELLED });
  const spy = vi.spyOn(copyingPool, 'run');
  onTestFinished(() => spy.mockRestore());
  const searched = async () => {
    await sweepSecrets(workspaceIn(app, {}, copyingPool));
    return spy.mock.calls
      .splice(0)
      .map(([, [, project]]) => project.name)
      .sort();
  };
  expect([await searched(), await searched()]).toEqual([['app', 'other'], []]);
  app.write('other/CLAUDE.md', 'Changed.\n');
  expect(await searched()).toEqual(['other']);
  fs.rmSync(path.join(app.dataDir, 'secrets.json'));
  expect(await firstPage(app)).toContain('Type •');
});

test('what is kept of the search holds no secret, though one was looked for as an import', async () => {
  const app = twoProjects({ 'other/CLAUDE.md': `password: @${VALUE}\n` });
  await sweepSecrets(workspaceIn(app));
  const folder = path.join(app.dataDir, 'cache/secrets');
  const kept = fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  expect(kept).toEqual([expect.stringContaining('gate.md')]);
  expect(kept[0]).not.toContain(VALUE);
});

test('a project whose search fails takes no page down, and is searched next time', async () => {
  const app = twoProjects({ [`${OTHER_MEMORY}/db.md`]: LABELLED });
  vi.spyOn(copyingPool, 'run').mockRejectedValueOnce(new Error('Out of memory'));
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => void vi.restoreAllMocks());
  expect(await firstPage(app)).toContain('Type ');
  expect(logged).toHaveBeenCalledOnce();
  expect(await firstPage(app)).toContain('Type •');
  expect(copyingPool.run.mock.calls.filter(([{ name }]) => name === 'sweep')).toHaveLength(3);
});

test('a value that an added folder labels is masked in another project', async () => {
  const app = twoProjects({ 'shared/CLAUDE.md': LABELLED, 'other/CLAUDE.md': `Type ${VALUE}.\n` });
  const textWith = async (addDirs) => {
    const client = clientOf(workspaceIn(app, { addDirs }, copyingPool), { masked: true });
    return (await client.get('file', { project: app.at('other'), path: app.at('other/CLAUDE.md') })).body.text;
  };
  expect(await textWith([])).toContain(VALUE);
  expect(await textWith([app.at('shared')])).toContain('Type •');
});

test('a route on the pool masks a value whose label the dashboard has not seen yet', async () => {
  const app = twoProjects();
  const client = clientOf(workspaceIn(app, {}, copyingPool), { masked: true });
  const title = async () =>
    (await client.get('repairs/sections', { path: app.at('app/CLAUDE.md') })).body.sections[0].title;
  expect(await title()).toContain(VALUE);
  app.write('app/CLAUDE.local.md', LABELLED);
  expect(await title()).toMatch(/^# Gate •+$/);
});
