import { perContent } from '../base/content';
import { lastUpTo } from '../base/last-up-to';
import { lexBlocks } from './blocks';
import { countNewlines } from './lines';
import { documentOf, type MemoryDocument } from './model';
import type { SourceLine } from './source-lines';

/** A `<!-- memoscope-ignore RULE -->` comment, with the block that it covers. */
export interface IgnoreComment {
  line: number;
  /** The words after `memoscope-ignore`: names of rules, and perhaps a reason. */
  words: string[];
  /** The first and last line of the next block. Missing where none follows. */
  block?: [first: number, last: number];
  /** Whether nothing but frontmatter and comments stands above it. */
  isAtTop: boolean;
}

const KEYWORD = 'memoscope-ignore';

function wordsAfterKeyword({ kind, text }: SourceLine): string[] | undefined {
  const comment = text.trim();
  if (!['comment', 'text'].includes(kind) || !comment.startsWith('<!--') || !comment.endsWith('-->')) return undefined;
  const [keyword, ...words] = comment.slice(4, -3).match(/[^\s,:;]+/g) ?? [];
  return keyword === KEYWORD ? words : undefined;
}

/** The last line of the Markdown block that starts at `first`. Only a list goes on past a comment that is nested in it. */
function endOfBlock(document: MemoryDocument, first: SourceLine, isNested: boolean): number {
  // Inside a list, a comment covers one item.
  const item = isNested && first.kind === 'item' && lastUpTo(document.entries, ({ line }) => line, first.number);
  if (item) return item.lastLine;
  const { lines } = document;
  const texts = [first.text.trimStart()];
  for (let line = lines[first.number]; line; line = lines[line.number]) {
    if (line.kind !== 'blank' && line.indent < first.indent) break;
    if ((isNested || line.indent === first.indent) && wordsAfterKeyword(line)) break;
    texts.push(' '.repeat(Math.max(0, line.indent - first.indent)) + line.text.trimStart());
  }
  const raw = lexBlocks(texts.join('\n')).blocks[0]?.token.raw ?? '';
  return first.number + countNewlines(raw.trimEnd());
}

/** A file's ignore comments. One in a code block is an example, and does not count. */
export const ignoreCommentsOf = perContent((content): IgnoreComment[] => {
  if (!content.text.includes(KEYWORD)) return [];
  const document = documentOf(content);
  const comments: IgnoreComment[] = [];
  let waiting: IgnoreComment[] = [];
  let isAtTop = true;
  let isNested = false;
  for (const line of document.lines) {
    const words = wordsAfterKeyword(line);
    if (words) {
      const comment = { line: line.number, words, isAtTop };
      comments.push(comment);
      waiting.push(comment);
      isNested = line.indent > 0;
    } else if (line.kind !== 'blank' && line.kind !== 'frontmatter' && line.kind !== 'comment') {
      isAtTop = false;
      if (waiting.length === 0) continue;
      const lastLine = endOfBlock(document, line, isNested);
      for (const comment of waiting) comment.block = [line.number, lastLine];
      waiting = [];
    }
  }
  return comments;
});
