import fs from 'node:fs';
import { expect, test } from 'vitest';
import { withHistory } from '@/e2e/support/repository';

const STEPS = 'Run `tools/stock.mjs`.\n\nThe database password: Zq8vR2mLx94k\n';
const FILES = [
  '.claude/skills/restock/SKILL.md',
  '.claude/skills/restock/notes/steps.md',
  '.claude/commands/shop/restock.md',
  '.claude/agents/stocker.md',
  'web/.claude/skills/restock/SKILL.md',
];

test('skills, commands and subagents are checked and shown, and cost nothing at the start', async () => {
  const app = withHistory();
  app.commit('01-10', { ...Object.fromEntries(FILES.map((name) => [name, STEPS])), 'tools/stock.mjs': 'stock' });
  app.commit('03-05', { tools: null });
  const paths = FILES.map((name) => app.at(`app/${name}`)).sort();
  for (const rule of ['outdated-reference', 'secret'])
    expect((await app.find(rule)).map(({ path }) => path).sort(), rule).toEqual(paths);
  const { files, tokens } = (await app.get('context', { project: app.project })).body;
  expect(files.flatMap(({ path, status }) => (status === 'on-demand' ? path : [])).sort()).toEqual(paths);
  expect(tokens).toBe(0);
});

test('a linked skill is read inside the repository, and not outside it', async () => {
  const app = withHistory();
  app.commit('01-10', { '.agents/skills/own/SKILL.md': STEPS, '.claude/skills/.keep': '' });
  app.write('elsewhere/SKILL.md', STEPS);
  fs.symlinkSync('../../.agents/skills/own', app.at('app/.claude/skills/own'));
  fs.symlinkSync(app.at('elsewhere'), app.at('app/.claude/skills/other'));
  expect(await app.find('secret')).toMatchObject([{ path: app.at('app/.claude/skills/own/SKILL.md') }]);
});

test('a note that is promoted to a skill stays in the inventory', async () => {
  const app = withHistory();
  app.commit('01-10', { 'README.md': 'Shop\n' });
  app.remember('02-01', 'Count the trays first.');
  const step = {
    action: 'promote',
    notes: [app.inMemory('subject.md')],
    to: app.at('app/.claude/skills/count/SKILL.md'),
  };
  await app.tryOut({ kind: 'tidy', project: app.project, steps: [step] }, async () => {
    const { rows } = (await app.get('inventory', { project: app.project })).body;
    expect(rows).toContainEqual(expect.objectContaining({ role: 'skill', status: 'on-demand' }));
  });
});
