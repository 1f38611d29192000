// Where a file's code and comments lie. Blocks come from the lexer that splits text as Claude Code does.
import type { Token, Tokens } from 'marked';
import { matchesOf } from '../base/matches';
import { leadingComments, lexBlocks, withoutSpans } from './blocks';
import { countNewlines, lineCounter, withLineFeeds } from './lines';

/** `[start, end)` offsets. */
export type Span = readonly [start: number, end: number];

/** Where a global pattern matches in a text that starts at the offset `shift`. */
export const spansOf = (pattern: RegExp, text: string, shift = 0): Span[] =>
  matchesOf(pattern, text).map(({ 0: match, index }) => [shift + index, shift + index + match.length]);

export const isWithin = (spans: readonly Span[], offset: number): boolean =>
  spans.some(([start, end]) => start <= offset && offset < end);

/** As many spaces, so that offsets stay. */
export const blank = (part: string): string => ' '.repeat(part.length);

/** A text with `mark` for each character of some rising spans. */
export function covered(text: string, spans: readonly Span[], mark: string): string {
  let result = '';
  for (const [start, end] of spans) result += text.slice(result.length, start) + mark.repeat(end - start);
  return result + text.slice(result.length);
}

/** Whole lines that are no prose: a fenced or indented example, or a comment that Claude Code removes. */
export interface VerbatimBlock {
  kind: 'fenced' | 'indented' | 'comment';
  line: number;
  lastLine: number;
  /** For fenced code: whether its last line is the closing fence. */
  closed?: boolean;
}

/** A text without any of these has no such block, and is not lexed. */
const mayHaveBlock = (body: string): boolean =>
  ['```', '~~~', '<!--'].some((mark) => body.includes(mark)) ||
  ((body.includes('\t') || body.includes('    ')) && /(?:^|\n)[ >]*(?: {4}|\t)/.test(body));

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

function codeBlock({ raw, codeBlockStyle }: Tokens.Code, line: number): VerbatimBlock {
  const lines = raw.trimEnd().split('\n');
  const lastLine = line + lines.length - 1;
  if (codeBlockStyle === 'indented') return { kind: 'indented', line, lastLine };
  const opening = /`+|~+/.exec(raw)?.[0] ?? '';
  return { kind: 'fenced', line, lastLine, closed: lastLine > line && lines.at(-1)?.trim().startsWith(opening) };
}

function leavesOf(token: Token): Token[] {
  if (token.type === 'list') return token.items.flatMap(leavesOf);
  return token.type === 'list_item' || token.type === 'blockquote' ? (token.tokens ?? []).flatMap(leavesOf) : [token];
}

/** The lexer gives no places inside a list or quote, and strips its marks, so each part is found by its first line. */
function codeInContainer(container: Token, firstLine: number): VerbatimBlock[] {
  const leaves = leavesOf(container).filter(({ raw }) => raw.trim() !== '');
  if (!leaves.some(({ type }) => type === 'code')) return [];
  const lines = container.raw.split('\n').map(withoutSpace);
  let next = 0;
  return leaves.flatMap((leaf) => {
    const raw = leaf.raw.trim();
    const opening = withoutSpace(raw.split('\n', 1)[0] ?? '');
    const found = lines.findIndex((line, at) => at >= next && line.endsWith(opening));
    const first = found < 0 ? next : found;
    const isCode = leaf.type === 'code';
    // The lexer can add blank lines when it joins the parts of a paragraph.
    next = first + (isCode ? countNewlines(raw) + 1 : raw.split(/\n+/).length);
    return isCode ? codeBlock(leaf as Tokens.Code, firstLine + first) : [];
  });
}

/** The code and comment blocks after a file's frontmatter, in order. */
export function findVerbatimBlocks(source: string, bodyStart: number): VerbatimBlock[] {
  // Claude Code keeps a comment that directly follows a byte-order mark.
  const body = withLineFeeds(source.slice(bodyStart)).replace(/^\uFEFF(?!<!--)/, '');
  if (!mayHaveBlock(body)) return [];
  const { text, blocks } = lexBlocks(body.replaceAll('\r', ''));
  const lineAt = lineCounter(text, 1 + countNewlines(source, 0, bodyStart));
  return blocks.flatMap(({ token, start }): VerbatimBlock[] => {
    if (token.type === 'code') return [codeBlock(token as Tokens.Code, lineAt(start))];
    if (token.type === 'list' || token.type === 'blockquote') return codeInContainer(token, lineAt(start));
    const comments = leadingComments(token);
    if (comments.length === 0) return [];
    const line = lineAt(start);
    // Words after the comment's end do load, and their line is prose.
    const lastLine = line + countNewlines(token.raw.trimEnd()) - (withoutSpans(token.raw, comments).trim() ? 1 : 0);
    return lastLine < line ? [] : [{ kind: 'comment', line, lastLine }];
  });
}

const TICKS = /`+/g;

/** The code spans of one line, backticks included. A run of backticks is closed by the next one as long. */
export function codeSpansIn(line: string): Span[] {
  if (!line.includes('`')) return [];
  const runs = matchesOf(TICKS, line).map(({ 0: run, index }) => ({ index, length: run.length, end: 0 }));
  const lastOfLength = new Map<number, (typeof runs)[number]>();
  for (const run of runs) {
    const opener = lastOfLength.get(run.length);
    if (opener) opener.end = run.index + run.length;
    lastOfLength.set(run.length, run);
  }
  const spans: Span[] = [];
  for (const { index, end } of runs) if (end > 0 && index >= (spans.at(-1)?.[1] ?? 0)) spans.push([index, end]);
  return spans;
}
