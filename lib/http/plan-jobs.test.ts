import { expect, test } from 'vitest';
import { editing } from '@/e2e/support/plans';
import { clientOf, workspaceIn } from '@/e2e/support/scratch';

const known = (name) => ({ 'home/.claude.json': { json: { projects: { [`{root}/${name}`]: {} } } } });

test('a rename follows an import in a subfolder of the project around its own', async () => {
  const app = editing({
    cwd: 'app/pkg',
    files: {
      ...known('app'),
      'app/web/CLAUDE.md': 'See @../pkg/notes.md\n',
      'app/pkg/CLAUDE.md': 'See @notes.md\n',
      'app/pkg/notes.md': 'Use tabs.\n',
    },
  });
  await app.apply({ kind: 'rename', path: app.at('app/pkg/notes.md'), name: 'style' });
  expect(app.read('app/web/CLAUDE.md')).toBe('See @../pkg/style.md\n');
});

test('a job does not take kept findings for current when they miss a secret that it was handed', async () => {
  const app = editing({
    files: { ...known('other'), 'app/CLAUDE.md': 'Top.\n', 'other/CLAUDE.md': 'Log in with Xk9fQ2mZ7vLp41.\n' },
  });
  const project = app.at('other');
  const rulesNow = async () =>
    (await clientOf(workspaceIn(app)).get('audit', { project })).body.findings.map(({ rule }) => rule);
  expect(await rulesNow()).toEqual([]);
  app.write('app/CLAUDE.md', 'password: Xk9fQ2mZ7vLp41\n');
  expect((await app.send({ kind: 'repairFindings', project, ids: ['none'] })).body.code).toBe('repair.gone');
  expect(await rulesNow()).toEqual(['secret']);
});
