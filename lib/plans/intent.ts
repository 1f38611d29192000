import type { Entry } from '../loader/types';

/** Some files: their paths, or all that fit. It is plain data, so that a plan can go to another thread. */
export type Files = readonly string[] | { layer?: Entry['layer']; under?: readonly string[] };

/** What a plan is for. Its preview lists that calmly, and warns only of what else it costs. */
export interface Intent {
  /** Files that are to leave Claude's view, with their lines and their index entries. */
  retires?: Files;
  /** The same for files whose words live on: by the path of each, the file that takes them over. */
  carries?: ReadonlyMap<string, string>;
  /** Files that are to be removed, or whose lines are to be removed, reworded or moved out. */
  rewrites?: Files;
  /** Files whose lines are to load at another time. */
  rescopes?: Files;
  /** The other projects that it is to reach. */
  projects?: readonly string[] | 'all';
}

/** The intent of a plan that puts earlier texts back: whatever the files that it writes then say. */
export function puttingBack(operations: readonly { path: string }[]): Intent {
  const paths = operations.map(({ path }) => path);
  return { rewrites: paths, rescopes: paths, projects: 'all' };
}
