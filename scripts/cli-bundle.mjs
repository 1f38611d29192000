import { root } from './stamps.mjs';

/**
 * How esbuild bundles the CLI, with all of `lib` in it.
 * @param {string} outdir
 * @param {'production' | 'development'} mode
 * @returns {import('esbuild').BuildOptions}
 */
export function cliBundle(outdir, mode) {
  return {
    absWorkingDir: root,
    entryPoints: [
      { in: 'lib/cli/entry.ts', out: 'cli' },
      { in: 'lib/audit/thread.ts', out: 'audit-thread' },
    ],
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    minifySyntax: mode === 'production',
    minifyWhitespace: mode === 'production',
    sourcemap: mode === 'development',
    legalComments: 'none',
    define: {
      'process.env.NODE_ENV': JSON.stringify(mode),
      __filename: 'import.meta.filename',
      __dirname: 'import.meta.dirname',
    },
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    logLevel: 'warning',
  };
}

/**
 * The hooks get a bundle of their own, since Claude Code waits for them at every step. One CommonJS file starts
 * sooner than many modules do, and a part of it that is imported late still runs only when it is needed.
 * @param {string} outdir
 * @param {'production' | 'development'} mode
 * @returns {import('esbuild').BuildOptions}
 */
export function hookBundle(outdir, mode) {
  return {
    ...cliBundle(outdir, mode),
    entryPoints: [{ in: 'lib/hooks/main.ts', out: 'hook' }],
    outExtension: { '.js': '.cjs' },
    splitting: false,
    format: 'cjs',
    minifyIdentifiers: mode === 'production',
    define: {},
    banner: {},
  };
}
