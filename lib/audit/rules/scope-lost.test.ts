import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { changeIn, prose, scoped } from '@/e2e/support/change';

const RULE = '.claude/rules/api.md';
const BODY = prose(200);
const base = { [RULE]: scoped('src/api/**', BODY), 'src/api/a.ts': '', 'src/db/a.ts': '' };

test.each([
  ['its frontmatter is removed', { [RULE]: BODY }, RULE],
  ['its pattern fits every file', { [RULE]: scoped('**', BODY) }, RULE],
  ['it is renamed too', { [RULE]: null, '.claude/rules/http.md': BODY }, '.claude/rules/http.md'],
])('a rule loses its scope when %s', async (_, change, file) => {
  const repository = changeIn(base, change);
  expect(await repository.faults()).toEqual([`scope-lost ${file}:1`]);
  const { findings, loading } = await repository.audit();
  expect(findings[0].data).toMatchObject({ patterns: [expect.stringContaining('src/api')] });
  expect(loading.files).toMatchObject([{ kind: 'scope-lost', after: { when: 'start' } }]);
  expect(loading.startup.after).toBeGreaterThan(loading.startup.before + 150);
});

test.each([
  ['it gets another scope', { [RULE]: scoped('src/db/**', BODY) }],
  ['it is deleted', { [RULE]: null }],
])('there is no loss when %s', async (_, change) => {
  expect((await changeIn(base, change).audit()).findings).toEqual([]);
});

test('a plain audit has no earlier side, and finds no loss', async () => {
  expect((await audit('scope-lost', { [`app/${RULE}`]: BODY })).findings).toEqual([]);
});

test('a comment says that the loss is meant only if it stood there before the change', async () => {
  const meant = `<!-- memoscope-ignore scope-lost -->\n${BODY}`;
  const faults = (before: object) => changeIn({ ...base, ...before }, { [RULE]: meant }).faults();
  expect(await faults({})).toEqual([`scope-lost ${RULE}:1`]);
  expect(await faults({ [RULE]: scoped('src/api/**', meant) })).toEqual([]);
});
