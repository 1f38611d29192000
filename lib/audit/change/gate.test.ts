import { expect, test } from 'vitest';
import { changeIn, prose } from '@/e2e/support/change';
import { lines } from '@/e2e/support/memory';
import { workspaceIn } from '@/e2e/support/scratch';
import { projectFindings } from '..';

const CONFIG = '.memoscope/audit.json';
const passwords = (count: number) => lines(count, (at) => `password: Tr0ub4dor-x${at}k\n`);
const config = (value: object) => ({ [CONFIG]: JSON.stringify(value) });
const ignored = (rule: string, text: string) => `# App\n\n<!-- memoscope-ignore ${rule} -->\n\n${text}\n`;

test('a file’s 101st token is new', async () => {
  const repository = changeIn({ 'CLAUDE.md': passwords(100) }, { 'CLAUDE.md': passwords(101) });
  expect(await repository.faults()).toContain('secret CLAUDE.md:201');
});

test.each([
  ['a new ignore comment', {}, { 'CLAUDE.md': ignored('secret', passwords(1)) }, 'secret CLAUDE.md:5'],
  [
    'a new token under an old one',
    { 'CLAUDE.md': ignored('secret', 'None.') },
    { 'CLAUDE.md': ignored('secret', passwords(1)) },
    'secret CLAUDE.md:5',
  ],
  [
    'a deleted configuration',
    config({ forbidden: [{ pattern: 'ACME' }] }),
    { [CONFIG]: null, 'CLAUDE.md': 'ACME\n' },
    'forbidden-pattern CLAUDE.md:1',
  ],
  [
    'a rule switched off',
    {},
    { ...config({ rulesOff: ['import-not-loaded'] }), 'CLAUDE.md': '@gone.md\n' },
    'import-not-loaded CLAUDE.md:1',
  ],
  [
    'a removed budget',
    config({ budget: { startup: 100 } }),
    { ...config({}), 'CLAUDE.md': prose(400) },
    `over-budget ${CONFIG}:1`,
  ],
  [
    'proofs switched off',
    { 'CLAUDE.md': 'Start in `src/main.ts`.\n', 'src/main.ts': 'start();\n' },
    { ...config({ rulesOff: ['outdated-reference'] }), 'src/main.ts': null },
    'outdated-reference CLAUDE.md:1',
  ],
])('a change gets the findings that it hides by %s', async (_, base, change, fault) => {
  const repository = changeIn({ 'README.md': '', ...base }, change);
  expect(await repository.faults()).toEqual([fault]);
  expect(await repository.audit()).toMatchObject({ hidden: 1, older: 0 });
});

test('what the base ignored stays ignored, also where its block is reworded or its file moves', async () => {
  const repository = changeIn(
    { 'CLAUDE.md': ignored('secret', `Example\n${passwords(1)}`) },
    { 'CLAUDE.md': null, '.claude/CLAUDE.md': ignored('secret', `An example\n${passwords(1)}`) },
  );
  expect(await repository.faults()).toEqual([]);
});

test('a raised budget passes, and is reported', async () => {
  const repository = changeIn(config({ budget: { startup: 100 } }), {
    ...config({ budget: { startup: 900 } }),
    'CLAUDE.md': prose(400),
  });
  expect(await repository.faults()).toEqual([]);
  expect((await repository.audit()).budgets).toEqual([{ part: 'startup', before: 100, after: 900 }]);
});

test('a file that is too large to read is reported whenever it changes', async () => {
  const large = 'x'.repeat(4 * 2 ** 20 + 1);
  const repository = changeIn({ 'CLAUDE.md': large });
  expect(await repository.faults()).toEqual([]);
  repository.edit({ 'CLAUDE.md': `${large}\n${passwords(1)}` });
  expect(await repository.faults()).toEqual(['not-checked CLAUDE.md:1']);
});

function renamed() {
  const repository = changeIn({ 'CLAUDE.md': 'Start in `src/main.ts`.\n', 'src/main.ts': 'start();\n' });
  repository.commit({ 'CLAUDE.md': 'Start in `src/main.ts`.\nBe brief.\n' });
  repository.commit({ 'src/main.ts': null, 'src/index.ts': 'start();\n' });
  return repository;
}

test('a user’s settings for reading git change nothing', async () => {
  const repository = renamed();
  repository.git('config', 'diff.orderFile', 'missing');
  repository.git('config', 'i18n.logOutputEncoding', 'UTF-16');
  expect(await repository.faults()).toEqual(['outdated-reference CLAUDE.md:1']);
  const workspace = workspaceIn(repository.place);
  await workspace.commits.load((await workspace.survey(workspace.startProject())).files);
  expect(workspace.commits.get(workspace.surveyNow(workspace.startProject()).files[0])).toBe(Date.UTC(2026, 0, 7, 12));
});

test('a blobless clone proves what it can, and says what it lacks', async () => {
  const { place, git, faults } = renamed();
  git('config', 'uploadpack.allowFilter', 'true');
  place.git('.', ['clone', '-q', '--filter=blob:none', `file://${place.cwd}`, 'ci']);
  const workspace = workspaceIn(place, { cwd: place.at('ci') });
  const findings = await projectFindings(workspace, workspace.startProject());
  expect(findings).toMatchObject([{ rule: 'outdated-reference' }, { rule: 'git-failed', data: { kind: 'partial' } }]);
  expect(await faults('HEAD~1', place.at('ci'))).toEqual(['not-checked :1', 'outdated-reference CLAUDE.md:1']);
});
