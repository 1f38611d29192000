import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { biomeLayers, LIB, SHARED } from '../scripts/layers.mjs';
import { scratch } from './support/scratch';

test('every folder has its place in the order, and Biome has been told', () => {
  expect(fs.readdirSync('lib').sort()).toEqual(LIB.toSorted());
  expect(fs.readdirSync('components/shared').sort()).toEqual(SHARED.toSorted());
  expect(JSON.parse(fs.readFileSync('biome.layers.json', 'utf8')), 'Run node scripts/layers.mjs').toEqual(biomeLayers);
});

test('Biome refuses each import that goes the wrong way, and no other', () => {
  const wrong = {
    'lib/loader/a.ts': '../workspace/workspace',
    'lib/document/edit/b.ts': '../../audit',
    'lib/audit/rules/c.ts': 'node:fs',
    'lib/ask/d.ts': 'node:child_process',
    'components/home/e.ts': '@/components/audit/audit-page',
    'components/shared/diff/f.ts': '@/components/shared/plans/plan-dialog',
    'components/client/g.ts': '../ui/toast',
  };
  const right = {
    'lib/audit/rules/h.ts': '../../document/claims/due-dates',
    'components/home/i.ts': '@/components/shared/plans/plan-dialog',
  };
  const sources = Object.entries({ ...wrong, ...right }).map(([file, from]) => [
    file,
    `import type { A } from '${from}';\nexport type B = A;\n`,
  ]);
  const { root } = scratch({ files: { ...Object.fromEntries(sources), 'biome.json': JSON.stringify(biomeLayers) } });
  const { stdout } = spawnSync(path.resolve('node_modules/.bin/biome'), ['lint', '--reporter=github', '.'], {
    cwd: root,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) =>
    path.relative(root, path.resolve(root, file)),
  );
  expect(refused.sort()).toEqual(Object.keys(wrong).sort());
});

test.each(['lib', 'components'])('no file of %s imports itself by way of others, not even for a type', (folder) => {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => path.join(folder, name));
  const importsOf = (file) =>
    [...fs.readFileSync(file, 'utf8').matchAll(/(?:from |import\()'((?:\.|@\/)[^']*)'/g)]
      .map(([, written]) => (written[0] === '@' ? path.join(written.slice(2)) : path.join(path.dirname(file), written)))
      .flatMap(
        (name) => [`${name}.ts`, `${name}.tsx`, path.join(name, 'index.ts')].find((each) => files.includes(each)) ?? [],
      );
  const [seen, cycles] = [new Set(), []];
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  };
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
