// All of a repository's code is searched for hundreds of names at once. Hashing the words in its bytes is about ten
// times quicker than a pattern, which makes a string of every word.
import { groupBy } from '../../base/group-by';
import { matchesOf } from '../../base/matches';
import { perObject } from '../../base/per-object';

const WORD = /\w+/g;
const TABLE_BITS = 17;
const IS_IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

/** A word's length and four of its letters tell most words apart, and cost less than all of its letters. */
function hashAt(bytes: Buffer, start: number, end: number): number {
  const letters =
    (bytes[start] as number) |
    ((bytes[(start + end) >> 1] as number) << 7) |
    ((bytes[(start + 3 * end - 3) >> 2] as number) << 14) |
    ((bytes[end - 1] as number) << 21);
  return Math.imul(letters ^ ((end - start) << 27), 0x9e3779b1) >>> (32 - TABLE_BITS);
}

/** A name such as `--dry-run` or `cart.total` is looked for by its longest word, which starts at `offset` in it. */
interface Sought {
  name: string;
  hash: number;
  offset: number;
}

interface Index {
  table: Uint8Array;
  byHash: Map<number, Sought[]>;
}

const indexOf = perObject((names: ReadonlySet<string>): Index => {
  const sought = [...names].map((name): Sought => {
    const words = matchesOf(WORD, name).sort((a, b) => b[0].length - a[0].length);
    const { 0: word = '', index: offset = 0 } = words[0] ?? {};
    return { name, hash: hashAt(Buffer.from(word), 0, word.length), offset };
  });
  const index = { table: new Uint8Array(1 << TABLE_BITS), byHash: groupBy(sought, ({ hash }) => hash) };
  for (const { hash } of sought) index.table[hash] = 1;
  return index;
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

/** Calls `found` for each of `names` that stands whole. The set may lose names between calls, but not gain any. */
export function findWords(bytes: Buffer, names: ReadonlySet<string>, found: (name: string, at: number) => void): void {
  const { table, byHash } = indexOf(names);
  const { length } = bytes;
  for (let at = 0; at < length; at++) {
    const start = at;
    while (at < length && IS_IN_WORD[bytes[at] as number]) at++;
    if (at === start) continue;
    const hash = hashAt(bytes, start, at);
    if (!table[hash]) continue;
    for (const { name, offset } of byHash.get(hash) ?? [])
      if (names.has(name) && start >= offset && standsAt(bytes, name, start - offset)) found(name, start - offset);
  }
}
