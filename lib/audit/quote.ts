import type { Content } from '../base/content';
import { escapeRegExp } from '../base/escape';
import { groupBy } from '../base/group-by';
import { spelledOut } from '../document/hidden';
import { countNewlines } from '../document/lines';
import { maskedTextOf } from '../document/masked';
import { lineOf } from '../document/parse';
import { type KnownSecrets, MASK } from '../document/secrets';
import type { MemoryFile } from '../projects/survey';
import type { Location } from './finding';

const MAX_QUOTE_LENGTH = 240;

export type Quotable = Pick<MemoryFile, 'path' | 'content'>;

/** A line as evidence: masked, with hidden characters spelled out, and shortened around `near`. */
export function locationAt({ path, content }: Quotable, line: number, near = '', known?: KnownSecrets): Location {
  if (!content) return { path, line };
  const text = lineOf(content, line, maskedTextOf(content, known));
  const from = text.length > MAX_QUOTE_LENGTH ? Math.max(0, text.indexOf(near) - MAX_QUOTE_LENGTH / 3) : 0;
  const to = from + MAX_QUOTE_LENGTH;
  const shown = spelledOut(text.slice(from, to).toWellFormed());
  return { path, line, quote: `${from > 0 ? '…' : ''}${shown}${to < text.length ? '…' : ''}` };
}

/** The other lines that say the same as the first of `places`, each once. */
export const repeatsIn = (file: MemoryFile, places: readonly { line: number; written: string }[]): Location[] =>
  [...groupBy(places, ({ line }) => line)].slice(1).map(([line, [{ written }]]) => locationAt(file, line, written));

/** The line on which a quote starts in a file's masked text. White space and composition make no difference. */
export function lineOfQuote(content: Content, quote: string): number | undefined {
  const words = quote.normalize('NFC').split(/\s+/).filter(Boolean);
  const text = maskedTextOf(content).normalize('NFC');
  // Dots can stand for a value whose label is in another file.
  const pattern = words.map(escapeRegExp).join('\\s+').replaceAll(MASK, '.');
  const at = words.length > 0 ? text.search(new RegExp(pattern)) : -1;
  return at < 0 ? undefined : countNewlines(text, 0, at) + 1;
}
