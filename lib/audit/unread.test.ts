import { expect, test } from 'vitest';
import { lines, linked, memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { projectAudit } from '.';
import { shortened } from './listed';

const auditOf = (app) => projectAudit(app.workspace, app.workspace.project(app.project));
const causesIn = async (app) =>
  (await auditOf(app)).open.flatMap(({ rule, data }) => (rule === 'not-checked' ? data.cause : []));
const rename = (app) => app.send({ kind: 'rename', path: app.inMemory('a.md'), name: 'b' });

test('findings past those listed still fail an audit, and a repair mends them too', async () => {
  const app = editing({ files: linked({ a: lines(150, (at) => `password: Tr0ub4dor-x${at}k`) }) });
  const { open } = await auditOf(app);
  const ids = open.filter(({ rule }) => rule === 'secret').map(({ id }) => id);
  expect(ids).toHaveLength(100);
  expect(open.find(({ rule }) => rule === 'not-checked')).toMatchObject({
    level: 'error',
    message: { values: { count: 50 } },
  });
  await app.tryOut({ kind: 'repairFindings', ids: ids.slice(0, 1) }, () =>
    expect(app.readMemory('a.md').match(/Tr0ub/g)).toHaveLength(149),
  );
  expect((await app.preview({ kind: 'repairFindings', ids })).effect).toMatchObject({ resolved: 150, introduced: [] });
  await app.apply({ kind: 'repairFindings', ids });
  expect(app.readMemory('a.md')).not.toContain('Tr0ub');
});

test('of thousands of findings in a file few are held, yet all are counted and mended', async () => {
  const app = editing({ files: memory({ 'MEMORY.md': lines(2300, (at) => `- [Note](n${at}.md)`) }) });
  const { open, unlisted } = await auditOf(app);
  expect(unlisted).toHaveLength(1901);
  expect(open.find(({ data }) => data.cause === 'findings').message.values.count).toBe(2200);
  const bundle = unlisted.at(-1);
  expect(shortened([bundle]).unlisted).toEqual([bundle]);
  const ids = open.filter(({ rule }) => rule === 'dead-index-link').map(({ id }) => id);
  await app.apply({ kind: 'repairFindings', ids });
  expect(app.readMemory('MEMORY.md')).not.toContain('.md');
});

test('a file with more secrets than are followed says so', async () => {
  const app = editing({ files: linked({ a: lines(2001, (at) => `password: Tr0ub4dor-x${at}k`) }) });
  expect(await causesIn(app)).toContain('secrets');
});

test.each([
  ['too-large', memory({ 'big.md': `${'x'.repeat(4 * 2 ** 20)} [a](a.md)` })],
  ['nesting', { 'app/CLAUDE.md': `${'> '.repeat(900)}@a.md\n` }],
])('a rename is refused where the limit %s may hide a link', async (cause, files) => {
  const app = editing({ files: { ...linked({ a: 'A.' }), ...files } });
  expect(await causesIn(app)).toEqual([cause]);
  expect(await rename(app)).toMatchObject({ status: 409, body: { error: expect.stringContaining('was not read') } });
});

test('a rename follows a link from a note in any depth of folders', async () => {
  const far = `${'d/'.repeat(40)}far.md`;
  const app = editing({ files: { ...linked({ a: 'A.' }), ...memory({ [far]: `[a](${'../'.repeat(40)}a.md)` }) } });
  await rename(app);
  expect(app.readMemory(far)).toContain('/b.md)');
});

test('a path that comes after thousands of others is checked', async () => {
  const text = `${lines(6000, () => '- See `src/a.ts`')}- See \`src/b.ts\`\n`;
  const app = editing({ files: { ...linked({ a: text }), 'app/src/a.ts': '' } });
  const { open } = await auditOf(app);
  expect(open.filter(({ rule }) => rule === 'missing-path')).toMatchObject([{ data: { written: 'src/b.ts' } }]);
  expect(await causesIn(app)).toEqual([]);
});

test('a rename never breaks a link that comes after 50,000 others', async () => {
  const app = editing({ files: linked({ a: 'A.', many: `${lines(50_000, () => '[[c]]')}[a](a.md)` }) });
  await rename(app);
  expect(app.readMemory('many.md')).toContain('(b.md)');
});

test.each([
  ['line', `${'word '.repeat(500)}\n`],
  ['values', lines(1001, () => '1 '.repeat(100))],
  ['frontmatter', `---\nname: ${'x\n  '.repeat(20_000)}\n---\nText.\n`],
])('the limit %s is reported, and holds up no rename', async (cause, text) => {
  const app = editing({ files: { ...linked({ a: 'A.' }), ...memory({ 'odd.md': text }) } });
  expect(await causesIn(app)).toContain(cause);
  expect((await rename(app)).status).toBe(200);
});
