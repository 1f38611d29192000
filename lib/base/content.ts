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

/** Makes `compute` run once for each version of a file. */
export function perContent<T>(compute: (content: Content) => T): (content: Content) => T {
  const results = new WeakMap<Content, T>();
  return (content) => {
    const known = results.get(content);
    if (known !== undefined || results.has(content)) return known as T;
    const result = compute(content);
    results.set(content, result);
    return result;
  };
}
