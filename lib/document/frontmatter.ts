import { type Document, parseDocument } from 'yaml';
import { isRecord } from '../base/is-record';
import { readPlainYaml } from './plain-yaml';

/** The YAML parser can take 500 bytes for a character, and recurses for each level. Past these limits it is not run. */
export const MAX_FRONTMATTER_LENGTH = 64 * 1024;
export const MAX_YAML_NESTING = 64;

export interface Frontmatter {
  /** The text between the two `---`. */
  raw: string;
  /** Offset in the file where `raw` starts. */
  start: number;
  /** Offset in the file where the body starts. */
  end: number;
  data: Record<string, unknown>;
  /** `loose` parsed only after quoting its values, as Claude Code does on a second try. */
  syntax: 'valid' | 'loose' | 'invalid' | 'too-complex';
}

const DEEP_LINE = new RegExp(`^[ \\t?-]{${MAX_YAML_NESTING * 4}}`, 'm');

export function isTooComplex(raw: string): boolean {
  if (raw.length > MAX_FRONTMATTER_LENGTH || DEEP_LINE.test(raw)) return true;
  let depth = 0;
  for (const [bracket] of raw.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > MAX_YAML_NESTING) return true;
  }
  return false;
}

/** Strict YAML with the place of each node, or undefined for text that is none. */
export function parseYaml(source: string): { root: Document['contents']; value: unknown } | undefined {
  try {
    const document = parseDocument(source, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
    // A value such as `*.ts` is an alias of nothing, which only `toJS` finds out.
    return document.errors.length > 0 ? undefined : { root: document.contents, value: document.toJS() };
  } catch {
    return undefined;
  }
}

function readYaml(source: string): Record<string, unknown> | undefined {
  const plain = readPlainYaml(source);
  if (plain) return plain;
  const parsed = parseYaml(source);
  return parsed && (isRecord(parsed.value) ? parsed.value : {});
}

function loosened(raw: string): string {
  return raw
    .replace(/^([\w-]+):[ \t]+(\S.*)$/gm, (line, key: string, rest: string) => {
      const value = rest.trimEnd();
      return /^(".*"|'.*'|[|>][+-]?)$/.test(value) ? line : `${key}: ${JSON.stringify(value)}`;
    })
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

/** Finds the leading `---` block as Claude Code does: it ends at the next `---`, even inside a value. */
export function readFrontmatter(text: string): Frontmatter | undefined {
  const opening = /^\uFEFF?---[^\S\n]*\n/.exec(text);
  if (!opening) return undefined;
  const start = opening[0].length;
  const close = text.indexOf('---', start);
  if (close < 0) return undefined;
  const raw = text.slice(start, close);
  const end = text.length - text.slice(close + 3).trimStart().length;

  if (isTooComplex(raw)) return { raw, start, end, data: {}, syntax: 'too-complex' };
  const strict = readYaml(raw);
  if (strict) return { raw, start, end, data: strict, syntax: 'valid' };
  const loose = readYaml(loosened(raw));
  return { raw, start, end, data: loose ?? {}, syntax: loose ? 'loose' : 'invalid' };
}
