import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { linked, memory, note } from '@/e2e/support/memory';

const CONFLICT = '<<<<<<< HEAD\nBake hot.\n||||||| base\nBake.\n=======\n천천히 굽는다.\n>>>>>>> origin/main\n';

test('conflict markers count outside code, also where some have been deleted', async () => {
  const app = await audit('merge-leftover', {
    'app/CLAUDE.md': `\uFEFF${CONFLICT}\nRest.\n>>>>>>> topic\n`.replaceAll('\n', '\r\n'),
    'app/CLAUDE.local.md': `Title\n=======\n\n\`\`\`\n${CONFLICT}\`\`\`\n\nGit writes \`<<<<<<< HEAD\`.\n`,
  });
  expect(app.places).toEqual(['CLAUDE.md:1', 'CLAUDE.md:10']);
  expect(app.findings.map(({ offers }) => offers[0])).toEqual(['merge-sides', 'edit']);
});

test('the two sides come back whole, and saving one ends the finding', async () => {
  const app = await audit('merge-leftover', { 'app/CLAUDE.md': `# Oven\n${CONFLICT}Rest.\n` });
  const path = app.at('app/CLAUDE.md');
  const { ours, theirs, hash } = (await app.get('repairs/conflict-sides', { project: app.project, path })).body;
  expect([ours, theirs]).toEqual(['# Oven\nBake hot.\nRest.\n', '# Oven\n천천히 굽는다.\nRest.\n']);
  await app.mend(() => expect(app.read('app/CLAUDE.md')).toBe(ours), { kind: 'save', path, base: hash, text: ours });
});

test.each([
  'oven.sync-conflict-20260101-101500-ABCDEFG.md',
  "oven (Kim's conflicted copy 2026-01-01).md",
  'oven (kim의 충돌된 사본 2026-01-01).md'.normalize('NFD'),
  'oven-DESKTOP-4K2J9QX.md',
  'oven 2.md',
])('a sync tool’s copy is merged into its original: %s', async (name) => {
  const app = await audit('merge-leftover', {
    ...linked({ oven: 'Hot.' }),
    ...memory({ [name]: note('oven', 'Warm.') }),
  });
  expect(app.findings).toMatchObject([{ path: app.inMemory(name), data: { original: app.inMemory('oven.md') } }]);
  const { hash, text } = await app.source(app.inMemory('oven.md'));
  const request = { kind: 'mergeNotes', keep: app.inMemory('oven.md'), drop: app.inMemory(name), base: hash, text };
  await app.mend(() => expect(app.readMemory(`archive/${name}`)).toContain('Warm.'), request);
});

test('a copy beside an instruction file counts, and a note that only has a number does not', async () => {
  const app = await audit('merge-leftover', {
    'app/CLAUDE.md': 'Bake.\n',
    'app/CLAUDE (conflicted copy 2026-01-01).md': 'Fry.\n',
    'app/README (conflicted copy 2026-01-01).md': 'Not memory.\n',
    ...memory({ 'phase.md': note('phase'), 'phase 2.md': note('phase two') }),
  });
  expect(app.places).toEqual(['CLAUDE (conflicted copy 2026-01-01).md:1']);
});
