import { hash } from 'node:crypto';
import type { PlatformPath } from 'node:path';

/** Claude Code skips a larger memory file, so Memoscope does not open one either. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** What lies at a path, without following a link there. `stamp` differs whenever the thing does. */
export type Item =
  | { kind: 'file'; stamp: string; size: number; mtimeMs: number; changedMs?: number }
  | { kind: 'link'; stamp: string; target: string }
  | { kind: 'folder' | 'special' | 'missing' | 'unreadable'; stamp: string };

export const MISSING: Item = { kind: 'missing', stamp: 'missing' };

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

export type ReadProblem = 'missing' | 'unreadable' | 'too-large' | 'folder' | 'special' | 'broken-link' | 'link-loop';

export type Summarise<T> = (content: Content | ReadProblem) => T;

/** The primitives under a `Disk`. Every path is absolute and has no link among its folders. */
export interface Volume {
  readonly path: PlatformPath;
  item(path: string): Item;
  /** Sorted names, or undefined if the folder cannot be listed. */
  list(folder: string): readonly string[] | undefined;
  read(file: string, maxBytes: number): Content | ReadProblem;
  /** See `Disk.summary`. Only a volume that caches needs it. */
  summary?<T>(file: string, maxBytes: number, summarise: Summarise<T>): T;
}

export function hashOf(data: string | Uint8Array): string {
  return hash('sha256', data);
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
