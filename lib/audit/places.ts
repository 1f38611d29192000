// The places that several rules point at.
import { firstLineOf, lineOf } from '../document/parse';
import { locationAt, type Quotable, repeatsIn } from './quote';
import type { TextFile } from './rule';

/** A file's first line of text. */
export const startOf = (file: Quotable) => locationAt(file, file.content ? firstLineOf(file.content) : 1);

/** For a fault of a file as a whole, shown at its start or on `line`. Any change of the file ends its dismissal. */
export function aboutFile(file: Quotable, line?: number) {
  return { ...(line === undefined ? startOf(file) : locationAt(file, line)), key: '', about: file.content?.hash };
}

/** For a claim that a file may make several times. A change of its first line ends its dismissal. */
export function aboutClaim(file: TextFile, places: readonly { line: number; written: string }[], lead = '') {
  const { line = 1, written = '' } = places[0] ?? {};
  return {
    ...locationAt(file, line, lead + written),
    related: repeatsIn(file, places),
    about: lineOf(file.content, line),
  };
}
