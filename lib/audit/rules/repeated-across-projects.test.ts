import fs from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { runCli } from '@/e2e/support/cli';
import { note } from '@/e2e/support/memory';

const memoryOf = (name) => `home/.claude/projects/{slug}-${name}/memory`;

/** One project for each body, the first of them `app`. */
function keeping(bodies, type = 'feedback', more = {}) {
  const names = ['app', 'shop', 'blog'].slice(0, bodies.length);
  const files = names.flatMap((name, at) => [
    [`${name}/README.md`, name],
    [`${memoryOf(name)}/MEMORY.md`, '- [way](way.md)\n'],
    [`${memoryOf(name)}/way.md`, note('way', bodies[at], `type: ${type}`)],
  ]);
  const projects = Object.fromEntries(names.map((name) => [`{root}/${name}`, {}]));
  const all = { ...Object.fromEntries(files), 'home/.claude.json': { json: { projects } } };
  return audit('repeated-across-projects', all, more);
}

const RULE = 'Run the whole test suite before every commit.';

test.each([
  ['one text', RULE, RULE],
  ['other reasons', `${RULE}\n\n**Why:** a release broke.`, `${RULE}\n\n**Why:** the user asked twice.`],
  ['a word more', RULE, 'Always run the whole test suite before every commit.'],
  ['a short Korean note, saved another way', '한국어로 답한다.', '한국어로 답한다.\r'.normalize('NFD')],
])('%s is one preference', async (_, ...bodies) => {
  expect((await keeping(bodies)).findings).toMatchObject([{ level: 'note', related: [{}], offers: ['lift'] }]);
});

test.each([
  ['Indent every source file of the project with tabs.', 'Indent every source file of the project with spaces.'],
  ['Install packages with pnpm, not with yarn.', 'Install packages with yarn, not with pnpm.'],
  ['Squash the commits of a branch before merging.', 'Never squash the commits of a branch before merging.'],
  ['Wrap the lines of source files at 80 columns.', 'Wrap the lines of source files at 120 columns.'],
  ['Follow these style rules when writing code:\n- tabs', 'Follow these style rules when writing code:\n- spaces'],
])('“%s” is not “%s”', async (...bodies) => {
  expect((await keeping(bodies)).findings).toEqual([]);
});

test('facts about projects, and the notes of two clones, are left alone', async () => {
  expect((await keeping([RULE, RULE], 'project')).findings).toEqual([]);
  const git = ['app', 'shop'].flatMap((name) => [
    [name, 'init', '-q'],
    [name, 'remote', 'add', 'origin', 'git@example.com:acme/shop.git'],
  ]);
  expect((await keeping([RULE, RULE], 'feedback', { git })).findings).toEqual([]);
});

test('one plan writes the fullest copy once and archives all, and the finding can be dismissed', async () => {
  const app = await keeping([RULE, `${RULE}\n\n**Why:** a release broke.`, RULE]);
  const [{ id, data }] = app.findings;
  expect((await app.get('audit', { project: app.project })).body.findings.map((each) => each.id)).toContain(id);
  await app.mend(
    () => {
      expect(app.read('home/.claude/CLAUDE.md')).toBe(`## About way\n\n${RULE}\n\n**Why:** a release broke.\n`);
      for (const name of ['app', 'shop', 'blog']) expect(app.read(`${memoryOf(name)}/archive/way.md`)).toContain(RULE);
    },
    { kind: 'liftNotes', groups: [data.files] },
  );
  await app.post('audit/dismiss', { ids: [id] });
  expect(await app.find()).toEqual([]);
});

test('the commands find it and lift it', async () => {
  const app = await keeping([RULE, RULE]);
  const { findings } = JSON.parse((await runCli(app, ['audit', '--all', '--json'])).stdout);
  expect(findings.map(({ id }) => id)).toContain(app.findings[0].id);
  await runCli(app, ['repair', 'repeated-across-projects']);
  expect(fs.existsSync(app.at('home/.claude/CLAUDE.md'))).toBe(false);
  expect((await runCli(app, ['repair', 'repeated-across-projects', '--yes'])).code).toBe(0);
  expect(app.read('home/.claude/CLAUDE.md').split(RULE)).toHaveLength(2);
});

test('the preview quotes what only an archived copy says', async () => {
  const app = await keeping([`${RULE}\n\n**Why:** a release broke on a Friday.`, `${RULE}\n\nNever pass --force.`]);
  const { notes } = await app.preview({ kind: 'liftNotes', groups: [app.findings[0].data.files] });
  expect(notes).toContainEqual(expect.stringMatching(/shop.*Never pass --force/));
});

test.each(['```sh\nmake\n', '<!-- to do\n'])('nothing is lifted into the open block of %j', async (text) => {
  const app = await keeping([`${RULE}\n\n<!-- from chat -->`, RULE]);
  app.outside('home/.claude/CLAUDE.md', text);
  const { body } = await app.send({ kind: 'liftNotes', groups: [app.findings[0].data.files] });
  expect(body.code).toBe('refused.openBlock');
});
