import { statSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines, linked, memory, OVERGROWN } from '@/e2e/support/memory';

test('the finding is on the first lost line, and the preview names what comes back', async () => {
  const app = await audit('index-over-limit', OVERGROWN);
  const request = { kind: 'repairIndex', index: app.inMemory('MEMORY.md') };
  expect(app.places).toEqual(['MEMORY.md:201']);
  expect((await app.preview(request)).effect.regained.map(({ name }) => name)).toEqual(['rule.md']);
  await app.mend(() => expect(app.readMemory('MEMORY.md')).toContain('(rule.md)'), request);
});

test('the size limit counts characters, not bytes', async () => {
  const sized = async (width) =>
    (await audit('index-over-limit', memory({ 'MEMORY.md': lines(100, () => '가'.repeat(width)) }))).places;
  expect([await sized(200), await sized(300)]).toEqual([[], ['MEMORY.md:84']]);
});

test('400 plain links all stay within reach', async () => {
  const app = await audit(
    'index-over-limit',
    linked(Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`n${at}`, 'text']))),
  );
  await app.mend(async () => expect((await app.get('inventory', { only: 'unreached' })).body.rows).toEqual([]), {
    kind: 'repairIndex',
    index: app.inMemory('MEMORY.md'),
  });
});

test('moved text keeps its age, and the preview names the lines that stop loading', async () => {
  const app = await audit('index-over-limit', OVERGROWN);
  const request = { kind: 'repairIndex', index: app.inMemory('MEMORY.md') };
  const march = new Date(2026, 2, 1);
  utimesSync(request.index, march, march);
  expect((await app.preview(request)).effect.losses.lines[0].count).toBeGreaterThan(150);
  await app.mend(() => expect(statSync(app.inMemory('work-log.md')).mtime).toEqual(march), request);
});

test('a subagent’s frontmatter and comments count toward its cut, and the repair knows it', async () => {
  const log = Array.from({ length: 190 }, (_, at) => `- 2026-01-05: finished task ${at}\n`).join('');
  const app = await audit('index-over-limit', {
    'app/.claude/agents/critic.md': '---\nname: critic\ndescription: d\nmemory: project\n---\nJudge.',
    'app/.claude/agent-memory/critic/MEMORY.md': `<!--\n${'a remark\n'.repeat(20)}-->\n\n## Log\n\n${log}`,
  });
  expect(app.findings).toMatchObject([{ data: { lastLine: 200, lostLines: 15 } }]);
  await app.mend(() => {}, { kind: 'repairIndex', index: app.findings[0].path });
});
