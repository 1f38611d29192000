import ignore from 'ignore';
import type { Frontmatter } from '../document/frontmatter';
import type { Disk } from '../system/disk/disk';

/** Claude Code expands a rule's braces to at most this many patterns. */
export const MAX_PATTERNS = 1000;

/** Commas within braces do not count. */
export function splitOnCommas(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(/[{},]/g)) {
    if (mark !== ',') depth += mark === '{' ? 1 : -1;
    else if (depth === 0) {
      parts.push(text.slice(from, index));
      from = index + 1;
    }
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** Expands on commas only, unlike a shell. A pattern that would pass `budget` stays as it is. */
function expandBraces(pattern: string, budget: number): string[] {
  let done = [''];
  let from = 0;
  for (const { 0: whole, 1: choices = '', index } of pattern.matchAll(/\{([^{}]+)\}/g)) {
    const between = pattern.slice(from, index);
    const options = choices.split(',');
    if (done.length * options.length > budget) return [pattern];
    done = done.flatMap((start) => options.map((option) => start + between + option.trim()));
    from = index + whole.length;
  }
  return done.map((start) => start + pattern.slice(from));
}

/** A rule's `paths` as its author wrote them. */
export const writtenPatterns = (frontmatter: Frontmatter | undefined): string[] =>
  [frontmatter?.data.paths].flat(8).flatMap((value) => (typeof value === 'string' ? splitOnCommas(value) : []));

/** Paths are matched without `.` and `..` in them, and a negation or a comment selects nothing. */
export const canMatch = (pattern: string): boolean => !/^[!#]|(?:^|\/)\.\.?(?:\/|$)/.test(pattern);

/** The patterns that scope a rule, or undefined if it loads every time. */
export function scopePatterns(frontmatter: Frontmatter | undefined): string[] | undefined {
  const patterns: string[] = [];
  for (const part of writtenPatterns(frontmatter))
    patterns.push(...expandBraces(part, Math.max(1, MAX_PATTERNS - patterns.length)));
  const trimmed = patterns.map((pattern) => pattern.replace(/\/\*\*$/, '')).filter(Boolean);
  return trimmed.every((pattern) => pattern === '**') ? undefined : trimmed;
}

/** A test for paths relative to the scope's base, written with forward slashes. Patterns act as in `.gitignore`. */
export function scopeMatcher(patterns: readonly string[]): (relative: string) => boolean {
  const matcher = ignore({ allowRelativePaths: true }).add([...patterns]);
  return (relative) => {
    try {
      return relative !== '' && matcher.ignores(relative);
    } catch {
      return false;
    }
  };
}

export function inScope(disk: Disk, scope: { patterns: readonly string[]; base: string }, file: string): boolean {
  return disk.contains(scope.base, file) && scopeMatcher(scope.patterns)(disk.relative(scope.base, file));
}
