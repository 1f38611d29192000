import { spelledOut } from '../document/hidden';
import { maskedTextOf } from '../document/masked';
import { lineOf } from '../document/parse';
import type { KnownSecrets } from '../document/secrets';
import type { MemoryFile } from '../projects/survey';
import type { Location } from './finding';

const MAX_QUOTE_LENGTH = 240;

/** A line as evidence: masked, with hidden characters spelled out, and shortened around `near`. */
export function locationAt(
  { path, content }: Pick<MemoryFile, 'path' | 'content'>,
  line: number,
  near = '',
  known?: KnownSecrets,
): Location {
  if (!content) return { path, line };
  const text = lineOf(content, line, maskedTextOf(content, known));
  const from = text.length > MAX_QUOTE_LENGTH ? Math.max(0, text.indexOf(near) - MAX_QUOTE_LENGTH / 3) : 0;
  const to = from + MAX_QUOTE_LENGTH;
  return {
    path,
    line,
    quote: `${from > 0 ? '…' : ''}${spelledOut(text.slice(from, to).toWellFormed())}${to < text.length ? '…' : ''}`,
  };
}
