import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RULE_NAMES } from '@/lib/audit/rules';
import { runCli } from '../support/cli';
import { bytesIn } from '../support/memory';
import { scratch } from '../support/scratch';

const cases = ['cases.json', 'reported.json', 'secrets.json', 'references.json', 'wording.json', 'values.json'].flatMap(
  (name) => JSON.parse(fs.readFileSync(new URL(name, import.meta.url), 'utf8')),
);

test.each(cases)('$name', async (each) => {
  const place = scratch(each);
  const { stdout } = await runCli(place, ['audit', '--json', ...(each.all ? ['--all'] : [])]);
  const places = JSON.parse(stdout)
    .findings.filter(({ rule }) => rule === each.rule)
    .flatMap((finding) => [finding, ...finding.related]);
  expect(new Set(places.map((spot) => spot.path))).toEqual(new Set(each.flagged.map(place.at)));
});

test('one command repairs the buried rules without losing a line, and undo restores the bytes', async () => {
  const buried = cases.find(({ name }) => name === 'buried-rules-index');
  const place = scratch(buried);
  const index = place.at(buried.flagged[0]);
  const folder = path.dirname(index);
  const [before, original, notes] = [
    bytesIn(place),
    place.read(index),
    fs.readdirSync(folder).filter((name) => name !== 'MEMORY.md'),
  ];
  expect((await runCli(place, ['repair', 'index-over-limit'])).code).toBe(0);
  expect(bytesIn(place)).toEqual(before);

  expect((await runCli(place, ['repair', 'index-over-limit', '--yes'])).code).toBe(0);
  expect(place.read(index).trimEnd().split('\n').length).toBeLessThanOrEqual(90);
  expect(notes).toHaveLength(25);
  const { rows } = JSON.parse((await runCli(place, ['inventory', '--json'])).stdout);
  expect(rows.filter(({ name }) => notes.includes(name)).map(({ reach }) => reach)).toEqual(
    notes.map(() => 'before-cut'),
  );
  const kept = new Set(fs.readdirSync(folder).flatMap((name) => place.read(path.join(folder, name)).split('\n')));
  expect(original.split('\n').filter((line) => !kept.has(line))).toEqual([]);

  expect((await runCli(place, ['undo', '--yes'])).code).toBe(0);
  expect(bytesIn(place)).toEqual(before);
});

test('every rule has its file, its test and its entry in the docs', () => {
  const docs = fs.readFileSync('docs/audit.md', 'utf8');
  const files = fs.readdirSync('lib/audit/rules');
  expect(RULE_NAMES.filter((rule) => !docs.includes(`| \`${rule}\` `) || !files.includes(`${rule}.test.ts`))).toEqual(
    [],
  );
});

test('`audit --all` finds the same from the folder above the projects as from one of them', async () => {
  const files = {
    'home/.claude.json': { json: { projects: { '{root}/work/shop': {} } } },
    'work/shop/CLAUDE.md': 'See @docs/gone.md and `src/gone.ts`.\n',
    'work/stranger/CLAUDE.md': 'See @docs/lost.md\n',
  };
  const place = scratch({ files, cwd: 'work' });
  const from = async (cwd) =>
    JSON.parse((await runCli({ ...place, cwd: place.at(cwd) }, ['audit', '--all', '--json'])).stdout);
  const inside = await from('work/shop');
  expect(inside.counts.error).toBe(1);
  expect(await from('work')).toEqual(inside);
});
