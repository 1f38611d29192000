import type { Lexer, Token } from 'marked';
import { leadingComments, lexBlocks, withoutSpans } from './blocks';
import { codeSpansIn, isWithin, type Span } from './code';
import { countNewlines, lineCounter } from './lines';
import type { SourceLine } from './source-lines';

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

/** Each word that leads nowhere is held as an entry and a finding. Past this many, only those that exist are listed. */
export const MAX_IMPORT_WORDS = 10_000;

/** The distinct `@words` in a file's body, in Claude Code's order. */
export function findImports(source: string, bodyStart: number): ImportWord[] {
  const body = source.slice(bodyStart);
  if (!SIGN.test(body)) return [];
  const { text, blocks, lexer } = lexBlocks(body);
  const lineAt = lineCounter(text, 1 + countNewlines(source, 0, bodyStart));
  const words = new Map<string, ImportWord>();
  for (const { token, start } of blocks) {
    let cursor = 0;
    for (const run of textRuns(token, lexer, false)) {
      for (const [, written = ''] of run.matchAll(/(?:^|\s)@((?:[^\s\\]|\\ ){1,4096})/g)) {
        if (words.has(written)) continue;
        const found = token.raw.indexOf(`@${written}`, cursor);
        if (found >= 0) cursor = found;
        words.set(written, { ...importWordOf(written), line: lineAt(start + cursor) });
      }
    }
  }
  return [...words.values()];
}

/** What can stand just before an import, and just after it: white space, or markup that ends a run of text. */
const [BEFORE_IMPORT, AFTER_IMPORT] = [/(?:^|[\s*_[>)`])$/, /^[*_]{0,3}(?:$|[\s*[\]<`\\])/];

/** Every place where the word `written` stands as an import, without its `@`. */
export function findImportSpans(lines: readonly SourceLine[], written: string): Span[] {
  const word = `@${written}`;
  return lines.flatMap(({ kind, text, start, indent }) => {
    if (['frontmatter', 'comment', 'code', 'fence'].includes(kind) || !text.includes(word)) return [];
    const spans = codeSpansIn(text);
    const places: Span[] = [];
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      const [before, after] = [text.charAt(at - 1), text.slice(at + word.length, at + word.length + 4)];
      // Only in a list item does Claude Code look into a code span, and there it goes by white space alone.
      const counts = isWithin(spans, at)
        ? (kind === 'item' || indent > 0) && /\s/.test(before) && /^(?:\s|$)/.test(after)
        : BEFORE_IMPORT.test(before) && AFTER_IMPORT.test(after);
      if (counts) places.push([start + at + 1, start + at + word.length]);
    }
    return places;
  });
}
