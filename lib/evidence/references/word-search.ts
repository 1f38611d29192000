// All of a repository's code is searched for hundreds of names at once. Hashing the words in its bytes is about ten
// times quicker than a pattern, which makes a string of every word.
import { groupBy } from '../../base/group-by';

const TABLE_MASK = (1 << 16) - 1;
const IS_IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

const mixed = (hash: number, byte: number): number => (Math.imul(hash, 31) + byte) | 0;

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

const indexes = new WeakMap<ReadonlySet<string>, Index>();

function indexOf(names: ReadonlySet<string>): Index {
  const known = indexes.get(names);
  if (known) return known;
  const sought = [...names].map((name): Sought => {
    const word = name.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a));
    return { name, hash: Buffer.from(word).reduce(mixed, 0), offset: name.search(new RegExp(String.raw`\b${word}\b`)) };
  });
  const index = { table: new Uint8Array(TABLE_MASK + 1), byHash: groupBy(sought, ({ hash }) => hash) };
  for (const { hash } of sought) index.table[hash & TABLE_MASK] = 1;
  indexes.set(names, index);
  return index;
}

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
    let hash = 0;
    for (; at < length && IS_IN_WORD[bytes[at] as number]; at++) hash = mixed(hash, bytes[at] as number);
    if (at === start || !table[hash & TABLE_MASK]) continue;
    for (const { name, offset } of byHash.get(hash) ?? [])
      if (names.has(name) && start >= offset && standsAt(bytes, name, start - offset)) found(name, start - offset);
  }
}
