import { perContent } from '../base/content';
import { lexBlocks } from './blocks';
import { MAX_BLOCK_NESTING } from './bounded-lexer';
import { MAX_VALUES, statedValuesOf } from './claims/values';
import { MAX_FRONTMATTER_LENGTH } from './frontmatter';
import { MAX_IMPORT_WORDS } from './imports';
import { secretValuesOf } from './masked';
import { documentOf } from './model';
import { MAX_FOLLOWED_VALUES } from './secrets';
import { MAX_STATEMENT_LENGTH } from './statements';

/** A limit that keeps part of one text from being read. */
export interface TextLimit {
  cause: 'frontmatter' | 'imports' | 'nesting' | 'line' | 'values' | 'secrets';
  limit: number;
  line?: number;
}

/** Each level takes a character at the line's start, so only a text with such a line is lexed again. */
const DEEP_LINE = new RegExp(String.raw`^[ \t>*+\-\d.)]{${MAX_BLOCK_NESTING + 1}}`, 'm');
const hasUnreadSign = (text: string): boolean =>
  text.includes('@') && DEEP_LINE.test(text) && lexBlocks(text).lexer.hasUnreadSign;

/** Every limit that a text is past. A reader that gets a limit gets a line here, so that none passes in silence. */
export const limitsPassedBy = perContent((content): TextLimit[] => {
  const { text } = content;
  const document = documentOf(content);
  const passed: TextLimit[] = [];
  /** No text passes a limit that it has fewer characters than, so most are never asked. */
  const check = (cause: TextLimit['cause'], limit: number, isPast: () => boolean): void => {
    if (text.length > limit && isPast()) passed.push({ cause, limit });
  };
  if (document.frontmatter?.syntax === 'too-complex')
    passed.push({ cause: 'frontmatter', limit: MAX_FRONTMATTER_LENGTH });
  check('imports', MAX_IMPORT_WORDS, () => document.imports.length >= MAX_IMPORT_WORDS);
  check('nesting', MAX_BLOCK_NESTING, () => hasUnreadSign(text));
  check('values', MAX_VALUES, () => statedValuesOf(content).length >= MAX_VALUES);
  check('secrets', MAX_FOLLOWED_VALUES, () => secretValuesOf(content).length >= MAX_FOLLOWED_VALUES);
  const long =
    text.length > MAX_STATEMENT_LENGTH && document.lines.find((line) => line.text.length > MAX_STATEMENT_LENGTH);
  return long ? [...passed, { cause: 'line', limit: MAX_STATEMENT_LENGTH, line: long.number }] : passed;
});
