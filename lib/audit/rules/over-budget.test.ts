import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { lines } from '@/e2e/support/memory';

const text = (count) => lines(count, (at) => `Rule ${at}: keep every function short and plain.`);
const budget = (value) => ({ 'app/.memoscope/audit.json': `{\n  "budget": ${JSON.stringify(value)}\n}\n` });

test('the start-up text may reach its budget, and not pass it', async () => {
  const files = { 'app/CLAUDE.md': text(20), 'app/.claude/rules/big.md': text(50) };
  const app = await audit('over-budget', files);
  expect(app.findings).toEqual([]);
  const { tokens } = (await app.get('cost', { project: app.cwd })).body.startup;
  expect((await audit('over-budget', { ...files, ...budget({ startup: tokens }) })).findings).toEqual([]);
  const { findings, places } = await audit('over-budget', { ...files, ...budget({ startup: tokens - 1 }) });
  expect(places).toEqual(['audit.json:2']);
  expect(findings[0].data).toEqual({ tokens, budget: tokens - 1 });
  expect(findings[0].related[0].path).toMatch(/big\.md$/);
});

test('one member’s private files do not count', async () => {
  const files = { 'app/CLAUDE.md': text(1), 'home/.claude/CLAUDE.md': text(90), 'app/CLAUDE.local.md': text(90) };
  expect((await audit('over-budget', { ...files, ...budget({ startup: 100 }) })).findings).toEqual([]);
});

test('a folder counts its nested files and the scoped rules that fit it', async () => {
  const { findings } = await audit('over-budget', {
    'app/api/CLAUDE.md': text(6),
    'app/api/db/query.sql': '',
    'app/web/CLAUDE.md': text(6),
    'app/.claude/rules/sql.md': `---\npaths: ["**/*.sql"]\n---\n${text(6)}`,
    ...budget({ folder: 100 }),
  });
  expect(findings.map(({ data }) => data.folder)).toEqual(['api/db']);
});
