import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { withHistory } from '@/e2e/support/repository';

test('a change is blamed for the lines of a tree that it outdates, and the next change is not', async () => {
  const app = withHistory();
  const newSince = async (base) =>
    JSON.parse((await runCli(app, ['audit', '--json', '--base', base])).stdout)
      .findings.map(({ rule, line }) => `${rule}:${line}`)
      .sort();
  const first = app.commit('01-10', {
    'CLAUDE.md': '```\nbakery/\n├── ovens/\n├── mixers/\n└── vans/\n```\n',
    'ovens/a.js': 'a',
    'mixers/b.js': 'b',
    'vans/c.js': 'c',
  });
  const second = app.commit('02-10', { vans: null, 'stock/d.js': 'd' });
  expect(await newSince(first)).toEqual(['incomplete-list:3', 'outdated-reference:5']);
  app.commit('03-10', { 'ovens/a.js': 'hotter' });
  expect(await newSince(second)).toEqual([]);
});
