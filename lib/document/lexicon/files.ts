// Finds the files of `languages`. Vite and Turbopack know `glob`, and for esbuild `scripts/cli-bundle.mjs` stands in.
import type { Lexicon } from './lexicon';

function load(): Record<string, unknown> {
  try {
    return import.meta.glob(['../languages/*.ts', '!../languages/*.test.ts'], { eager: true });
  } catch {
    // Nothing has bundled this file, as under tsx.
    const require = process.getBuiltinModule('module').createRequire(import.meta.url);
    const names = process.getBuiltinModule('fs').readdirSync(`${import.meta.dirname}/../languages`);
    const paths = names.filter((name) => /(?<!\.test)\.ts$/.test(name)).map((name) => `../languages/${name}`);
    return Object.fromEntries(paths.sort().map((path) => [path, require(path)]));
  }
}

export const LEXICONS = Object.values(load()).map((file) => (file as { default: Lexicon }).default);
