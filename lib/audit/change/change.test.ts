import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { changeIn, prose, scoped } from '@/e2e/support/change';
import { MEMORY } from '@/e2e/support/layout';

const scripts = (...names) => JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, 'tsx x.ts'])) });
const PRICE = 'export function priceOf(item) {\n  return item.cents / 100;\n}\n';
const PASSWORD = 'The database password: Tr0ub4dor-x91k\n';
const PROJECT = {
  'CLAUDE.md': '# Shop\n\n- Prices are worked out in `src/price.ts`.\n- Run `npm run test:unit` before a commit.\n',
  '.claude/rules/api.md': scoped('src/api/**'),
  '.memoscope/audit.json': '{"budget": {"startup": 2000}}',
  'package.json': scripts('test:unit'),
  'src/price.ts': PRICE,
  'src/api/a.ts': '',
};

describe.each(['uncommitted', 'staged', 'committed'])('a change that is %s', (state) => {
  test('brings six faults, and each is found', async () => {
    const repository = changeIn(PROJECT, {
      'src/price.ts': null,
      'src/pricing.ts': PRICE,
      'package.json': scripts('test:fast'),
      '.claude/rules/big.md': prose(3500),
      '.claude/rules/api.md': 'Validate every input.\n',
      'src/CLAUDE.md': `${PASSWORD}\nSee @docs/missing.md\n`,
    });
    if (state === 'staged') repository.git('add', '-A');
    if (state === 'committed') repository.commit();
    const status = repository.git('status', '--porcelain');
    expect(await repository.faults()).toEqual([
      'import-not-loaded src/CLAUDE.md:3',
      'outdated-reference CLAUDE.md:3',
      'outdated-reference CLAUDE.md:4',
      'over-budget .memoscope/audit.json:1',
      'scope-lost .claude/rules/api.md:1',
      'secret src/CLAUDE.md:1',
    ]);
    expect(repository.git('status', '--porcelain')).toBe(status);
  });
});

test('a change to one of two copies leaves the other outdated', async () => {
  const rules = '- Weigh in grams.\n- Indent with tabs.\n';
  const repository = changeIn(
    { 'CLAUDE.md': rules, 'AGENTS.md': rules },
    { 'CLAUDE.md': rules.replace('tabs', 'spaces') },
  );
  repository.commit();
  expect(await repository.faults()).toEqual(['diverged-copy AGENTS.md:2']);
});

describe('old findings', () => {
  const old = { 'CLAUDE.md': `# Shop\n\n${PASSWORD}\nSee @docs/missing.md\n`, 'src/a.ts': '' };

  test.each([
    ['nothing changes', {}],
    ['lines are added above', { 'CLAUDE.md': `Be brief.\n\n${old['CLAUDE.md']}` }],
    ['the file gets CRLF and a byte-order mark', { 'CLAUDE.md': `\uFEFF${old['CLAUDE.md'].replaceAll('\n', '\r\n')}` }],
    ['the file moves', { 'CLAUDE.md': null, '.claude/CLAUDE.md': old['CLAUDE.md'] }],
    ['a line moves to another file', { 'CLAUDE.md': 'See @docs/missing.md\n', 'src/CLAUDE.md': PASSWORD }],
  ])('are not new when %s', async (_, change) => {
    expect(await changeIn(old, change).audit()).toMatchObject({ findings: [], older: 2, fixed: 0 });
  });

  test('excuse neither a copy nor another value in the same place', async () => {
    expect(await changeIn(old, { 'src/CLAUDE.md': PASSWORD }).faults()).toEqual(['secret src/CLAUDE.md:1']);
    const replaced = old['CLAUDE.md'].replace('Tr0ub4dor-x91k', 'Tr0ub4dor-y27m');
    expect(await changeIn(old, { 'CLAUDE.md': replaced }).faults()).toEqual(['secret CLAUDE.md:3']);
  });

  test('are counted when the change ends them', async () => {
    expect(await changeIn(old, { 'docs/missing.md': 'Here.\n' }).audit()).toMatchObject({ older: 1, fixed: 1 });
  });

  test('a reference that was outdated at the base stays old, also when its line moves', async () => {
    const repository = changeIn(PROJECT);
    const base = repository.commit({ 'src/price.ts': null, 'src/pricing.ts': PRICE });
    expect(await repository.faults('main')).toEqual(['outdated-reference CLAUDE.md:3']);
    repository.commit({ 'CLAUDE.md': `Be brief.\n\n${PROJECT['CLAUDE.md']}` });
    expect(await repository.audit(base)).toMatchObject({ findings: [], older: 1 });
  });

  test('a budget that was already passed fails only a change that adds to it', async () => {
    const over = { ...PROJECT, '.claude/rules/big.md': prose(3500) };
    expect(await changeIn(over, { '.claude/rules/big.md': prose(3000) }).faults()).toEqual([]);
    expect(await changeIn(over, { '.claude/rules/big.md': prose(4000) }).faults()).toHaveLength(1);
  });
});

