import { shortHash } from '../base/hash';
import { hookCache } from './hook-cache';

/** A proven outdated claim, as an audit leaves it for the hooks. */
export interface Outdated {
  /** The real path of the memory file. */
  file: string;
  /** `keyOfLine` of the line that holds it. */
  line: string;
  isPath: boolean;
  /** Missing for a reference. Of a value that is words, Claude is only told that it `changed`. */
  fate?: 'value' | 'changed' | 'landed' | 'made' | 'entry' | 'copy';
  /** For an entry or a copy: the file that it differs from, with its stamp at the time. */
  against?: { path: string; stamp?: string };
  /** The file or folder that has a value. */
  path?: string;
  was: string;
  now?: string;
  commit?: string;
}

export interface OutdatedCache {
  /** The repositories that the proofs come from, and `headsOf` them at the time. */
  roots: string[];
  heads: string;
  references: Outdated[];
}

export const outdatedCache = (dataDir: string, project: string) =>
  hookCache<OutdatedCache>(dataDir, 'outdated', project);

/** Finds a line again after it has moved, and keeps none of its text. */
export const keyOfLine = (text: string): string => shortHash(text.trim());
