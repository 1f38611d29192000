import { expect, test } from 'vitest';
import { MEMORY } from '@/e2e/support/layout';
import { lines, linked, memory, note } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

const OTHER = { 'other/a.txt': '', 'home/.claude.json': { json: { projects: { '{root}/other': {} } } } };
const SCOPED = '---\npaths:\n  - "src/**"\n---\n';
const quoted = (groups) => groups.flatMap((group) => group.lines.map(({ text }) => text));

async function previewSave(app, name: string, change: (text: string) => string) {
  const { text, hash } = await app.source(name);
  return (await app.preview({ kind: 'save', path: app.at(name), base: hash, text: change(text) })).effect;
}

test('a save names the lines that it pushes past the cut', async () => {
  const app = editing({ files: memory({ 'MEMORY.md': `${lines(199, (at) => `- fact ${at}`)}- NEVER push\n` }) });
  const { losses } = await previewSave(app, `${MEMORY}/MEMORY.md`, (text) => `- new\n${text}`);
  expect(losses.lines).toMatchObject([{ why: 'Past the index’s cut.', lines: [{ line: 200, text: '- NEVER push' }] }]);
});

test('a save without a preview warns of what its text does not show', async () => {
  const app = editing({ files: memory({ 'MEMORY.md': `${lines(199, (at) => `- fact ${at}`)}- NEVER push\n` }) });
  const warningsOf = async (change) => {
    const { text, hash } = await app.source(`${MEMORY}/MEMORY.md`);
    const request = { kind: 'save', path: app.inMemory('MEMORY.md'), base: hash, text: change(text) };
    return (await app.post('plan/apply', { request, warn: true })).body.warnings;
  };
  expect(await warningsOf((text) => text.replace('fact 1', 'fact one'))).toEqual([]);
  expect(await warningsOf((text) => `- new\n${text}`)).toEqual(['1 line stops loading']);
});

test('a save that opens a fence names what the import below it brought', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'Top\n\n@docs/a.md\n', 'app/docs/a.md': '탭을 쓴다\r\n' } });
  const { losses, lost } = await previewSave(app, 'app/CLAUDE.md', (text) => `\`\`\`\n${text}`);
  expect([quoted(losses.lines), lost.map(({ name }) => name)]).toEqual([['탭을 쓴다'], ['a.md']]);
});

test('a save that spoils a rule’s frontmatter names the scope', async () => {
  const app = editing({ files: { 'app/.claude/rules/a.md': `${SCOPED}Use tabs.\n` } });
  const { losses, tokens } = await previewSave(app, 'app/.claude/rules/a.md', (text) => text.replace('paths', 'path'));
  expect(losses.scopes).toMatchObject([{ why: 'Loads for src/** now, and at every start afterwards.', count: 1 }]);
  expect([losses.lines, tokens.after > tokens.before]).toEqual([[], true]);
});

test('deleting a file names the imports and links that led to it, and none that was dead before', async () => {
  const app = editing({
    files: {
      ...linked({ a: 'See [[b]], [[unwritten]] and [gone](gone.md).', b: 'Text.' }),
      'app/CLAUDE.md': '@docs/a.md @README @docs/missing.md\n\n[guide](docs/a.md)\n',
      'app/docs/a.md': 'Tabs.',
      'app/README': 'Read me.',
    },
  });
  const removing = async (path) => (await app.preview({ kind: 'remove', path })).effect.losses;
  const guide = await removing(app.at('app/docs/a.md'));
  expect([quoted(guide.imports), quoted(guide.links)]).toEqual([['@docs/a.md'], ['docs/a.md']]);
  expect(quoted((await removing(app.at('app/README'))).imports)).toEqual(['@README']);
  expect(quoted((await removing(app.inMemory('b.md'))).links)).toEqual(['b']);
});

test('a rename loses nothing', async () => {
  const app = editing({ files: linked({ a: 'See [[b]].', b: 'Text.' }) });
  const { losses, lost } = (await app.preview({ kind: 'rename', path: app.inMemory('b.md'), name: 'c' })).effect;
  expect([losses.lines, losses.links, lost, quoted(losses.relinked)]).toEqual([[], [], [], ['- [b](b.md) — about b']]);
});

test('a setting names the other projects that it reaches, and their lines', async () => {
  const theirs = { 'home/.claude/projects/{slug}-other/memory/MEMORY.md': '- theirs\n' };
  const app = editing({ files: { ...OTHER, ...theirs, ...memory({ 'MEMORY.md': '- ours\n' }) } });
  const switching = async (scope) =>
    (await app.preview({ kind: 'setSwitch', scope, key: 'autoMemoryEnabled', value: false })).effect.losses;
  const [user, local] = [await switching('user'), await switching('local')];
  expect([quoted(user.lines), user.projects]).toMatchObject([
    ['- ours', '- theirs'],
    [{ name: 'other', tokens: { after: 0 } }],
  ]);
  expect([quoted(local.lines), local.projects]).toEqual([['- ours'], []]);
});

test('a plan with no project is checked too, and so is its undo', async () => {
  const app = editing({ files: { ...OTHER, 'home/.claude/CLAUDE.md': 'Answer in Korean.\n' } });
  await app.apply({ kind: 'archive', files: [{ path: app.at('home/.claude/CLAUDE.md') }] });
  const [{ path }] = (await app.get('shelved')).body.files;
  const { id } = await app.apply({ kind: 'unarchive', path, project: undefined });
  const { losses } = (await app.preview({ kind: 'undo', id })).effect;
  expect([quoted(losses.lines), losses.projects.length]).toEqual([['Answer in Korean.'], 1]);
});

test('a quoted line has its secret masked', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'password: Tr0ub4dor-9xQ\nLog in with Tr0ub4dor-9xQ\n' } });
  const { effect } = await app.preview({ kind: 'remove', path: app.at('app/CLAUDE.md') });
  expect(effect.losses.lines[0].count).toBe(2);
  expect(JSON.stringify(effect)).not.toContain('Tr0ub4dor');
});

test('a repair that would break an import is refused', async () => {
  const app = editing({
    files: { ...linked({ a: 'Text.', b: 'Text.' }), 'home/.claude/CLAUDE.md': `@{root}/${MEMORY}/b.md\n` },
  });
  const { hash, text } = await app.source(`${MEMORY}/a.md`);
  const merge = { kind: 'mergeNotes', keep: app.inMemory('a.md'), drop: app.inMemory('b.md'), base: hash, text };
  expect((await app.send(merge)).body.code).toBe('tidy.refused.imported');
  const { hash: base, text: rules } = await app.source('home/.claude/CLAUDE.md');
  const intoRules = { ...merge, keep: app.at('home/.claude/CLAUDE.md'), base, text: rules };
  expect((await app.send(intoRules)).body.code).toBe('breaks.import');
});

test('a repair that would break a link or a scope is refused', async () => {
  const app = editing({
    files: {
      ...linked({ a: 'See [b](b.md).', b: 'Text.', c: 'Text.' }),
      'app/.claude/rules/a.md': `${SCOPED}# Style\nUse tabs.\n`,
    },
  });
  const { hash } = await app.source(`${MEMORY}/a.md`);
  const merge = { keep: app.inMemory('a.md'), drop: app.inMemory('c.md'), base: hash, text: note('a', '[b](bb.md)') };
  expect((await app.send({ kind: 'mergeNotes', ...merge })).body.code).toBe('breaks.link');
  const section = { path: app.at('app/.claude/rules/a.md'), line: 5, name: 'b', patterns: ['**'] };
  expect((await app.send({ kind: 'moveSection', ...section })).body.code).toBe('breaks.scope');
});
