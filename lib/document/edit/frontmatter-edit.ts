import { isMap, isNode, parseDocument, stringify } from 'yaml';
import { readFrontmatter } from '../frontmatter';
import type { NoteFields } from '../note';
import { appendBlock, eolOf, linesOf, spliceLines } from './text-edits';

// Frontmatter is edited line by line, never written anew, so that other keys, comments and loose YAML stay as they are.

export type FieldValue = string | readonly string[] | undefined;
export type EditableFields = Pick<NoteFields, 'name' | 'description' | 'type'>;

/** A value on one line. Claude Code ends the frontmatter at any `---`, so that is escaped. */
function scalar(value: string): string {
  const isPlain = !/---|[\n\r]/.test(value) && stringify(value, { lineWidth: 0 }) === `${value}\n`;
  return isPlain && !/^["']/.test(value) ? value : JSON.stringify(value).replaceAll('---', '-\\u002d-');
}

const indentOf = (line = ''): string => /^[ \t]*/.exec(line)?.[0] ?? '';
const isContent = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** The `[first, end)` lines of the last entry for `key` among the keys at `indent`. */
function entryOf(lines: readonly string[], key: string, indent: string): [number, number] | undefined {
  const spellings = [key, `"${key}"`, `'${key}'`].map((name) => indent + name);
  const first = lines.findLastIndex((line) => spellings.includes(line.split(':', 1)[0]?.trimEnd() ?? ''));
  if (first < 0) return undefined;
  let end = first + 1;
  for (const [at, line] of lines.entries()) {
    if (at <= first || !isContent(line)) continue;
    if (indentOf(line).length <= indent.length && !line.startsWith(`${indent}- `)) break;
    end = at + 1;
  }
  return [first, end];
}

/** The comment after a value, with the space before it. */
function commentOf(entry: readonly string[], key: string): string {
  const source = entry.join('\n').trimStart();
  const document = parseDocument(source, { logLevel: 'silent' });
  const node = document.errors.length === 0 && document.get(key, true);
  if (!isNode(node) || !node.range) return '';
  const header = /^[^:]*:[ \t]*(?:[|>][+-]?\d?)?([ \t]+#.*)/.exec(source)?.[1];
  return header ?? /^[ \t]+#.*/.exec(source.slice(node.range[1]))?.[0] ?? '';
}

function withField(lines: string[], path: readonly string[], value: FieldValue, keepComment: boolean): string[] {
  const [key = '', ...deeper] = path;
  const indent = indentOf(lines.find(isContent));
  const found = entryOf(lines, key, indent);
  if (!found && value === undefined) return lines;
  const next = lines.findLastIndex((line) => line.trim() !== '') + 1;
  const [first, end] = found ?? [next, next];
  const entry = lines.slice(first, end);
  const put = (written: string[]): string[] => lines.toSpliced(first, end - first, ...written);

  if (deeper.length > 0) {
    const [head = `${indent}${key}:`, ...children] = entry;
    if (/^[^:]*:\s*[^\s#]/.test(head)) {
      const document = parseDocument(entry.join('\n'), { logLevel: 'silent' });
      if (document.errors.length > 0 || !isMap(document.get(key, true))) return lines;
      if (value === undefined) document.deleteIn(path);
      else document.setIn(path, value);
      return put(linesOf(document.toString({ lineWidth: 0 })));
    }
    const edited = withField(children, deeper, value, keepComment);
    return put([head, ...(children.length > 0 ? edited : edited.map((line) => `${indent}  ${line}`))]);
  }
  if (value === undefined) return put([]);
  const comment = keepComment ? commentOf(entry, key) : '';
  if (typeof value === 'string') return put([`${indent}${key}: ${scalar(value)}${comment}`]);
  return put([`${indent}${key}:${comment}`, ...value.map((item) => `${indent}  - ${scalar(item)}`)]);
}

/**
 * Sets one key, such as `['metadata', 'type']`, or removes it. A file with no frontmatter gets one. A comment after
 * the value stays, unless `keepComment` is off because it was meant as part of the value.
 */
export function setField(text: string, path: readonly string[], value: FieldValue, keepComment = true): string {
  const frontmatter = readFrontmatter(text);
  if (!frontmatter) {
    if (value === undefined) return text;
    return spliceLines(text, 1, 0, ['---', ...withField([], path, value, false), '---', ...(text.trim() ? [''] : [])]);
  }
  const before = linesOf(frontmatter.raw);
  // In loose YAML, Claude Code reads what follows a top-level value as part of it.
  const after = withField(before, path, value, keepComment && (frontmatter.syntax !== 'loose' || path.length > 1));
  if (frontmatter.raw !== '' && !frontmatter.raw.endsWith('\n')) {
    const start = text.indexOf('\n') + 1;
    return text.slice(0, start) + after.join(eolOf(text)) + text.slice(start + frontmatter.raw.length);
  }
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  let tail = 0;
  while (tail < Math.min(before.length, after.length) - same && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return spliceLines(text, 2 + same, before.length - same - tail, after.slice(same, after.length - tail));
}

/** Sets the fields that are named; undefined removes one. `type` is changed where it stands, or put in `metadata`. */
export function setNoteFields(text: string, fields: EditableFields): string {
  let result = text;
  for (const key of ['name', 'description'] as const) if (key in fields) result = setField(result, [key], fields[key]);
  if (!('type' in fields)) return result;
  const { type, metadata } = readFrontmatter(result)?.data ?? {};
  const isNested = typeof metadata === 'object' && metadata !== null && 'type' in metadata;
  const isFlat = type !== undefined || typeof metadata === 'string';
  if (isFlat) result = setField(result, ['type'], fields.type);
  return isNested || !isFlat ? setField(result, ['metadata', 'type'], fields.type) : result;
}

/** A new note, in the form that Claude writes. */
export function noteText(fields: EditableFields, body: string): string {
  const head = setNoteFields('', fields);
  return body.trim() ? appendBlock(head, body) : head;
}
