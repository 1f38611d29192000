import type { Machine } from '../loader/machine';
import type { Disk } from '../system/disk/disk';
import type { Marks } from './identity/identity';
import type { Likeness } from './identity/matches';

/** Whose a stranded memory folder is, as far as can be told. */
export interface Owner {
  /** The project that it most likely belongs to. */
  belongsTo?: string;
  /** In place of `belongsTo`, where several clones or forks match equally. */
  candidates?: string[];
  /** `place`: it was made in that project's folder, or in a worktree inside it. `name`: only the names are alike. */
  matchedBy?: Likeness | 'place' | 'name';
}

/** How a project came to be known. `slug`: only by a folder on disk whose name encodes to a memory folder's. */
export type ProjectSource = 'start' | 'added' | 'claude-json' | 'transcript' | 'slug';

export interface Project {
  /** Its folder, which is also its id. For a stranded memory folder: the vanished folder if known, else its own. */
  path: string;
  name: string;
  sources: ProjectSource[];
  memoryFolder: string;
  /** The main repository, else `path`. Projects that differ here and share a default memory folder are unrelated. */
  root: string;
  /** Set for a memory folder that no project uses now. */
  stranded?: Owner & {
    /** `gone`: its project is no longer there. `moved`: the project uses another folder. */
    cause: 'gone' | 'moved' | 'unknown';
    formerPath?: string;
  };
}

export interface Discovery {
  disk: Disk;
  /** A disk that is not watched, for walking down unrelated folders. */
  probe: Disk;
  machine: Machine;
  start?: string;
  added: readonly string[];
  transcriptCwd(file: string): string | undefined;
  /** What was noted of each repository, by its folder, which may be gone. */
  remembered(): Readonly<Record<string, Marks & { memoryFolder: string }>>;
  marksOf(root: string): Marks;
  /** The places outside Claude Code's folder that the user has named or confirmed. */
  confirmed: readonly string[];
  /** Each memory folder that a setting has named, with the projects that used it. */
  memoryFolders?: Readonly<Record<string, readonly string[]>>;
}
