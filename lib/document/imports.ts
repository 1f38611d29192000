import type { Lexer, Token } from 'marked';
import { leadingComments, lexBlocks, withoutSpans } from './blocks';
import { countNewlines, lineCounter } from './lines';

/** An `@word` in a place where Claude Code looks for imports. */
export interface ImportWord {
  /** As typed, without the `@`. */
  written: string;
  /** The path that it names: no fragment, no escapes, no punctuation after `.md`. */
  path: string;
  line: number;
  /** Why Claude Code does not take it for an import. */
  fault?: 'first-character' | 'punctuation';
}

/** marked's inline lexer is quadratic on some input, so a longer run is lexed in pieces. */
const MAX_INLINE_RUN = 2000;
/** In a run that no person has written, the pieces are smaller still. */
const HUGE_RUN = { length: 100_000, piece: 200 };
/** An `@` that no letter or digit stands before, unlike that of an e-mail address. */
const SIGN = /(?:^|[^a-zA-Z0-9])@/;
const PUNCTUATION = '.,;:!?)]}';

function importWordOf(written: string): Omit<ImportWord, 'line'> {
  const name = (written.split('#', 1)[0] ?? '').replaceAll('\\ ', ' ');
  let end = name.length;
  while (end > 0 && PUNCTUATION.includes(name.charAt(end - 1))) end -= 1;
  const path = name.slice(0, end);
  if (!/^(?:~\/|\/.|[\w.-])/.test(name)) return { written, path, fault: 'first-character' };
  if (end < name.length && !/\.md$/i.test(path)) return { written, path, fault: 'punctuation' };
  return { written, path };
}

function* pieces(text: string): Generator<string> {
  const most = text.length > HUGE_RUN.length ? HUGE_RUN.piece : MAX_INLINE_RUN;
  for (let from = 0; from < text.length; ) {
    const window = text.slice(from, from + most);
    const boundary = window.lastIndexOf('\n') > 0 ? window.lastIndexOf('\n') : window.lastIndexOf(' ');
    const length = from + window.length < text.length && boundary > 0 ? boundary : window.length;
    yield window.slice(0, length);
    from += length;
  }
}

/** The runs of text in which imports count. A list item's text is one run, code spans and comments included. */
function* textRuns(token: Token, lexer: Lexer, inline: boolean): Generator<string> {
  if (!token.raw.includes('@') || token.type === 'code' || token.type === 'codespan') return;
  if (token.type === 'html') {
    const comments = leadingComments(token);
    if (comments.length > 0) yield withoutSpans(token.raw, comments);
    return;
  }
  if (token.type === 'text') yield token.text;
  if (!inline && (token.type === 'text' || token.type === 'paragraph' || token.type === 'heading')) {
    for (const piece of pieces(token.text)) {
      if (SIGN.test(piece)) for (const child of lexer.inlineTokens(piece)) yield* textRuns(child, lexer, true);
    }
    return;
  }
  const children: Token[] = token.type === 'list' ? token.items : ('tokens' in token && token.tokens) || [];
  for (const child of children) {
    if (token.type === 'list_item' && child.type === 'paragraph') yield child.text;
    yield* textRuns(child, lexer, inline);
  }
}

/** Every distinct mention in a file's body, in Claude Code's order. */
export function findImports(source: string, bodyStart: number): ImportWord[] {
  const body = source.slice(bodyStart);
  if (!SIGN.test(body)) return [];
  const { text, blocks, lexer } = lexBlocks(body);
  const lineAt = lineCounter(text, 1 + countNewlines(source, 0, bodyStart));
  const mentions = new Map<string, ImportWord>();
  for (const { token, start } of blocks) {
    let cursor = 0;
    for (const run of textRuns(token, lexer, false)) {
      for (const [, written = ''] of run.matchAll(/(?:^|\s)@((?:[^\s\\]|\\ ){1,4096})/g)) {
        if (mentions.has(written)) continue;
        const found = token.raw.indexOf(`@${written}`, cursor);
        if (found >= 0) cursor = found;
        mentions.set(written, { ...importWordOf(written), line: lineAt(start + cursor) });
      }
    }
  }
  return [...mentions.values()];
}
