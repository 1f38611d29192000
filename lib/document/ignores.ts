import { perContent } from '../base/content';
import { lexBlocks } from './blocks';
import { countNewlines } from './lines';
import { documentOf } from './model';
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
export const MAX_COMMENTS = 500;

function wordsAfterKeyword({ kind, text }: SourceLine): string[] | undefined {
  const comment = text.trim();
  if (!['comment', 'text'].includes(kind) || !comment.startsWith('<!--') || !comment.endsWith('-->')) return undefined;
  const [keyword, ...words] = comment.slice(4, -3).match(/[^\s,:;]+/g) ?? [];
  return keyword === KEYWORD ? words : undefined;
}

/** The Markdown block that starts at `first`. Inside a list, that is one item or what is nested as deep. */
function blockFrom(lines: readonly SourceLine[], first: SourceLine, isNested: boolean): [number, number] {
  const texts = [first.text.trimStart()];
  for (let line = lines[first.number]; line; line = lines[line.number]) {
    const isLevel = line.kind !== 'blank' && line.indent <= first.indent;
    const endsItem = isNested && first.kind === 'item';
    if (isLevel && (line.indent < first.indent || endsItem || wordsAfterKeyword(line))) break;
    texts.push(' '.repeat(Math.max(0, line.indent - first.indent)) + line.text.trimStart());
  }
  const raw = lexBlocks(texts.join('\n')).blocks[0]?.token.raw ?? '';
  return [first.number, first.number + countNewlines(raw.trimEnd())];
}

/** A file's ignore comments. One in a code block is an example, and does not count. */
export const ignoreCommentsOf = perContent((content): IgnoreComment[] => {
  if (!content.text.includes(KEYWORD)) return [];
  const { lines } = documentOf(content);
  const comments: IgnoreComment[] = [];
  let waiting: IgnoreComment[] = [];
  let isAtTop = true;
  let isNested = false;
  for (const line of lines) {
    const words = comments.length < MAX_COMMENTS ? wordsAfterKeyword(line) : undefined;
    if (words) {
      const comment = { line: line.number, words, isAtTop };
      comments.push(comment);
      waiting.push(comment);
      isNested = line.indent > 0;
    } else if (!['frontmatter', 'blank', 'comment'].includes(line.kind)) {
      const block = waiting.length > 0 ? blockFrom(lines, line, isNested) : undefined;
      for (const comment of waiting) comment.block = block;
      [waiting, isAtTop] = [[], false];
    }
  }
  return comments;
});
