import type { Token } from 'marked';
import { BoundedLexer } from './bounded-lexer';

interface Blocks {
  /** The text with its line ends normalised, as the lexer sees it. */
  text: string;
  /** Each with the offset of its token's `raw` in that text. */
  blocks: { token: Token; start: number }[];
  lexer: BoundedLexer;
}

/** Comments, code and imports are each looked for in the same text. Its tokens are too bulky to keep any longer. */
let last: Blocks | undefined;

/** Splits Markdown into top-level blocks with their offsets. Inline content is left for the caller to lex. */
export function lexBlocks(markdown: string): Blocks {
  const text = markdown.replace(/\r\n?/g, '\n');
  if (!last)
    queueMicrotask(() => {
      last = undefined;
    });
  if (last?.text !== text) last = lex(text);
  Object.assign(last.lexer.state, { inLink: false, inRawBlock: false });
  return last;
}

function lex(text: string): Blocks {
  const lexer = new BoundedLexer();
  const tokens: Token[] = [];
  try {
    lexer.blockTokens(text, tokens);
  } catch {
    // A rule of millions of dashes overflows the stack of a regular expression. The blocks before it still count.
  }
  let cursor = 0;
  const blocks = tokens.map((token) => {
    // A repeated link definition gives no token, and merged tokens can differ from the source in a line end.
    const found = text.startsWith(token.raw, cursor) ? cursor : text.indexOf(token.raw.split('\n', 1)[0] ?? '', cursor);
    const start = found < 0 ? cursor : found;
    cursor = text.startsWith(token.raw, start) ? start + token.raw.length : start + 1;
    return { token, start };
  });
  return { text, blocks, lexer };
}

/** The `[start, end)` offsets of each closed comment in an HTML block that begins with one. */
export function leadingComments(token: Token): [number, number][] {
  if (token.type !== 'html' || !token.raw.trimStart().startsWith('<!--')) return [];
  const spans: [number, number][] = [];
  for (let start = token.raw.indexOf('<!--'); start >= 0; ) {
    const close = token.raw.indexOf('-->', start + 4);
    if (close < 0) break;
    spans.push([start, close + 3]);
    start = token.raw.indexOf('<!--', close + 3);
  }
  return spans;
}

/** `text` without the given rising spans. */
export function withoutSpans(text: string, spans: readonly (readonly [number, number])[]): string {
  const gaps = spans.map(([start], at) => text.slice(spans[at - 1]?.[1] ?? 0, start));
  return gaps.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}
