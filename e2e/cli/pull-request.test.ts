import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { changeIn, prose, scoped } from '../support/change';
import { CLI, runCli } from '../support/cli';
import { scratch } from '../support/scratch';

const VALUE = 'Tr0ub4dor-x91k';
const ODD_FILE = '.claude/rules/50%, a:b | `c` 한글.md';
const HOSTILE = `See @docs/gone.md \`\`\` <img src=x> [a](https://example.com) @team %0A::error::x \u001b[31m ${VALUE}`;

const faulty = () =>
  changeIn(
    { 'CLAUDE.md': 'Be brief.\n', '.claude/rules/api.md': scoped('src/**'), 'src/a.ts': '' },
    {
      'CLAUDE.md': `Be brief.\n\npassword: ${VALUE}\n`,
      '.claude/rules/api.md': prose(200),
      [ODD_FILE]: `${HOSTILE}\n`,
    },
  );
const audit = (repository, ...args) => runCli(repository.place, ['audit', '--base', 'main', ...args]);

describe('formats', () => {
  test.each(['text', 'json', 'sarif', 'github', 'markdown'])('%s fails alike, and masks secrets', async (format) => {
    const repository = faulty();
    for (const { code, stdout } of [
      await audit(repository, '--format', format),
      await runCli(repository.place, ['audit', '--format', format]),
    ]) {
      expect(code).toBe(1);
      expect(stdout).toContain('import-not-loaded');
      expect(stdout).not.toContain(VALUE);
      expect(stdout).not.toContain('\u001b');
    }
  });

  test('SARIF fits its schema, and a fingerprint outlasts a moved line and another checkout', async () => {
    const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
    const fits = new Ajv({ schemaId: 'auto', meta: false, validateSchema: false }).compile(schema);
    const moved = faulty();
    moved.edit({ [ODD_FILE]: `A new first line.\n\n${HOSTILE}\n` });
    const logs = await Promise.all(
      [faulty(), moved].map(async (each) => JSON.parse((await audit(each, '--format', 'sarif')).stdout)),
    );
    fits(logs[0]);
    expect(fits.errors).toBeNull();
    const [first, second] = logs.map(({ runs }) => runs[0].results);
    const prints = (results) => results.map(({ partialFingerprints }) => partialFingerprints['memoscope/v1']);
    expect(new Set(prints(first)).size).toBe(3);
    expect(prints(second)).toEqual(prints(first));
    const { artifactLocation, region } = second.find(({ ruleId }) => ruleId === 'import-not-loaded').locations[0]
      .physicalLocation;
    expect([decodeURIComponent(artifactLocation.uri), region.startLine]).toEqual([ODD_FILE, 3]);
  });

  test('each annotation is one line, with its file’s name escaped', async () => {
    const lines = (await audit(faulty(), '--format', 'github')).stdout.trim().split('\n');
    expect(lines.map((line) => /^::(\w+) /.exec(line)?.[1])).toEqual([
      'notice',
      'error',
      'error',
      'warning',
      undefined,
    ]);
    expect(lines.join('\n')).toContain('file=.claude/rules/50%25%2C a%3Ab | `c` 한글.md,line=1,');
  });

  test('GitHub gets what it reads: a line hash, files, and annotations that it shows', async () => {
    const rules = Array.from({ length: 120 }, (_, at) => [`.claude/rules/rule-number-${at}.md`, `See @gone${at}.md\n`]);
    const repository = changeIn({ 'AGENTS.md': 'Start in `src/gone.ts`.\n' }, Object.fromEntries(rules));
    const lines = (await audit(repository, '--format', 'github')).stdout.split('\n');
    for (const line of lines) expect(decodeURIComponent(line.split('::')[2] ?? '').length).toBeLessThanOrEqual(4096);
    expect(lines.filter((line) => line.startsWith('::error'))[9]).toContain('111 more');

    fs.rmSync(repository.at('app/.git'), { recursive: true });
    const { results } = JSON.parse((await runCli(repository.place, ['audit', '--format', 'sarif'])).stdout).runs[0];
    const whole = results.find(({ ruleId }) => ruleId === 'history-not-checked');
    expect(whole.locations[0].physicalLocation.artifactLocation.uri).toBe('AGENTS.md');
    expect(new Set(results.map((each) => each.partialFingerprints.primaryLocationLineHash)).size).toBe(results.length);
  });

  test('in Markdown, the repository’s text stands only in code', async () => {
    const { stdout } = await audit(faulty(), '--format', 'markdown');
    const outsideCode = (node) =>
      /code/i.test(node.type) ? [] : [node.type, node.value, ...(node.children ?? []).flatMap(outsideCode)];
    expect(stdout).toContain('<img src=x>');
    expect(outsideCode(fromMarkdown(stdout)).join(' ')).not.toMatch(/html|link|img|@team|한글/);
  });
});

