import * as z from 'zod';
import { type Content, perContent } from '../base/content';
import { shortHash } from '../base/hash';
import { linesOf } from '../document/edit/text-edits';
import { maskedTextOf } from '../document/masked';
import type { KnownSecrets } from '../document/secrets';

const MAX_QUOTE_LENGTH = 1000;
/** A model may miscount by this many lines. */
const LINE_TOLERANCE = 2;
/** A quote with fewer letters and digits, such as a lone brace, stands anywhere and shows nothing. */
const MIN_QUOTE_LETTERS = 3;

/** A quote that was found in a file, with what it takes to find it again. */
export const citation = z.object({
  line: z.number(),
  /** Masked, as the model saw it. */
  quote: z.string(),
  /** Of the whole lines that hold the quote, so that `80` becoming `8080` counts as a change. */
  hash: z.string(),
  /** How often those lines stood in the file, so that a twin elsewhere does not hide their change. */
  times: z.number(),
});
type Citation = z.infer<typeof citation>;
type Quoted = Pick<Citation, 'line' | 'quote'>;

/** White space and composition make no difference to a quote. */
const evened = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();

const heightOf = (quote: string): number => quote.split('\n').length;

/** A file's lines as a model is shown them. */
export const shownLines = (content: Content, known?: KnownSecrets): string[] => linesOf(maskedTextOf(content, known));

const evenLines = perContent((content) => shownLines(content).map(evened));

function hashAt(content: Content, line: number, height: number): string {
  const lines = evenLines(content).slice(line - 1, line - 1 + height);
  return shortHash(lines.join('\n'));
}

const linesWith = (content: Content, hash: string, height: number): number[] =>
  evenLines(content).flatMap((_, at) => (hashAt(content, at + 1, height) === hash ? at + 1 : []));

const nearest = (lines: readonly number[], wanted: number): number | undefined =>
  lines.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];

/** A model's quote as a citation, if it really stands at the line that the model names. */
export function cite(content: Content, known: KnownSecrets, said: Quoted): Citation | undefined {
  const quote = said.quote.trim();
  const letters = quote.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  if (quote.length > MAX_QUOTE_LENGTH || letters < MIN_QUOTE_LETTERS) return undefined;
  const [lines, height] = [shownLines(content, known), heightOf(quote)];
  const around = Array.from({ length: 2 * LINE_TOLERANCE + 1 }, (_, at) => said.line - LINE_TOLERANCE + at);
  const holdsIt = (line: number): boolean =>
    line >= 1 && evened(lines.slice(line - 1, line - 1 + height).join(' ')).includes(evened(quote));
  const line = nearest(around.filter(holdsIt), said.line);
  if (!line) return undefined;
  const hash = hashAt(content, line, height);
  return { line, quote, hash, times: linesWith(content, hash, height).length };
}

/** Where cited lines stand in a later version of their file. Undefined if they have changed. */
export function lineNow(content: Content, { line, quote, hash, times }: Citation): number | undefined {
  const lines = linesWith(content, hash, heightOf(quote));
  return lines.length < times ? undefined : nearest(lines, line);
}
