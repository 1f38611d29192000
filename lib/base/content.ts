import { perObject } from './per-object';

/** One version of a file. Its identity lasts until the file changes, so it keys every cache of derived facts. */
export interface Content {
  /** The bytes read as UTF-8, byte-order mark and line ends included. */
  readonly text: string;
  /** SHA-256 of the bytes, in hex. */
  readonly hash: string;
  readonly size: number;
  readonly mtimeMs: number;
  /** Only `utf-8` text turns back into the same bytes. */
  readonly encoding: 'utf-8' | 'garbled' | 'binary';
}

/** Reading a hostile text takes about a millisecond for each thousand characters, so a longer one could hold up requests. */
const LARGE_LENGTH = 64_000;

export const isLarge = (text: string): boolean => text.length > LARGE_LENGTH;

/** Gives one fact about a file's version. */
export interface FactReader<T> {
  (content: Content): T;
  /** Whether asking would cost nothing. */
  has(content: Content): boolean;
  /** Takes the fact as it was worked out elsewhere. */
  set(content: Content, fact: T): void;
}

/** Each version's facts, at the positions of their readers. One table for all readers is smaller, and quicker to collect. */
const factsOf = perObject((_: Content): unknown[] => new Array(readerCount));
let readerCount = 0;

const NOTHING = Symbol('nothing');
const EMPTY_LIST = Object.freeze([]);

/** A list that was built item by item has room for sixteen more, which adds up over 10,000 files. */
const compact = (fact: unknown): unknown =>
  Array.isArray(fact) ? (fact.length > 0 ? fact.slice() : EMPTY_LIST) : fact === undefined ? NOTHING : fact;

/** Makes `compute` run once for each version of a file. Call it once a module, since each call takes room in every file. */
export function perContent<T>(compute: (content: Content) => T): FactReader<T> {
  const position = readerCount++;
  const read = (content: Content): T => {
    const known = factsOf(content);
    known[position] ??= compact(compute(content));
    return (known[position] === NOTHING ? undefined : known[position]) as T;
  };
  read.has = (content: Content): boolean => factsOf(content)[position] !== undefined;
  read.set = (content: Content, fact: T): void => {
    factsOf(content)[position] ??= compact(fact);
  };
  return read;
}

/** The contents of those files that could be read. */
export const contentsIn = (files: readonly { content?: Content }[]): Content[] =>
  files.flatMap(({ content }) => content ?? []);
