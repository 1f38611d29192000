import { expect, test } from 'vitest';
import { withHistory } from '@/e2e/support/repository';

const FOLDERS = { 'src/ovens/a.js': 'a', 'src/mixers/b.js': 'b', 'src/vans/c.js': 'c', 'src/main.js': 'main' };
const fenced = (text) => `# Bakery\n\n\`\`\`\n${text}\n\`\`\`\n\nBake early.\n`;
const DRAWN = fenced('src/\n├── ovens/   # heat\n├── mixers/\n└── vans/');

function afterGrowth(text, before = FOLDERS) {
  const app = withHistory();
  app.commit('01-10', { 'CLAUDE.md': text, ...before });
  return { ...app, grown: app.commit('03-05', { 'src/stock/d.js': 'd', 'src/more.js': 'more' }) };
}

test.each([
  DRAWN,
  fenced('bakery/\n|-- src\n    |-- ovens\n    |-- mixers\n    `-- vans'),
  fenced('src/\n  ovens/\n  mixers/\n  vans/'),
  '- `src/`\n  - `ovens/`: heat\n  - `mixers/`\n  - `vans/`\n',
  '| Folder | Holds |\n| - | - |\n| `src/ovens/` | Heat |\n| `src/mixers/` | Dough |\n| `src/vans/` | Routes |\n',
])('a list of all folders lacks the new one: %s', async (text) => {
  const app = afterGrowth(text);
  expect(await app.find('incomplete-list')).toMatchObject([
    { level: 'note', data: { missing: ['stock/'], evidence: { commit: app.grown, was: 'src/' } } },
  ]);
});

test('a list that was never whole, says so, or is completed elsewhere is left alone', async () => {
  const apps = [
    afterGrowth(DRAWN, { ...FOLDERS, 'src/tills/e.js': 'e' }),
    afterGrowth(DRAWN.replace('└── vans/', '├── vans/\n└── ...')),
    afterGrowth(`${DRAWN}\nStock is counted in \`src/stock/\`.\n`),
  ];
  for (const app of apps) expect(await app.find('incomplete-list')).toEqual([]);
});
