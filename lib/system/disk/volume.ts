import type { PlatformPath } from 'node:path';
import type { Content } from '../../base/content';

/** Claude Code skips a larger memory file, so Memoscope does not open one either. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** Some file systems keep times to two seconds, so a file this fresh can change again and keep its stamp. */
export const CLOCK_TICK_MS = 2000;

/** What lies at a path, without following a link there. `stamp` differs whenever the thing does. */
export type Item =
  | { kind: 'file'; stamp: string; size: number; mtimeMs: number; changedMs?: number }
  | { kind: 'link'; stamp: string; target: string }
  | { kind: 'folder'; stamp: string; otherOwner?: boolean }
  | { kind: 'special' | 'missing' | 'unreadable' | 'garbled-name'; stamp: string };

export const MISSING: Item = { kind: 'missing', stamp: 'missing' };

export type ReadProblem =
  'missing' | 'unreadable' | 'garbled-name' | 'too-large' | 'folder' | 'special' | 'broken-link' | 'link-loop';

export type Summarise<T> = (content: Content | ReadProblem) => T;

/** New bytes for a path, a link in its place, or null for no file. */
export type Override = string | Uint8Array | { link: string } | null;

/** How an overlay differs from the real disk. */
export interface Changes {
  files: (readonly [string, Override])[];
  now: number;
}

/** The primitives under a `Disk`. Every path is absolute and has no link among its folders. */
export interface Volume {
  readonly path: PlatformPath;
  /** Only an overlay has these. With them another thread can make the same one. */
  readonly changes?: Changes;
  item(path: string): Item;
  /** Sorted names, or undefined if the folder cannot be listed. */
  list(folder: string): readonly string[] | undefined;
  read(file: string, maxBytes: number): Content | ReadProblem;
  /** See `Disk.summary`. Only a volume that caches needs it. */
  summary?<T>(file: string, maxBytes: number, summarise: Summarise<T>): T;
}

/** A path's `dirname` and `basename`. Every look at a file takes both, and a plain path gives them much sooner. */
export function partsOf({ sep, dirname, basename }: Volume['path'], path: string): [folder: string, name: string] {
  const cut = sep === '/' ? path.lastIndexOf(sep) : 0;
  return cut > 1 && cut < path.length - 1 ? [path.slice(0, cut), path.slice(cut + 1)] : [dirname(path), basename(path)];
}
