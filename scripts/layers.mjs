// The order of the code's folders. Running this file writes it to `biome.layers.json`, with which Biome refuses an
// import that goes the wrong way. docs/architecture.md says what each layer is for.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './stamps.mjs';

/** A folder of `lib` imports only from those before it. */
export const LIB = [
  'i18n',
  'base',
  'system',
  'document',
  'analysis',
  'loader',
  'projects',
  'store',
  'workspace',
  'connection',
  'history',
  'transcripts',
  'evidence',
  'audit',
  'inventory',
  'plans',
  'edits',
  'tidy',
  'review',
  'inbox',
  'sync',
  'ask',
  'purge',
  'views',
  'demo',
  'http',
  'hooks',
  'cli',
];

/** The same for `components/shared`, which lies above `client` and `ui`, and below every feature. */
export const SHARED = [
  'markdown',
  'diff',
  'code',
  'project',
  'file',
  'plans',
  'history',
  'actions',
  'repairs',
  'findings',
  'check',
  'inbox',
];

/** These read only through a `Disk`, so that they also work on a preview of a plan. */
const WITHOUT_FILES = ['i18n', 'base', 'document', 'analysis', 'loader', 'inventory', 'edits', 'tidy', 'views'];

const NO_FILES = { group: ['node:fs', 'node:fs/*'], message: 'This folder reads through a Disk, and writes nothing.' };
const NO_PROGRAMS = { group: ['node:child_process'], message: 'Run programs through lib/system/programs.' };

/**
 * @param {string} folder
 * @param {string[]} later
 * @param {object[]} more
 */
function refusing(folder, later, more) {
  const order = { group: later, message: 'Imports go one way. See the layers in docs/architecture.md.' };
  const patterns = later.length > 0 ? [order, ...more] : more;
  return {
    includes: [`${folder}/**`, '!**/*.test.ts'],
    linter: { rules: { style: { noRestrictedImports: { level: 'error', options: { patterns } } } } },
  };
}

/**
 * @param {string} name
 * @param {string[]} more
 */
function libFolder(name, ...more) {
  const later = LIB.slice(LIB.indexOf(name) + 1).flatMap((each) => [`**/../${each}`, `**/../${each}/**`]);
  const noFiles = WITHOUT_FILES.includes(name) || more.length > 0;
  return refusing(
    ['lib', name, ...more].join('/'),
    [...later, '@/**'],
    [...(noFiles ? [NO_FILES] : []), ...(name === 'system' ? [] : [NO_PROGRAMS])],
  );
}

/**
 * @param {string} folder
 * @param {string[]} allowed
 */
function componentFolder(folder, allowed) {
  const exceptions = allowed.flatMap((each) => [`!@/components/${each}`, `!@/components/${each}/**`]);
  return refusing(folder, ['../**', '@/app/**', '@/components/**', ...exceptions], [NO_FILES, NO_PROGRAMS]);
}

/** Where two entries cover a file, the later one counts. */
export const biomeLayers = {
  overrides: [
    ...LIB.map((name) => libFolder(name)),
    libFolder('audit', 'rules'),
    componentFolder('components', ['client', 'ui', 'shared']),
    componentFolder('components/client', []),
    componentFolder('components/ui', ['client']),
    ...SHARED.map((name, at) =>
      componentFolder(`components/shared/${name}`, [
        'client',
        'ui',
        ...SHARED.slice(0, at).map((each) => `shared/${each}`),
      ]),
    ),
  ],
};

if (process.argv[1] === import.meta.filename) {
  const lines = biomeLayers.overrides.map((each) => `    ${JSON.stringify(each)}`).join(',\n');
  fs.writeFileSync(path.join(root, 'biome.layers.json'), `{\n  "overrides": [\n${lines}\n  ]\n}\n`);
}
