import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { JOBS_A_THREAD } from '../../lib/audit/batch';
import { AUDIT_CACHE } from '../../lib/audit/kept';
import { runCli } from '../support/cli';
import { MEMORY } from '../support/layout';
import { bytesIn, linked, OVERGROWN } from '../support/memory';
import { open, scratch } from '../support/scratch';

const SECRET = 'Xk2pq9Lm77';

test('audit exits by level, and masks secrets as resolve does', async () => {
  const place = scratch({ files: { 'app/CLAUDE.md': `password: ${SECRET}\n` } });
  const [text, json, resolved] = await Promise.all(
    [['audit'], ['audit', '--json'], ['resolve', '--json']].map((args) => runCli(place, args)),
  );
  expect([text.code, json.code, resolved.code]).toEqual([1, 1, 0]);
  expect([text, json, resolved].map(({ stdout }) => stdout.includes(SECRET))).toEqual([false, false, false]);
  place.write('app/CLAUDE.md', 'We will launch on 2020-01-01.\n');
  expect([
    (await runCli(place, ['audit'])).code,
    (await runCli(place, ['audit', '--fail-on', 'warning'])).code,
  ]).toEqual([0, 1]);
  expect((await runCli(place, ['audit', '--brief'])).stdout).toBe('');
});

test.each([
  [['audit', '--fail-on', 'nonsense']],
  [['repair', 'no-such-rule']],
  [['repair', 'expired-plan', '--yes']],
  [['restore', 'none']],
  [['undo']],
  [['resolve', '--cwd', '/no/such/folder']],
  [['inventory', '--csv', '--json']],
])('%j exits 2 with a message', async (args) => {
  const { code, stdout, stderr } = await runCli(
    scratch({ files: { 'app/CLAUDE.md': 'We will launch on 2020-01-01.\n' } }),
    args,
  );
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^(?:memoscope|error): \S/);
});

test('snapshot, diff, restore and undo', async () => {
  const place = scratch({ files: linked({ a: '처음 내용' }) });
  const { id } = JSON.parse((await runCli(place, ['snapshot', '--json'])).stdout);
  const before = bytesIn(place);
  fs.rmSync(place.at(`${MEMORY}/a.md`));
  const after = bytesIn(place);
  expect((await runCli(place, ['diff'])).stdout).toContain('-처음 내용');
  await runCli(place, ['restore', id]);
  expect(bytesIn(place)).toEqual(after);
  expect((await runCli(place, ['restore', id, '--yes', '--read-only'])).code).toBe(2);
  await runCli(place, ['restore', id, '--yes']);
  expect(bytesIn(place)).toEqual(before);
  await runCli(place, ['undo', '--yes']);
  expect(bytesIn(place)).toEqual(after);
});

test('the terminal’s language is used, and CSV goes to standard output', async () => {
  const { stdout } = await runCli(scratch({ files: { 'app/CLAUDE.md': 'x' } }), ['inventory', '--csv'], {
    LANG: 'ko_KR.UTF-8',
  });
  expect(stdout).toMatch(/^\uFEFFpath,[\s\S]*로드됩니다/);
});

test('undo leaves another project’s change alone', async () => {
  const place = scratch({ files: { ...OVERGROWN, 'other/a.txt': '' } });
  await runCli(place, ['repair', 'index-over-limit', '--yes']);
  const { code, stderr } = await runCli({ ...place, cwd: place.at('other') }, ['undo', '--yes']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('nothing to undo')]);
});

test('lines that end in CR alone are named as the cause', async () => {
  const place = scratch({ files: { 'app/.claude/rules/a.md': '---\rpaths: src/**\r---\rText.\r' } });
  expect((await runCli(place, ['resolve'])).stdout).toMatch(/Loaded.*a\.md[\s\S]*CR alone/);
});

test('audit --all gives the same from several threads, from its cache and from a dashboard', async () => {
  const names = Array.from({ length: 2 * JOBS_A_THREAD + 1 }, (_, at) => `app${at}`);
  const app = open({
    files: {
      'home/.claude.json': { json: { projects: Object.fromEntries(names.map((name) => [`{root}/${name}`, {}])) } },
      ...Object.fromEntries(names.map((name) => [`${name}/CLAUDE.md`, `Run \`src/${name}.ts\` for 고객 ${name}.\n`])),
    },
  });
  await app.post('audit/configure', { forbidden: [{ pattern: '고객' }] });
  const idsOf = ({ findings }) => findings.map(({ id }) => id);
  const expected = idsOf((await app.get('audit')).body);
  expect(expected).toHaveLength(3 * names.length);
  // Files as fresh as these would not be cached at all.
  await setTimeout(2100);
  for (const run of ['first', 'later']) {
    expect(idsOf(JSON.parse((await runCli(app, ['audit', '--all', '--json'])).stdout)), run).toEqual(expected);
    expect(fs.readdirSync(path.join(app.dataDir, AUDIT_CACHE)).length).toBeGreaterThanOrEqual(names.length);
  }
});
