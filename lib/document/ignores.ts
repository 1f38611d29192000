import { perContent } from '../base/content';
import { lexBlocks } from './blocks';
import { countNewlines } from './lines';
import { documentOf } from './model';
import type { SourceLine } from './source-lines';

type Block = [first: number, last: number];

/** A `<!-- memoscope-ignore RULE -->` comment, with the block that it covers. */
export interface IgnoreComment {
  line: number;
  /** The words after `memoscope-ignore`: names of rules, and perhaps a reason. */
  words: string[];
  /** The first and last line of the next block. Missing where none follows. */
  block?: Block;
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
function endOfBlock(lines: readonly SourceLine[], first: SourceLine, isNested: boolean): number {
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
  const { lines } = documentOf(content);
  const comments: IgnoreComment[] = [];
  let waiting: IgnoreComment[] = [];
  let isAtTop = true;
  let isNested = false;
  /** Inside a list, a comment covers one item. These are the items that have not ended yet, the outermost first. */
  const items: { indent: number; block: Block }[] = [];
  let lastLine = 0;
  const endItemsFrom = (indent: number): void => {
    for (let item = items.at(-1); item && item.indent >= indent; item = items.at(-1)) {
      item.block[1] = lastLine;
      items.pop();
    }
  };
  for (const line of lines) {
    if (line.kind === 'blank') continue;
    endItemsFrom(line.indent);
    lastLine = line.number;
    const words = wordsAfterKeyword(line);
    if (words) {
      const comment = { line: line.number, words, isAtTop };
      comments.push(comment);
      waiting.push(comment);
      isNested = line.indent > 0;
    } else if (line.kind !== 'frontmatter' && line.kind !== 'comment') {
      isAtTop = false;
      if (waiting.length === 0) continue;
      const block: Block = [line.number, line.number];
      if (isNested && line.kind === 'item') items.push({ indent: line.indent, block });
      else block[1] = endOfBlock(lines, line, isNested);
      for (const comment of waiting) comment.block = block;
      waiting = [];
    }
  }
  endItemsFrom(0);
  return comments;
});
