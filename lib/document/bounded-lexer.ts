import { Lexer, type Token, Tokenizer, type Tokens, type TokensList } from 'marked';

/** Quotes and lists nested deeper than this are looked into only while the spare lasts. Each level copies its text. */
export const MAX_BLOCK_NESTING = 16;
/** The time that marked takes for one list or quote is quadratic in its lines, so a longer one is read as several. */
const MAX_CONTAINER = 8000;
/** marked looks for a heading's underline from every line of a list item to the item's end. */
const MAX_UNDERLINED_HEADING = 300;

/** This many characters of a text may be read past those limits. Only one that no person has written needs more. */
const SPARE = 64_000;

/** The start of `source`, up to a line that is not indented where there is one, so that list items stay whole. */
function containerPart(source: string, lexer: BoundedLexer): string {
  if (source.length <= MAX_CONTAINER) return source;
  const last = source.lastIndexOf('\n', MAX_CONTAINER);
  let end = last;
  while (end > 0 && /\s/.test(source.charAt(end + 1))) end = source.lastIndexOf('\n', end - 1);
  if (end <= 0 && last > 0 && lexer.spare > 0) {
    const next = source.slice(last, SPARE).search(/\n\S/);
    const length = next < 0 ? source.length : last + next + 1;
    lexer.spare -= length;
    if (lexer.spare >= 0) return source.slice(0, length);
  }
  return source.slice(0, (end > 0 ? end : last > 0 ? last : source.indexOf('\n')) + 1 || undefined);
}

class BoundedTokenizer extends Tokenizer {
  override list(source: string): Tokens.List | undefined {
    if (!this.rules.block.list.test(source)) return undefined;
    return super.list(containerPart(source, this.lexer as BoundedLexer));
  }

  override blockquote(source: string): Tokens.Blockquote | undefined {
    if (!/^ {0,3}>/.test(source)) return undefined;
    const part = containerPart(source, this.lexer as BoundedLexer);
    // For Claude Code, a comment ends a quote also where it is indented.
    return super.blockquote(part.slice(0, part.search(/\n {1,3}<!--/) + 1 || undefined));
  }

  override lheading(source: string): Tokens.Heading | undefined {
    if (source.length <= MAX_UNDERLINED_HEADING) return super.lheading(source);
    return super.lheading(source.slice(0, source.lastIndexOf('\n', MAX_UNDERLINED_HEADING) + 1));
  }
}

/** marked's lexer, kept to linear time. Its release 16 splits text as Claude Code does; later ones differ. */
export class BoundedLexer extends Lexer {
  #depth = 0;
  spare = SPARE;
  /** Whether an `@` lay too deep to be looked at. */
  hasUnreadSign = false;

  constructor() {
    super({ gfm: false, tokenizer: new BoundedTokenizer() });
  }

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): Token[];
  override blockTokens(source: string, tokens?: TokensList, clipped?: boolean): TokensList;
  override blockTokens(source: string, tokens: Token[] = [], clipped?: boolean): Token[] {
    if (this.#depth > MAX_BLOCK_NESTING) this.spare -= source.length + 1;
    if (this.#depth > MAX_BLOCK_NESTING && this.spare < 0) {
      this.hasUnreadSign ||= source.includes('@');
      return tokens;
    }
    this.#depth += 1;
    super.blockTokens(source, tokens, clipped);
    this.#depth -= 1;
    return tokens;
  }
}
