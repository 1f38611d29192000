const FIELD = /^( *)([A-Za-z][\w-]{0,100}):(?: +(\S.*))?$/;
const NOT_A_STRING = /^(?:true|false|null)$/i;
/** Starts with a letter, or is a date or an id, so that YAML cannot take it for a number. */
const PLAIN = /^(?:\p{L}|\d{4}-\d\d-|[\da-f]{8}-[\da-f]{4}-)/u;

const QUOTED_LIST = /^\["[^"\\]*"(?:, ?"[^"\\]*")*\]$/;

function stringOf(written: string): string | undefined {
  if (/^"[^"\\]*"$/.test(written)) return written.slice(1, -1);
  return PLAIN.test(written) && !NOT_A_STRING.test(written) && !/: | #|[: ]$/.test(written) ? written : undefined;
}

/**
 * Reads the shape that Claude gives its notes and rules: one-line strings or lists of quoted ones, at the top or
 * under one key. The YAML library takes ten times as long, which counts at 10,000 notes. Anything else gives
 * undefined, and is left to the library.
 */
export function readPlainYaml(source: string): Record<string, unknown> | undefined {
  if (/[^\n\P{Cc}]|[\uFEFF\u2028\u2029]/u.test(source)) return undefined;
  const data: Record<string, unknown> = {};
  let parent: { key: string; indent?: string; fields: Record<string, unknown> } | undefined;
  for (const line of source.split('\n')) {
    if (line === '') continue;
    const [, indent, key, written] = FIELD.exec(line) ?? [];
    if (key === undefined || NOT_A_STRING.test(key)) return undefined;
    if (written === undefined && !indent) {
      data[key] = null;
      parent = { key, fields: {} };
      continue;
    }
    const value = QUOTED_LIST.test(written ?? '') ? JSON.parse(written ?? '') : stringOf(written ?? '');
    if (value === undefined) return undefined;
    if (indent) {
      if (!parent || (parent.indent ?? indent) !== indent) return undefined;
      parent.indent = indent;
      parent.fields[key] = value;
      data[parent.key] = parent.fields;
    } else {
      data[key] = value;
      parent = undefined;
    }
  }
  return data;
}
