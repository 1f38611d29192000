import { stringify } from 'yaml';
import { type Field, fieldAt, frontmatterFields, type WrittenText } from '../fields';
import { readFrontmatter } from '../frontmatter';
import { hasOnlyCarriageReturns, withLineFeeds } from '../lines';
import type { NoteFields } from '../note';
import { appendBlock, applyEdits, eolOf, spliceLines, type TextEdit } from './text-edits';

// Frontmatter is edited by position, never written anew, so that other keys, comments and loose YAML stay as they are.

type FieldValue = string | readonly string[] | undefined;
export type EditableFields = Pick<NoteFields, 'name' | 'description' | 'type'>;

/** Claude Code ends the frontmatter at any `---`, so that is escaped. */
const quoted = (value: string): string => JSON.stringify(value).replaceAll('---', '-\\u002d-');

/** A value on one line, in quotes where it needs them. */
function scalar(value: string): string {
  const isPlain = !/---|[\n\r]|^["']/.test(value) && stringify(value, { lineWidth: 0 }) === `${value}\n`;
  return isPlain ? value : quoted(value);
}

/** Writes `value` in place of one string of a field. */
export const textEdit = ({ start, end, style }: WrittenText, value: string): TextEdit => ({
  start,
  end,
  text: style === 'plain' ? scalar(value) : quoted(value),
});

/** What follows a key's colon: the `deeper` keys and the value. Without `newline`, it stands within braces. */
function written(deeper: readonly string[], value: NonNullable<FieldValue>, newline?: string): string {
  const [key, ...rest] = deeper;
  const inner = newline && `${newline}  `;
  if (key !== undefined)
    return inner ? `${inner}${key}:${written(rest, value, inner)}` : ` {${key}:${written(rest, value)}}`;
  if (typeof value === 'string') return ` ${inner || !/[,[\]{}]/.test(value) ? scalar(value) : quoted(value)}`;
  return inner ? value.map((item) => `${inner}- ${scalar(item)}`).join('') : ` [${value.map(quoted).join(', ')}]`;
}

const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;

function removal(text: string, { start, end, inBraces }: Field, limit: number): TextEdit {
  const rest = text.slice(end, limit);
  if (inBraces) return { start, end: end + (/^\s*,\s*/.exec(rest)?.[0].length ?? 0), text: '' };
  return { start: lineStart(text, start), end: end + (rest.indexOf('\n') + 1 || rest.length), text: '' };
}

/** The edit that sets `path` among `fields`, which end before the offset `limit`. */
function editOf(text: string, fields: Field[], path: readonly string[], value: FieldValue, limit: number): TextEdit[] {
  const [key = '', ...deeper] = path;
  const field = fieldAt(fields, key);
  if (field && deeper.length > 0 && field.fields.length > 0) return editOf(text, field.fields, deeper, value, limit);
  if (value === undefined) return field && deeper.length === 0 ? [removal(text, field, limit)] : [];
  const sibling = field ?? fields.at(-1);
  const indent = sibling ? text.slice(lineStart(text, sibling.start), sibling.start) : '';
  const newline = sibling?.inBraces ? undefined : eolOf(text) + indent;
  const after = written(deeper, value, newline);
  if (field) return [{ start: field.afterColon, end: field.end, text: after }];
  if (!sibling) return [{ start: limit, end: limit, text: `${key}:${after}${newline}` }];
  const end = sibling.end + (newline ? (/^[^\r\n]*/.exec(text.slice(sibling.end, limit))?.[0].length ?? 0) : 0);
  return [{ start: end, end, text: `${newline ?? ', '}${key}:${after}` }];
}

/** Applies edits to a frontmatter. Where they make loose YAML valid, a ` #` in another value must not cut it short. */
export function editFrontmatter(text: string, edits: readonly TextEdit[]): string {
  const result = applyEdits(text, edits);
  if (readFrontmatter(text)?.syntax !== 'loose' || readFrontmatter(result)?.syntax !== 'valid') return result;
  const quotings = frontmatterFields(text).flatMap(({ texts: [only] }) =>
    only?.style === 'plain' && /\s#/.test(only.value) ? textEdit(only, only.value) : [],
  );
  return applyEdits(text, [...edits, ...quotings]);
}

/** Sets one key, such as `['metadata', 'type']`, or removes it. A file with no frontmatter gets one. */
export function setField(text: string, path: readonly string[], value: FieldValue): string {
  const frontmatter = readFrontmatter(text);
  if (!frontmatter) {
    if (value === undefined) return text;
    // Claude Code finds no frontmatter among lines that end in a carriage return alone.
    if (hasOnlyCarriageReturns(text)) return setField(withLineFeeds(text), path, value);
    const [key, ...deeper] = path;
    const lines = `${key}:${written(deeper, value, '\n')}`.split('\n');
    return spliceLines(text, 1, 0, ['---', ...lines, '---', ...(text.trim() ? [''] : [])]);
  }
  const limit = frontmatter.start + frontmatter.raw.length;
  return editFrontmatter(text, editOf(text, frontmatterFields(text), path, value, limit));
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
