import { scopeMatcher } from '../../loader/rule-scope';

const WILDCARD = /[*?[\]\\]/;

/** The plain start and end that every path has which a pattern matches as a file. Patterns ignore case. */
function endsOf(pattern: string): { head: string; tail: string } {
  const parts = pattern.trim().toLowerCase().split(WILDCARD);
  const isAnchored = /\/./.test(pattern);
  return {
    head: isAnchored ? (parts[0] ?? '').replace(/^\/|\/$/g, '') : '',
    tail: parts.at(-1)?.split('/').at(-1) ?? '',
  };
}

/** No real file has this name, so only a pattern for a whole folder matches it. */
export const ANY_FILE = '\u2400';

/** Tests paths against a rule's scope. Most paths of a large tree are ruled out by their ends, without the matcher. */
export function scopeTest(patterns: readonly string[]) {
  const matches = scopeMatcher(patterns);
  const ends = patterns.filter((pattern) => !pattern.startsWith('!')).map(endsOf);
  const hasExceptions = ends.length < patterns.length;
  /** `prefix` is the folder relative to the scope's base, with a slash at its end, or empty. */
  return (prefix: string): ((name: string) => boolean) | undefined => {
    const lower = prefix.toLowerCase();
    const possible = ends.filter(({ head }) => lower.startsWith(head) || head.startsWith(lower));
    if (possible.length === 0) return undefined;
    const coversFolder = matches(prefix + ANY_FILE);
    if (coversFolder) return (name) => !hasExceptions || matches(prefix + name);
    return (name) => {
      const end = name.toLowerCase();
      return possible.some(({ tail }) => end.endsWith(tail)) && matches(prefix + name);
    };
  };
}
