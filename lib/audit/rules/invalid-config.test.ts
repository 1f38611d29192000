import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';

const FILE = 'app/.memoscope/audit.json';
const PASSWORD = 'DB password: vK7#pq2Lm9xw\n';
const rulesIn = async (files, more = {}) => {
  const app = await audit('secret', files, more);
  return (await app.get('audit', { limit: 100 })).body.findings.map(({ rule }) => rule);
};

test.each([
  ['{\n  "budget": 5,\n}', 2, 'no comma after the last item'],
  ['{\n  // why\n}', 2, 'no comments'],
  ['[]', 1, 'one JSON object'],
  ['{\n  "budget": {\n    "start": 5\n  }\n}', 3, 'no setting “budget.start”'],
  ['{\n  "budget": { "startup": "5k" }\n}', 2, 'whole number of tokens'],
  ['{\n  "rulesOff": [\n    "secrets"\n  ]\n}', 3, 'must name rules'],
  ['{ "forbidden": [{ "pattern": "(" }] }', 1, 'not a valid regular expression'],
  ['{ "format": 2 }', 1, 'newer release'],
])('%j is refused with its line and cause', async (text, line, cause) => {
  const { findings } = await audit('invalid-config', { [FILE]: text });
  expect(findings).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});

test('a file with a byte-order mark and CRLF counts like a clean one', async () => {
  const config = '\uFEFF{\r\n  "format": 1,\r\n  "rulesOff": ["import-not-loaded"]\r\n}\r\n';
  expect(await rulesIn({ 'app/CLAUDE.md': '@docs/gone.md\n' })).toEqual(['import-not-loaded']);
  expect(await rulesIn({ 'app/CLAUDE.md': '@docs/gone.md\n', [FILE]: config })).toEqual([]);
});

test('a repository switches off neither `secret` nor the user’s patterns, and adds its own', async () => {
  const files = {
    'app/CLAUDE.md': `${PASSWORD}\nAsk ACME.\n\nUse Globex.\n`,
    'data/audit.json': { json: { forbidden: [{ pattern: 'ACME' }] } },
  };
  const off = { json: { rulesOff: ['secret', 'forbidden-pattern'], forbidden: [] } };
  expect(await rulesIn({ ...files, [FILE]: off })).toEqual(['secret', 'forbidden-pattern']);
  const more = { json: { forbidden: [{ pattern: 'Globex' }, { pattern: 'ACME' }] } };
  expect((await audit('forbidden-pattern', { ...files, [FILE]: more })).places).toEqual(['CLAUDE.md:3', 'CLAUDE.md:5']);
});

test('a package of a monorepo takes the root’s file', async () => {
  const files = { 'app/pkg/CLAUDE.md': '@docs/gone.md\n', [FILE]: { json: { rulesOff: ['import-not-loaded'] } } };
  expect(await rulesIn(files, { git: [['app', 'init']], cwd: 'app/pkg' })).toEqual([]);
});
