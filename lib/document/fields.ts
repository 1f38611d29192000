import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { isTooComplex, parseYaml, readFrontmatter } from './frontmatter';

// Where the keys and values of a frontmatter stand. What Claude Code makes of them is in `Frontmatter.data`.

/** One string in a frontmatter. Its offsets include its quotes. */
export interface WrittenText {
  start: number;
  end: number;
  value: string;
  /** `invalid` is text that YAML would only take in quotes. `bracketed` is a plain value within `[]` or `{}`. */
  style: 'plain' | 'bracketed' | 'quoted' | 'block' | 'invalid';
}

export interface Field {
  key: string;
  /** The offsets of its key, of the place after its colon, and of the end of its value before any comment. */
  start: number;
  afterColon: number;
  end: number;
  /** Its value, or the items of its list. */
  texts: WrittenText[];
  fields: Field[];
  inBraces: boolean;
}

const KEY = /^[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\p{L}\d_][\p{L}\d_.-]*))[ \t]*:/u;
const ITEM = /^([ \t]*-[ \t]+)(\S.*)/gm;
const MAX_DEPTH = 4;

/** `base` is the offset in the file of `source`, the text that was parsed. */
function textsOf(node: unknown, source: string, base: number, inBrackets: boolean): WrittenText[] {
  if (isSeq(node)) return node.items.flatMap((item) => textsOf(item, source, base, node.flow === true));
  if (!isScalar(node) || !node.range || node.value === null) return [];
  const [start, end] = node.range;
  const plain = inBrackets ? 'bracketed' : 'plain';
  const style = node.type === 'PLAIN' ? plain : node.type?.startsWith('BLOCK') ? 'block' : 'quoted';
  const { length } = source.slice(start, end).trimEnd();
  return [{ start: base + start, end: base + start + length, value: node.source ?? String(node.value), style }];
}

function fieldsOfMap(node: unknown, source: string, base: number): Field[] {
  if (!isMap(node)) return [];
  const inBraces = node.flow === true;
  return node.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !key.range || !isNode(value) || !value.range) return [];
    const afterColon = base + source.indexOf(':', key.range[1]) + 1;
    const [texts, fields] = [textsOf(value, source, base, inBraces), fieldsOfMap(value, source, base)];
    const isBlock = (isMap(value) || isSeq(value)) && !value.flow;
    const [from, to] = value.range;
    const own = from === to ? afterColon : base + from + source.slice(from, to).trimEnd().length;
    const isAllText = !isSeq(value) || value.items.every(isScalar);
    const end = (isBlock && isAllText && (fields.at(-1) ?? texts.at(-1))?.end) || own;
    return { key: String(key.value), start: base + key.range[0], afterColon, end, texts, fields, inBraces };
  });
}

function asTyped(words: string, start: number): WrittenText {
  const value = words.trim();
  const from = start + words.indexOf(value);
  return { start: from, end: from + value.length, value: value.replace(/\r?\n[ \t]*/g, ' '), style: 'invalid' };
}

function itemOf(words: string, start: number): WrittenText {
  const [valid] = textsOf(parseYaml(words)?.root, words, start, false);
  return valid ?? asTyped(words.split(/\s#/, 1)[0] ?? '', start);
}

/** A field that is not YAML, read as its writer meant it: keys below it, a list, or else all its words. */
function invalidField(source: string, base: number, depth: number): Field[] {
  const [head = '', ...keys] = KEY.exec(source) ?? [];
  const [rest, afterColon] = [source.slice(head.length), base + head.length];
  const isBelow = /^[ \t]*(?:#.*)?\r?\n/.test(rest);
  const items = isBelow ? [...rest.matchAll(ITEM)] : [];
  const fields = isBelow && items.length === 0 && depth < MAX_DEPTH ? readFields(rest, afterColon, depth + 1) : [];
  const texts = items.map(({ 1: dash = '', 2: words = '', index }) => itemOf(words, afterColon + index + dash.length));
  if (texts.length + fields.length === 0 && rest.trim()) texts.push(asTyped(rest, afterColon));
  const end = (fields.at(-1) ?? texts.at(-1))?.end ?? afterColon;
  return [{ key: keys.join(''), start: base + source.search(/\S/), afterColon, end, texts, fields, inBraces: false }];
}

/** The fields of YAML that starts at the offset `base` of a file. One that is invalid does not hide the others. */
export function readFields(source: string, base: number, depth = 0): Field[] {
  if (isTooComplex(source)) return [];
  const whole = parseYaml(source)?.root;
  if (isMap(whole)) return fieldsOfMap(whole, source, base);
  const spans: [number, number][] = [];
  let indent: number | undefined;
  for (const { 0: line, index } of source.matchAll(/^[ \t]*[^\s#].*/gm)) {
    const opens = KEY.test(line) && line.search(/\S/) <= (indent ?? line.length);
    const open = spans.at(-1);
    if (opens) indent ??= line.search(/\S/);
    if (opens) spans.push([index, index + line.length]);
    else if (open) open[1] = index + line.length;
  }
  return spans.flatMap(([from, to]) => {
    const own = source.slice(from, to);
    const root = parseYaml(own)?.root;
    return isMap(root) ? fieldsOfMap(root, own, base + from) : invalidField(own, base + from, depth);
  });
}

/** A file's top-level fields. In loose YAML, Claude Code reads a comment after a plain value as part of it. */
export function frontmatterFields(text: string): Field[] {
  const frontmatter = readFrontmatter(text);
  if (!frontmatter) return [];
  return readFields(frontmatter.raw, frontmatter.start).map((field) => {
    const [only] = field.texts;
    const value = frontmatter.data[field.key];
    const isWhole = frontmatter.syntax === 'loose' && only?.style === 'plain' && typeof value === 'string';
    if (!isWhole || !text.startsWith(value, only.start)) return field;
    const end = only.start + value.length;
    return { ...field, end, texts: [{ ...only, end, value }] };
  });
}

/** Of two fields with one key, the last counts. */
export const fieldAt = (fields: readonly Field[], key: string): Field | undefined =>
  fields.findLast((field) => field.key === key);

/** Every string in some fields, at any depth. */
export const textsIn = (fields: readonly Field[]): WrittenText[] =>
  fields.flatMap((field) => [...field.texts, ...textsIn(field.fields)]);
