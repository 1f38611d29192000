import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';
import { diskOf } from '../../../e2e/support/disk';
import { tokensOfEntries } from '../../loader/entry';
import { resolve } from '../../loader/resolve';
import { sourceTreeOf } from '../source-tree';
import { surveyProject } from '../survey';
import { folderCostsOf } from './folder-costs';

const words = (count) => 'word '.repeat(count);
const rule = (pattern, count) => `---\npaths:\n  - "${pattern}"\n---\n${words(count)}\n`;

test('a folder costs what it and the folders above it bring, and one that adds nothing is left out', async () => {
  const app = open({
    files: {
      'app/CLAUDE.md': `# App\n\n## 배포\n\n${words(300)}\n\n## Small\n\nText.\n`,
      'app/.claude/rules/web.md': rule('packages/web/**', 40),
      'app/packages/api/CLAUDE.md': words(100),
      'app/packages/api/db/CLAUDE.md': words(20),
      'app/packages/api/src/a.ts': '',
      'app/packages/web/src/a.ts': '',
      'app/docs/a.txt': '',
    },
  });
  const { startup, folders, sections } = (await app.get('cost', { project: app.cwd })).body;
  expect(startup.files).toMatchObject([{ path: app.at('app/CLAUDE.md'), tokens: startup.tokens }]);
  expect(folders).toMatchObject([
    { path: app.at('app/packages/api/db'), tokens: 120, ownTokens: 20 },
    { name: 'packages/api', tokens: 100 },
    { name: 'packages/web', tokens: 40 },
  ]);
  expect(sections).toMatchObject([{ title: '배포', line: 3 }]);
  const inApi = (await app.get('cost', { project: app.cwd, cwd: app.at('app/packages/api') })).body;
  expect(inApi.folders).toMatchObject([{ name: 'db', tokens: 20 }]);
});

test('every figure is what the loader gives for the costliest file, however the rules are scoped', () => {
  const folder = fc.array(fc.constantFrom('src', 'API', '문서'), { maxLength: 3 });
  const file = fc.tuple(folder, fc.constantFrom('a.ts', 'B.TS', 'a.test.ts', 'Makefile', 'x.md'));
  const patterns = [
    '*.ts',
    '**/*.test.ts',
    'src/**',
    'src/*',
    '/src/*.ts',
    'api',
    'api/',
    '**/문서/**',
    'src/**/Makefile',
  ];
  const pattern = fc.constantFrom(
    ...patterns,
    '*.{ts,md}',
    'src/[ab].ts',
    'src/**, !src/*.ts',
    's*/api/*.md',
    '/Makefile',
  );
  const layout = fc.record({
    files: fc.array(file, { minLength: 1, maxLength: 10 }),
    nested: fc.array(folder, { maxLength: 2 }),
    rules: fc.array(fc.tuple(folder, pattern), { maxLength: 4 }),
  });
  const machine = { platform: 'linux' as const, home: '/home', env: {}, managedDir: '/managed' };
  const check = ({ files, nested, rules }) => {
    const sources = files.map((parts) => parts.flat().join('/'));
    const texts = Object.fromEntries([
      ...sources.map((name) => [name, '']),
      ...nested.map((parts, at) => [[...parts, 'CLAUDE.md'].join('/'), words(2 ** at)]),
      ...rules.map(([parts, scope], at) => [[...parts, `.claude/rules/${at}.md`].join('/'), rule(scope, 4 << at)]),
    ]);
    const disk = diskOf(path.posix, Object.fromEntries(Object.entries(texts).map(([k, v]) => [`/app/${k}`, v])));
    const project = { path: '/app', root: '/app', memoryFolder: '/home/m', sources: [] };
    const survey = surveyProject(disk, machine, project, sourceTreeOf('/app', Object.keys(texts)));
    const costs = new Map(folderCostsOf(disk, machine, survey).map(({ name, tokens }) => [name || '.', tokens]));
    const adds = (name) => tokensOfEntries(resolve(disk, { ...machine, cwd: '/app', touch: `/app/${name}` }).onTouch);
    const listedFor = (name) => costs.get(name) ?? (name === '.' ? 0 : listedFor(path.posix.dirname(name)));
    for (const name of sources) expect(adds(name)).toBeLessThanOrEqual(listedFor(path.posix.dirname(name)));
    for (const [name, tokens] of costs) {
      const inside = sources.filter((each) => path.posix.dirname(each) === name);
      expect(tokens).toBe(Math.max(...[...inside, `${name}/new`].map(adds)));
    }
  };
  fc.assert(fc.property(layout, check), { seed: 14, numRuns: 120 });
});
