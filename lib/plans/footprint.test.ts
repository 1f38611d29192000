import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';
import { resolve } from '../loader/resolve';
import { diskAfter } from './effect';
import { launchOf } from './footprint';
import { comparisonOf, reachedProjects } from './losses/sides';

const LAYOUT = {
  files: {
    'home/.claude/CLAUDE.md': '@~/notes/style.md\n',
    'home/notes/style.md': 'Use tabs.\n',
    'home/shared/rules/a.md': 'Rule A.\n',
    'home/shared/guide.md': 'A guide.\n',
    'home/shared/real.md': 'Behind a link.\n',
    'home/work/app/CLAUDE.md': 'See [the guide](../../shared/guide.md).\n',
  },
  symlinks: { 'home/.claude/rules/linked': '../../shared/rules', 'home/work/CLAUDE.local.md': '../shared/real.md' },
  cwd: 'home/work/app',
};
const NAMES = [
  ...['CLAUDE.md', 'rules/new.md', 'rules/deep/er/new.md', 'rules/linked/a.md', 'settings.json'].map(
    (name) => `home/.claude/${name}`,
  ),
  ...['rules/a.md', 'rules/b.md', 'real.md', 'unused.md'].map((name) => `home/shared/${name}`),
  ...['CLAUDE.md', 'CLAUDE.local.md', '.claude/rules/up.md', 'other/CLAUDE.md'].map((name) => `home/work/${name}`),
  'home/notes/style.md',
  'home/notes/more.md',
];
const TEXTS = [null, 'New words.\n', '@~/notes/more.md\n', '{"claudeMdExcludes":["**/CLAUDE.md"]}'];

function reaching(app, writes) {
  const { workspace } = app;
  const operations = writes.map(([name, content]) => ({ path: app.at(name), expected: null, content }));
  const after = diskAfter(workspace.disk, operations, 0);
  const comparison = comparisonOf(workspace, { title: { id: 'plan.unknown' }, operations }, after);
  return { after, reached: reachedProjects(workspace, [workspace.startProject()], comparison) };
}

test('a plan reaches a project just when its start changes', async () => {
  const app = open(LAYOUT);
  const startOn = (disk) =>
    resolve(disk, launchOf(app.workspace, app.workspace.startProject())).entries.map(({ path, reason, content }) =>
      [path, reason, content?.text].join(),
    );
  const outcomes = new Set();
  const write = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(...TEXTS));
  for (const writes of fc.sample(fc.array(write, { minLength: 1, maxLength: 2 }), { seed: 20, numRuns: 300 })) {
    const { after, reached } = reaching(app, writes);
    const changes = String(startOn(after)) !== String(startOn(app.workspace.disk));
    expect((await reached).length > 0, String(writes)).toBe(changes);
    outcomes.add(changes);
  }
  expect(outcomes.size).toBe(2);
});

test('it reaches one that only links to its file, also once that link is new', async () => {
  const app = open(LAYOUT);
  const reaches = async (name) => (await reaching(app, [[name, null]]).reached).length > 0;
  expect([await reaches('home/shared/guide.md'), await reaches('home/shared/rules.md')]).toEqual([true, false]);
  app.write('home/work/app/CLAUDE.md', 'See [the rules](../../shared/rules.md).\n');
  app.workspace.touched([app.at('home/work/app/CLAUDE.md')]);
  expect([await reaches('home/shared/guide.md'), await reaches('home/shared/rules.md')]).toEqual([false, true]);
});