test('what main gained since the branch left it is not held against the branch', async () => {
  const repository = changeIn({ 'CLAUDE.md': PASSWORD });
  const start = repository.git('rev-parse', 'HEAD');
  repository.git('switch', '-q', 'main');
  repository.commit({ 'CLAUDE.md': 'The password is in the vault.\n', '.claude/rules/new.md': 'New.\n' });
  repository.git('switch', '-q', 'work');
  expect(await repository.audit()).toMatchObject({ base: { commit: start }, findings: [], loading: { files: [] } });
});

test('a laptop and a fresh clone agree', async () => {
  const repository = changeIn({ ...PROJECT, '.gitignore': 'CLAUDE.local.md\nsettings.local.json\nbuild/\n' });
  repository.commit({ 'src/price.ts': null, 'src/CLAUDE.md': 'Read @~/notes.md and @../build/api.md first.\n' });
  repository.place.git('.', ['clone', '-q', 'app', 'ci']);
  const inClone = await repository.audit('origin/main', repository.at('ci'));

  repository.edit({
    'CLAUDE.local.md': PASSWORD,
    'build/api.md': prose(400),
    '.claude/settings.local.json': '{"claudeMdExcludes": ["**/CLAUDE.md"]}',
  });
  for (const name of ['CLAUDE.md', 'home/notes.md', 'home/.claude/CLAUDE.md', `${MEMORY}/MEMORY.md`])
    repository.write(name, PASSWORD + prose(3000));
  repository.write('data/audit.json', { json: { rulesOff: ['outdated-reference'] } });
  const summary = ({ findings, loading }, root) =>
    JSON.stringify([findings.map(({ rule, path, line }) => [rule, path, line]), loading]).replaceAll(root, '');
  expect(summary(await repository.audit(), repository.cwd)).toBe(summary(inClone, repository.at('ci')));
  expect(inClone.findings.map(({ rule }) => rule)).toEqual(['outdated-reference']);
});

test('it says what starts and stops loading, and what that costs', async () => {
  const repository = changeIn(
    { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': prose(400), 'api/CLAUDE.md': prose(200, 'route'), 'api/v1/a.ts': '' },
    { 'CLAUDE.md': 'Be brief.\n', 'api/CLAUDE.md': prose(600, 'route'), 'web/CLAUDE.md': 'Use hooks.\n' },
  );
  const { files, startup, folders } = (await repository.audit()).loading;
  const named = (file) => path.relative(repository.cwd, file);
  expect(files.map(({ kind, path }) => `${kind} ${named(path)}`)).toEqual([
    'started web/CLAUDE.md',
    'stopped docs/a.md',
  ]);
  expect(startup.before - startup.after).toBeGreaterThan(300);
  expect(folders.map(({ path }) => named(path))).toEqual(['api', 'web']);
  expect(folders[0].after / folders[0].before).toBeCloseTo(3, 0);
});

test('a link is followed on each side as it was there', async () => {
  const repository = changeIn({ 'AGENTS.md': prose(200), 'docs/long.md': prose(1000, 'queue') });
  const link = (target) => {
    fs.rmSync(repository.at('app/CLAUDE.md'), { force: true });
    fs.symlinkSync(target, repository.at('app/CLAUDE.md'));
  };
  link('AGENTS.md');
  const base = repository.commit();
  expect((await repository.audit(base)).loading.files).toEqual([]);
  link('docs/long.md');
  const { startup } = (await repository.audit(base)).loading;
  expect(startup.after / startup.before).toBeCloseTo(5, 0);
});

test('a start folder inside the repository gets the files above it too', async () => {
  const repository = changeIn({ 'CLAUDE.md': 'Be brief.\n', 'api/a.ts': '' }, { 'CLAUDE.md': PASSWORD });
  expect(await repository.faults('main', repository.at('app/api'))).toEqual(['secret ../CLAUDE.md:1']);
});

test('an ignore comment counts once it is in the base, and removing one brings an old finding out', async () => {
  const ignored = '<!-- memoscope-ignore import-not-loaded -->\nSee @docs/missing.md\n';
  expect(await changeIn({ 'CLAUDE.md': ignored }, { 'CLAUDE.md': `Be brief.\n\n${ignored}` }).faults()).toEqual([]);
  expect(await changeIn({ 'CLAUDE.md': ignored }, { 'CLAUDE.md': 'See @docs/missing.md\n' }).faults()).toEqual([
    'import-not-loaded CLAUDE.md:1',
  ]);
});
