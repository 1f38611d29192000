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
