import { escapeRegExp } from '../base/escape';

export const MAX_FORBIDDEN_PATTERNS = 100;
export const MAX_PATTERN_LENGTH = 500;
export const MAX_SHELF_LIFE = 36_500;

export interface Pattern {
  pattern: string;
  regex: boolean;
  ignoreCase: boolean;
}

/** A forbidden pattern as an expression for composed text, or what is wrong with it. It runs in a browser too. */
export function compilePattern({ pattern, regex, ignoreCase }: Pattern): RegExp | string {
  const source = (regex ? pattern : escapeRegExp(pattern)).normalize('NFC');
  // Unicode mode refuses harmless escapes such as `\-`, so it is kept for the patterns that need it.
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source);
  try {
    return new RegExp(source, `gm${ignoreCase ? 'i' : ''}${unicode ? 'u' : ''}`);
  } catch (error) {
    return (error as Error).message;
  }
}
