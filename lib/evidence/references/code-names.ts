import { isAside, isBorrowed } from '../../base/file-roles';
import { declarationIn, declaresNothing, isOnlySpokenOf, MAX_LINE_LENGTH } from './declarations';
import { inSamePlaces, withSameShape } from './new-name';
import { MANIFEST } from './packages';
import { isBinary, type Vocabulary } from './vocabulary';
import { findWords } from './word-search';

/** Prose, logs, lock files and media keep dead names alive. */
const NO_CODE =
  /\.(?:mdx?|mdc|markdown|txt|rst|adoc|jsonl|ndjson|lock|svg|map|[ct]sv|log|patch|diff|snap|tsbuildinfo|png|jpe?g|gif|webp|ico|pdf|woff2?|[ot]tf|mp[34]|wav|zip|gz|wasm|dll|so)$|lock\.(?:json|yaml)$|(?:^|\/)(?:CHANGELOG|LICEN[CS]E$|node_modules\/)/i;

/** Functions, types, constants, keys, flags, routes, packages and the like, in any language. */
export const CODE_NAMES: Vocabulary = {
  id: 'code',
  reads: (path) => !NO_CODE.test(path) || (path.endsWith('.txt') && MANIFEST.test(path)),
  owns: (path) => !isBorrowed(path) && !declaresNothing(path),

  usedIn(bytes, names) {
    const used = new Set<string>();
    if (isBinary(bytes)) return used;
    findWords(bytes, names, (name, at) => {
      if (used.has(name)) return;
      const above = bytes.toString('latin1', Math.max(0, at - MAX_LINE_LENGTH), at);
      const after = bytes.toString('latin1', at + name.length, at + MAX_LINE_LENGTH).split('\n', 1)[0] ?? '';
      if (!isOnlySpokenOf(above, after)) used.add(name);
    });
    return used;
  },

  declares(text, name, path) {
    const found = declarationIn(text, name, path);
    // What a test or an example merely sets or uses is seldom the repository's own.
    return found?.firmness === 'declaration' || !isAside(path) ? found : undefined;
  },

  renamed(before, after, name, path) {
    const old = declarationIn(before, name, path);
    const alike = old?.firmness === 'declaration' ? withSameShape(before, after, name, old) : undefined;
    return alike ?? inSamePlaces(before, after, name);
  },
};

/** Other ways in which code that has a flag or a route may write it. */
export function spellingsOf(name: string): string[] {
  if (name.startsWith('/')) return [name.slice(name.lastIndexOf('/'))];
  if (!/^--\w+-/.test(name)) return [];
  const bare = name.replace(/^--(?:no-)?/, '');
  return [bare, bare.replaceAll('-', '_'), bare.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())];
}
