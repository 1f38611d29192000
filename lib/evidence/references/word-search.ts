// All of a repository's code is searched for hundreds of names at once. Hashing the words in its bytes is about ten
// times quicker than a pattern, which makes a string of every word.
import { groupBy } from '../../base/group-by';
import { matchesOf } from '../../base/matches';
import { perObject } from '../../base/per-object';

const WORD = /\w+/g;
const SLOTS = 0xffff;
const NEWLINE = 10;
/** All bits for a byte of a word, and none for any other. */
const IN_WORD = Int32Array.from({ length: 256 }, (_, byte) => -Number(/\w/.test(String.fromCharCode(byte))));

/** Files are compared in pieces of whole lines and about this many bytes. */
const PIECE = 1000;
/** How far a piece may have moved. */
const REACH = 30_000;

/** A name such as `--dry-run` or `cart.total` is looked for by its longest word, which ends at `end` in it. */
interface Sought {
  name: string;
  hash: number;
  end: number;
}

/** A file, and where it has names. */
interface Searched {
  bytes: Buffer;
  places: number[];
}

interface Index {
  table: Uint8Array;
  byHash: Map<number, Sought[]>;
  last?: Searched;
}

/**
 * Calls `found` at the end of each word whose hash the table has, and at `to`. It makes no other choice by what a byte
 * is, which would halve its speed.
 */
function scan(bytes: Buffer, from: number, to: number, table: Uint8Array, found: (hash: number, at: number) => void) {
  // Once bundled, a module's constants are variables, which a loop would load at each step.
  const inWord = IN_WORD;
  const slots = SLOTS | 0;
  let hash = 0;
  for (let at = from; at < to; at++) {
    const byte = bytes[at] as number;
    const bits = inWord[byte] as number;
    if (table[hash & ~bits & slots]) found(hash, at);
    hash = ((hash << 5) - hash + byte) & bits;
  }
  found(hash, to);
}

const indexOf = perObject((names: ReadonlySet<string>): Index => {
  const table = new Uint8Array(SLOTS + 1);
  const sought: Sought[] = [];
  for (const name of names) {
    const [{ 0: word = '', index = 0 } = {}] = matchesOf(WORD, name).sort((a, b) => b[0].length - a[0].length);
    if (word)
      scan(Buffer.from(word), 0, word.length, table, (hash) => sought.push({ name, hash, end: index + word.length }));
  }
  for (const { hash } of sought) table[hash & SLOTS] = 1;
  return { table, byHash: groupBy(sought, ({ hash }) => hash) };
});

/** Whether a name is whole between two characters. `cli` is no part of `@shop/cli-tools`, and a route may follow a host. */
export function isWholeBetween(before: string, name: string, after: string): boolean {
  const joins = /^[@/]|-/.test(name) ? /[\w-]/ : /\w/;
  return !joins.test(after) && !(/^\w/.test(name) && /\w/.test(before));
}

function standsAt(bytes: Buffer, name: string, from: number): boolean {
  for (let at = 0; at < name.length; at++) if (bytes[from + at] !== name.charCodeAt(at)) return false;
  const charAt = (at: number): string => String.fromCharCode(bytes[at] ?? 0);
  return isWholeBetween(charAt(from - 1), name, charAt(from + name.length));
}

/** Most files searched are the next version of the last one. This tells, piece after piece, which had no name there. */
function clearedBy({ bytes, places }: Searched): (piece: Buffer) => boolean {
  let [reached, misses, next] = [0, 0, 0];
  return (piece) => {
    // After a few misses it is likely another file, so the looks grow rare.
    const isWorthLooking = (misses & (misses - 1)) === 0 && piece[0] === NEWLINE && piece.at(-1) === NEWLINE;
    const ahead = (reach: number): Buffer => bytes.subarray(reached, reached + reach + piece.length);
    const at = isWorthLooking ? (ahead(0).equals(piece) ? 0 : ahead(REACH).indexOf(piece)) : -1;
    misses = at < 0 ? misses + 1 : 0;
    if (at < 0) return false;
    while ((places[next] ?? Number.POSITIVE_INFINITY) < reached + at) next += 1;
    reached += at + piece.length - 1;
    return (places[next] ?? Number.POSITIVE_INFINITY) > reached;
  };
}

/** Calls `found` for each of `names` that stands whole. The set may lose names between calls, but not gain any. */
export function findWords(bytes: Buffer, names: ReadonlySet<string>, found: (name: string, at: number) => void): void {
  const index = indexOf(names);
  const { table, byHash, last } = index;
  const places: number[] = [];
  const check = (hash: number, at: number): void => {
    for (const { name, end } of byHash.get(hash) ?? []) {
      if (!names.has(name) || at < end || !standsAt(bytes, name, at - end)) continue;
      places.push(at);
      found(name, at - end);
    }
  };
  const isClear = last && Math.abs(last.bytes.length - bytes.length) < bytes.length / 4 ? clearedBy(last) : undefined;
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = isClear ? bytes.indexOf(NEWLINE, from + PIECE) : -1;
    if (to < 0) to = bytes.length;
    if (!isClear?.(bytes.subarray(from, to + 1))) scan(bytes, from, to, table, check);
  }
  index.last = { bytes, places };
}
