import { editFrontmatter, setField } from '../document/edit/frontmatter-edit';
import { changeTexts, withValidYaml } from '../document/edit/frontmatter-texts';
import { spliceLines } from '../document/edit/text-edits';
import { type Field, fieldAt, frontmatterFields, readFields } from '../document/fields';
import { readFrontmatter } from '../document/frontmatter';
import { MemoryDocument } from '../document/model';
import type { SourceLine } from '../document/source-lines';
import { scopePatterns, splitOnCommas } from '../loader/rule-scope';

// The scope that a rule's writer meant, also in the words of another tool or in YAML that Claude Code cannot read.

const SCOPE_KEY = /^(?:paths?|globs?|apply[-_]?to|applies[-_]?to|files|include|patterns?)$/i;
const EVERYTHING = /^\*\*(?:\/\*{1,2})?$/;
const MAX_HEAD_LINES = 200;

const isDashes = ({ text }: SourceLine): boolean => text.trim() === '---';
const looksLikeYaml = ({ text }: SourceLine): boolean => /^(?:["']?[\w-]+["']?:|[ \t]+\S|- )/.test(text);

/** The lines of a frontmatter that does not count as one: text stands above it, or it is never closed. */
function strayBlock({ lines, frontmatter }: MemoryDocument) {
  const head = lines.slice(0, MAX_HEAD_LINES);
  const at = head.findIndex(({ kind }) => !['blank', 'comment', 'heading'].includes(kind));
  if (!head[at] || !isDashes(head[at]) || (frontmatter && frontmatter.syntax !== 'invalid')) return undefined;
  const rest = head.slice(at + 1);
  const stop = rest.find((line) => !looksLikeYaml(line) && !/^\s*(?:#|$)/.test(line.text));
  const above = rest.filter(({ number }) => !stop || number < stop.number);
  if (stop && isDashes(stop)) return frontmatter ? undefined : { first: at + 1, last: stop.number - 1, closed: true };
  // Without a closing line, the YAML ends at a blank line that no indented line follows.
  const gap = above.find(({ text }, next) => !text.trim() && !/^(?:[ \t]|$)/.test(above[next + 1]?.text ?? ''));
  const last = above.findLast((line) => looksLikeYaml(line) && (!gap || line.number < gap.number))?.number;
  const isCutShort = frontmatter && stop && stop.number === (last ?? 0) + 1;
  return last && !isCutShort ? { first: at + 1, last, closed: false } : undefined;
}

/** A list that is not YAML, such as `[*.ts, "*.js"]`, is taken apart as it was meant. */
function splitInvalid(value: string): string[] {
  const list = (value.split(/\s#/, 1)[0] ?? '').trim().replace(/^\[(.*)\]$|^\[(?=[^\]]*$)/, '$1');
  return splitOnCommas(list).map((each) => each.replace(/^["']|["']$/g, ''));
}

const patternsOf = ({ texts }: Field): string[] =>
  texts.flatMap(({ value, style }) => (style === 'invalid' ? splitInvalid(value) : splitOnCommas(value)));

function scopeField(fields: readonly Field[]): Field | undefined {
  if (fieldAt(fields, 'alwaysApply')?.texts[0]?.value === 'true') return undefined;
  const field = [...fields, ...fields.flatMap((each) => each.fields)].find(
    (each) => SCOPE_KEY.test(each.key) && patternsOf(each).length > 0,
  );
  return field && !patternsOf(field).every((each) => EVERYTHING.test(each)) ? field : undefined;
}

/** The key that was meant to scope a rule, with its offset, and what keeps its frontmatter from counting as one. */
export function intendedScope(model: MemoryDocument) {
  const { text, lines } = model;
  const stray = strayBlock(model);
  const [from = 0, to] = stray ? [lines[stray.first]?.start, lines[stray.last]?.start] : [];
  const field = scopeField(stray ? readFields(text.slice(from, to), from) : frontmatterFields(text));
  const misplaced = stray && (stray.first > 1 ? ('not-at-start' as const) : ('unclosed' as const));
  return field && { key: field.key, start: field.start, patterns: patternsOf(field), misplaced };
}

/** Whatever stood above the frontmatter goes just below it. */
function withFrontmatterFirst(text: string): string {
  const model = new MemoryDocument(text);
  const stray = strayBlock(model);
  if (!stray) return text;
  const lines = model.lines.map((line) => line.text);
  const before = lines.slice(0, stray.first - 1);
  const above = before.join('\n').trim();
  const head = ['---', ...lines.slice(stray.first, stray.last), '---', ...(above ? above.split('\n') : [])];
  return spliceLines(text, 1, stray.last + Number(stray.closed), head);
}

function withPathsKey(text: string): string {
  const fields = frontmatterFields(text);
  const field = scopeField(fields);
  if (!field) return text;
  if (!fields.includes(field)) return setField(text, ['paths'], patternsOf(field));
  if (field.key !== 'paths' && fieldAt(fields, 'paths')) return withPathsKey(setField(text, ['paths'], undefined));
  const renamed = editFrontmatter(text, [{ start: field.start, end: field.afterColon, text: 'paths:' }]);
  const isOneInvalidLine = field.texts[0]?.style === 'invalid' && !text.slice(field.start, field.end).includes('\n');
  return isOneInvalidLine ? setField(renamed, ['paths'], patternsOf(field)) : renamed;
}

/** Claude Code matches nothing with a pattern that starts with `./`. */
export const withoutDotSlash = (text: string): string =>
  changeTexts(text, 'paths', (value) => value.replace(/(^!?|,\s*)\.\//g, '$1'));

/** A rule's text with the scope that was meant, or undefined if none was, or if that takes a person. */
export function withIntendedScope(source: string): string | undefined {
  if (!intendedScope(new MemoryDocument(source))) return undefined;
  const text = withoutDotSlash(withValidYaml(withPathsKey(withFrontmatterFirst(source))));
  const frontmatter = readFrontmatter(text);
  return frontmatter?.syntax === 'valid' && scopePatterns(frontmatter) ? text : undefined;
}
