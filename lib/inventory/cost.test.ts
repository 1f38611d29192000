import { expect, test } from 'vitest';
import { lines } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';

test('the costliest sections come first, wherever they stand in a file', async () => {
  const rules = (count) => lines(count, (at) => `- Keep rule number ${at} in mind.`);
  const text = `# Shop\n${rules(90)}## Early\n${rules(30)}${lines(600, (at) => `## Part ${at}`)}## Late\n### Inner\n${rules(60)}`;
  const app = editing({ files: { 'app/CLAUDE.md': text } });
  const { sections } = (await app.get('cost', { project: app.project })).body;
  expect(sections.map(({ title }) => title)).toEqual(['Late', 'Early']);
});
