/**
 * How firmly a line makes a name the repository's own, the weakest first. A `string` is the whole of a quoted text. It
 * and a key may be another program's.
 */
const FIRMNESSES = ['use', 'string', 'key', 'declaration'] as const;
export type Firmness = (typeof FIRMNESSES)[number];

export const rankOf = (firmness: Firmness): number => FIRMNESSES.indexOf(firmness);
/** Whether the code only has the name, and does not bring it in. */
export const isLoose = (firmness: Firmness): boolean => rankOf(firmness) < rankOf('key');

export interface Declared {
  line: string;
  firmness: Firmness;
}

/** One kind of name in a repository, such as the names in its code or its package scripts. */
export interface Vocabulary {
  id: string;
  /** Whether a file can hold such names. */
  reads(path: string): boolean;
  /** Whether a declaration in that file counts as the repository's own. */
  owns(path: string): boolean;
  /** Those of the names that a file uses or declares. */
  usedIn(bytes: Buffer, names: ReadonlySet<string>): Set<string>;
  /** The line by which the file at `path` declares a name. */
  declares(text: string, name: string, path: string): Declared | undefined;
  /** The name that `after` has for what `before` declares as `name`. */
  renamed(before: string, after: string, name: string, path: string): string | undefined;
}

const BINARY_SAMPLE = 8000;

export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, BINARY_SAMPLE).includes(0);

/** A source file's text. A binary file has none. */
export const sourceText = (bytes: Buffer): string => (isBinary(bytes) ? '' : String(bytes));
