import path from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '@/e2e/support/audit';
import { linked, memory } from '@/e2e/support/memory';
import { editing } from '@/e2e/support/plans';
import { diskOf } from '../../e2e/support/disk';
import { MAX_FRONTMATTER_LENGTH, MAX_YAML_NESTING, readFrontmatter } from '../document/frontmatter';
import { MAX_FILE_BYTES } from '../system/disk/volume';
import { listMemoryFiles, MAX_FILES_IN_FOLDER } from './memory-files';
import { MAX_PATTERNS, scopePatterns } from './rule-scope';

const front = (yaml) => `---\n${yaml}\n---\nBody.\n`;
const nested = (depth) => `a: ${'['.repeat(depth)}${']'.repeat(depth)}`;

test('a save past the file size is refused, and the file stays', async () => {
  const app = editing({ files: { 'app/CLAUDE.md': 'small' } });
  const { hash } = await app.source('app/CLAUDE.md');
  const text = '한'.repeat(MAX_FILE_BYTES / 3 + 1);
  const { status, body } = await app.send({ kind: 'save', path: app.at('app/CLAUDE.md'), base: hash, text });
  expect([status, body.error, app.read('app/CLAUDE.md')]).toEqual([413, expect.stringContaining('4 MiB'), 'small']);
});

test('a folder is listed up to its limit, and says that there is more', () => {
  const files = Array.from({ length: MAX_FILES_IN_FOLDER + 1 }, (_, at) => [`/m/${at}.md`, '']);
  const { names, overflow } = listMemoryFiles(diskOf(path.posix, Object.fromEntries(files)), '/m');
  expect([names.length, overflow]).toEqual([MAX_FILES_IN_FOLDER, true]);
});

test('frontmatter is read up to its limits', () => {
  const texts = [
    nested(MAX_YAML_NESTING),
    nested(MAX_YAML_NESTING + 1),
    `a: ${'b'.repeat(MAX_FRONTMATTER_LENGTH)}`,
    '- '.repeat(9000),
  ];
  expect(texts.map((yaml) => readFrontmatter(front(yaml)).syntax)).toEqual([
    'valid',
    'too-complex',
    'too-complex',
    'too-complex',
  ]);
});

test('frontmatter past the limits is named as such, with no automatic repair', async () => {
  const { findings } = await audit('weak-frontmatter', {
    ...linked({ a: '' }),
    ...memory({ 'a.md': front(nested(5000)) }),
  });
  expect(findings).toMatchObject([
    { message: expect.stringContaining(`${MAX_YAML_NESTING} levels`), offers: ['edit'] },
  ]);
});

test('aliases that multiply are not expanded', () => {
  const levels = Array.from({ length: 30 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}, *k${at}]`);
  expect(JSON.stringify(readFrontmatter(front(['k0: &k0 x', ...levels].join('\n'))).data).length).toBeLessThan(2000);
});

test('braces that would give too many patterns stay as they are', () => {
  const expanded = (times) =>
    scopePatterns(readFrontmatter(front(`paths: "${'{0,1,2,3,4,5,6,7,8,9}'.repeat(times)}"`)));
  expect([expanded(3).length, expanded(40).length]).toEqual([MAX_PATTERNS, 1]);
});
