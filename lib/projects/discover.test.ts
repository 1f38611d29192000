import path from 'node:path';
import { expect, test } from 'vitest';
import { open } from '@/e2e/support/scratch';

const store = (name: string) => `home/.claude/projects/{slug}-${name}`;

test('projects are found from .claude.json, from transcripts and by walking down a slug', async () => {
  const app = open({
    files: {
      'home/.claude.json': { json: { projects: { '{root}/known': {} } } },
      'known/x': '',
      'talked/x': '',
      'my_app.v2/일 기/x': '',
      [`${store('talked')}/s.jsonl`]: '{"type":"user","cwd":"{root}/talked"}\n',
      [`${store('my-app-v2----')}/memory/MEMORY.md`]: '- a\n',
      [`${store('vanished')}/memory/MEMORY.md`]: '- b\n',
    },
  });
  const { projects } = (await app.get('projects')).body;
  expect(
    projects
      .filter(({ stranded }) => !stranded)
      .map((each) => path.relative(app.root, each.path))
      .sort(),
  ).toEqual(['app', 'known', 'my_app.v2/일 기', 'talked']);
  expect(projects.filter(({ stranded }) => stranded).map(({ memoryFolder }) => memoryFolder)).toEqual([
    app.at(`${store('vanished')}/memory`),
  ]);
});

test('any folder can be added, and a wrong one is refused', async () => {
  const app = open({ files: { 'home/notes/CLAUDE.md': 'Notes.' } });
  const { project } = (await app.post('projects/add', { path: '~/notes' })).body;
  expect((await app.get('context', { project })).body.startup).toMatchObject([{ text: 'Notes.' }]);
  expect((await app.post('projects/add', { path: '~/none' })).status).toBe(404);
});
