import { expect, test } from 'vitest';
import { runCli } from '@/e2e/support/cli';
import { linked } from '@/e2e/support/memory';
import { open } from '@/e2e/support/scratch';

test.each([
  ['[]', '“steps” is needed'],
  ['{"steps":[{"action":"promote","notes":["a.md"],"to":".claude/rules/a.md","path":["src/**"]}]}', '“steps.0.path”'],
])('the file %s is refused, and its fault named', async (steps, error) => {
  const app = open({ files: { ...linked({ a: 'A.' }), 'steps.json': steps } });
  expect((await runCli(app, ['tidy', '--from', app.at('steps.json'), '--yes'])).stderr).toContain(error);
});