describe('refusals', () => {
  const cloned = (...flags) => {
    const repository = changeIn({ 'CLAUDE.md': 'One.\n' });
    repository.commit({ 'CLAUDE.md': 'Two.\n' });
    repository.git('config', 'uploadpack.allowFilter', 'true');
    repository.place.git('.', ['clone', '-q', ...flags, `file://${repository.cwd}`, 'ci']);
    return { ...repository.place, cwd: repository.at('ci') };
  };

  test.each([
    ['a shallow clone without the branch', ['--depth=1']],
    ['a shallow clone with it', ['--depth=1', '--no-single-branch']],
    ['a clone of one branch', ['--single-branch']],
    ['a blobless clone', ['--filter=blob:none']],
    ['a treeless clone', ['--filter=tree:0']],
  ])('%s is told a command, after which it works', async (_, flags) => {
    const place = cloned(...flags);
    const { code, stdout, stderr } = await runCli(place, ['audit', '--base', 'origin/main']);
    expect([code, stdout]).toEqual([2, '']);
    place.git('ci', /with: git ([^(\n]+)/.exec(stderr)[1].trim().split(' '));
    expect((await runCli(place, ['audit', '--base', 'origin/main'])).code).toBe(0);
  });

  test.each([
    [['--base', 'main'], 'Use: --base origin/main'],
    [['--base=--output=x'], 'no ref --output=x'],
    [['--base', ''], 'empty ref'],
    [['--base', 'HEAD', '--all'], '--all'],
    [['--json', '--format', 'sarif'], 'two forms'],
  ])('%j exits 2', async (args, says) => {
    expect(await runCli(cloned(), ['audit', ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(says),
    });
  });

  test('so do a folder outside git, and a machine without git', async () => {
    expect((await runCli(scratch(), ['audit', '--base', 'main'])).stderr).toContain('needs a git repository');
    const { code, stderr } = await runCli(cloned(), ['audit', '--base', 'HEAD'], { PATH: '/nowhere' });
    expect([code, stderr]).toEqual([2, expect.stringContaining('no git on PATH')]);
  });

  test('so does a configuration that cannot be used, also an old one', async () => {
    const repository = changeIn({ '.memoscope/audit.json': '{\n"budget": {"startup": "many"}}' });
    for (const args of [['--base', 'main'], []]) {
      const { code, stderr } = await runCli(repository.place, ['audit', '--fail-on', 'never', ...args]);
      expect([code, stderr]).toEqual([2, expect.stringContaining('audit.json:2')]);
    }
  });
});

describe('the commands in docs/ci.md', () => {
  const [workflow, preCommit] = fromMarkdown(fs.readFileSync(new URL('../../docs/ci.md', import.meta.url)))
    .children.filter(({ lang }) => lang === 'yaml')
    .map(({ value }) => parse(value));

  /** An environment in which `memoscope` is on PATH, and stays inside the scratch layout. */
  function installedIn({ place }) {
    place.write(
      'bin/memoscope',
      `#!/bin/sh\nexec "${process.execPath}" "${CLI}" --managed-dir "${place.managedDir}" "$@"\n`,
    );
    fs.chmodSync(place.at('bin/memoscope'), 0o755);
    return { ...place.env, PATH: `${place.at('bin')}:${process.env.PATH}` };
  }

  test.each([
    ['passes a change that brings nothing', () => changeIn({ 'CLAUDE.md': `password: ${VALUE}\n` }), 0, 'no findings'],
    ['fails one that does', faulty, 1, 'scope-lost'],
  ])('the workflow %s', (_, make, status, says) => {
    const repository = make();
    repository.commit();
    repository.place.git('.', ['clone', '-q', 'app', 'ci']);
    const { run } = Object.values(workflow.jobs)[0].steps.at(-1);
    const env = {
      ...installedIn(repository),
      GITHUB_BASE_REF: 'main',
      GITHUB_STEP_SUMMARY: repository.at('summary.md'),
    };
    const step = spawnSync('bash', ['-e', '-c', run], { cwd: repository.at('ci'), env, encoding: 'utf8' });
    expect(step).toMatchObject({ status, stdout: expect.stringContaining(says) });
    expect(repository.read('summary.md')).toContain(says);
  });

  test('the pre-commit entry stops a commit that outdates an instruction, and lets its correction through', () => {
    const repository = changeIn({ 'CLAUDE.md': 'Start in `src/main.ts`.\n', 'src/main.ts': 'start();\n' });
    repository.write('app/.git/hooks/pre-commit', `#!/bin/sh\n${preCommit.repos[0].hooks[0].entry}\n`);
    fs.chmodSync(repository.at('app/.git/hooks/pre-commit'), 0o755);
    const commit = () => repository.place.git('app', ['commit', '-a', '-m', 'Rename'], installedIn(repository));
    repository.git('mv', 'src/main.ts', 'src/index.ts');
    expect(commit).toThrow(/outdated-reference/);
    repository.edit({ 'CLAUDE.md': 'Start in `src/index.ts`.\n' });
    expect(commit()).toContain('Rename');
  });

  test('it judges the index: in a first commit, beside a draft, and after `rm --cached`', () => {
    const place = scratch({ files: { 'app/CLAUDE.md': `password: ${VALUE}\n`, 'app/docs/a.md': 'A.\n' } });
    const git = (...args) => place.git('app', args, installedIn({ place }));
    git('init', '-q');
    place.write('app/.git/hooks/pre-commit', `#!/bin/sh\n${preCommit.repos[0].hooks[0].entry}\n`);
    fs.chmodSync(place.at('app/.git/hooks/pre-commit'), 0o755);
    git('add', '.');
    place.write('app/CLAUDE.md', '@docs/a.md\n');
    expect(() => git('commit', '-m', 'First')).toThrow(/secret/);
    place.write('app/.claude/rules/draft.md', `password: ${VALUE}\n`);
    expect(git('commit', '-a', '-m', 'First')).toContain('First');
    git('rm', '--cached', 'docs/a.md');
    expect(() => git('commit', '-m', 'Second')).toThrow(/import-not-loaded/);
  });
});
