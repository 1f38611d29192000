// All of a repository's code is searched for hundreds of names at once. Hashing the words in its bytes is about ten
// times quicker than a pattern, which makes a string of every word.

const TABLE_MASK = (1 << 20) - 1;
const IS_IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

const mixed = (hash: number, byte: number): number => (Math.imul(hash, 31) + byte) | 0;

const tables = new WeakMap<ReadonlySet<string>, Uint8Array>();

function tableOf(words: ReadonlySet<string>): Uint8Array {
  const known = tables.get(words);
  if (known) return known;
  const table = new Uint8Array(TABLE_MASK + 1);
  for (const word of words) table[Buffer.from(word).reduce(mixed, 0) & TABLE_MASK] = 1;
  tables.set(words, table);
  return table;
}

/** Calls `found` for each whole word that is one of `words`. The set may lose words between calls, but not gain any. */
export function findWords(bytes: Buffer, words: ReadonlySet<string>, found: (word: string, at: number) => void): void {
  const table = tableOf(words);
  const { length } = bytes;
  for (let at = 0; at < length; at++) {
    const start = at;
    let hash = 0;
    for (; at < length && IS_IN_WORD[bytes[at] as number]; at++) hash = mixed(hash, bytes[at] as number);
    if (at === start || !table[hash & TABLE_MASK]) continue;
    const word = bytes.toString('latin1', start, at);
    if (words.has(word)) found(word, start);
  }
}
