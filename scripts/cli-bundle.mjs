import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { fingerprint, root } from './stamps.mjs';

/**
 * Stands in for `import.meta.glob`, which esbuild lacks: it imports every lexicon that the folder holds.
 * @type {import('esbuild').Plugin}
 */
const lexicons = {
  name: 'lexicons',
  setup(build) {
    build.onLoad({ filter: /document[\\/]lexicon[\\/]files\.ts$/ }, () => {
      const folder = path.join(root, 'lib/document/languages');
      const names = fs
        .readdirSync(folder)
        .filter((name) => /(?<!\.test)\.ts$/.test(name))
        .sort();
      const imports = names.map((name, at) => `import lexicon${at} from './${name}';`).join('');
      const contents = `${imports} export const LEXICONS = [${names.map((_, at) => `lexicon${at}`)}];`;
      return { contents, resolveDir: folder, watchDirs: [folder] };
    });
  },
};

/**
 * How esbuild bundles the commands, with all of `lib` in it. A module behind `import()` runs only when it is asked for.
 * @param {string} outdir
 * @param {'production' | 'development'} mode
 * @returns {import('esbuild').BuildOptions}
 */
export function cliBundle(outdir, mode) {
  return {
    absWorkingDir: root,
    entryPoints: { main: 'lib/cli/main.ts' },
    outdir,
    bundle: true,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    platform: 'node',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    minifySyntax: mode === 'production',
    minifyWhitespace: mode === 'production',
    sourcemap: mode === 'development',
    legalComments: 'none',
    define: {
      'process.env.NODE_ENV': JSON.stringify(mode),
      // A watching build would keep its first id, so in development each process has its own.
      ...(mode === 'production' && {
        'process.env.MEMOSCOPE_BUILD': JSON.stringify(fingerprint(['lib', 'package-lock.json'])),
      }),
      'import.meta.dirname': '__dirname',
      // Packages give this to `createRequire`, which also takes a path.
      'import.meta.url': '__filename',
    },
    plugins: [lexicons],
    logLevel: 'warning',
  };
}

/**
 * What the entry leaves to files of their own: the parts of the hooks that need the loader or the lexicons.
 * Merely parsing the loader takes half as long as Node's own start.
 * @type {import('esbuild').Plugin}
 */
const apart = {
  name: 'apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/(map-memory|start|guard)$/ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path, namespace: 'apart' } : undefined,
    );
    build.onResolve({ filter: /\.js$/, namespace: 'apart' }, () => ({ external: true }));
    build.onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({
      contents: `module.exports = require('./hook-${path.slice(2)}.js')`,
    }));
  },
};

/**
 * The entry, `cli.js`, with the hooks in it. Claude Code waits for them at every step, and CommonJS starts sooner than
 * a module does. So this also marks `outdir` as CommonJS.
 * @param {string} outdir
 * @param {'production' | 'development'} mode
 */
export async function buildEntry(outdir, mode) {
  await build({
    ...cliBundle(outdir, mode),
    entryPoints: {
      cli: 'lib/cli/entry.ts',
      starter: 'lib/cli/starter.ts',
      'hook-map-memory': 'lib/hooks/map-memory.ts',
      'hook-start': 'lib/hooks/start.ts',
      'hook-guard': 'lib/hooks/guard.ts',
    },
    minifyIdentifiers: mode === 'production',
    define: {},
    banner: { js: '#!/usr/bin/env node' },
    plugins: [apart, lexicons],
  });
  fs.writeFileSync(`${outdir}/package.json`, '{ "type": "commonjs" }\n');
  fs.chmodSync(`${outdir}/cli.js`, 0o755);
}
