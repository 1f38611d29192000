import type { Content } from '../../base/content';
import type { Mention } from '../../document/claims/mentions';
import type { CommitHeader } from '../../system/git/commits';
import type { GitFailure } from '../../system/git/run-git';

/** Paths are relative to the repository that has the commit. For a path outside any, they are as the line has them. */
export interface Evidence {
  /** The full id of the commit that took the thing away. Missing where that is not committed, or is outside git. */
  commit?: string;
  /** In ISO form: the commit's date. Without a commit, the last time at which the thing is known to have been there. */
  date: string;
  was: string;
  /** Its new path or name, where there is one. */
  now?: string;
  /** The file that declared a name or holds a value, and the line there. */
  path?: string;
  line?: number;
  /** The old and the new line of code. */
  code?: { was?: string; now?: string };
}

export interface Proof {
  evidence: Evidence;
  /** What to write in the mention's place. */
  replacement?: string;
  /** Whether the proof is that Memoscope saw the path before, and not a repository's word. */
  isOutside?: boolean;
  /** Whether the line may have meant something else, so that it gets a hint and no warning. */
  isDoubtful?: true;
}

/** What a tree or list leaves out of a folder that it once gave whole. `evidence` has the first commit that added to it. */
export interface Omission {
  /** The first line about the folder. */
  line: number;
  /** For a tree in a code block: that block's lines. */
  block?: [line: number, lastLine: number];
  missing: string[];
  evidence: Evidence;
}

/** That a stated value is no longer the repository's. `evidence.now` is spelled as the line would. */
export interface ValueProof {
  kind: 'version' | 'setting' | 'count' | 'place' | 'home' | 'manager';
  /** What it is the value of. */
  key: string;
  evidence: Evidence & { now: string; path: string };
  /** What to write in the value's place. */
  replacement?: string;
  /** For a count: what Memoscope counted, such as `*.json`. */
  counted?: string;
  /** Set where the repository differed already when the line was written. */
  isFromStart?: boolean;
  /** Set where the line's owner has kept the value current before, so that it is no passing remark. */
  isKeptUp?: boolean;
  /** Set where a count could only be repeated roughly. `evidence.now` is then the line's number plus the change. */
  isRough?: boolean;
}

/** A limit that kept something from being proven. `name` is the file that passed it, within the repository. */
export interface PassedLimit {
  root: string;
  cause: 'repositories' | 'versions' | 'size' | 'data' | 'past';
  limit: number;
  name?: string;
}

/** By the real path of the memory file, then by the key of the claim. */
export type ProofsByFile<T> = Record<string, Record<string, T>>;

/** What the repositories say of a project's mentions. */
export interface References {
  /** By `mentionKey`. */
  proofs: ProofsByFile<Proof>;
  /** By the real path of a memory file. */
  omissions: Record<string, Omission[]>;
  /** By `valueKey`. */
  values: ProofsByFile<ValueProof>;
  /** By `pendingKey`. */
  statuses: ProofsByFile<Evidence>;
  /** The mentioned names that the code has. */
  names: string[];
  /** By the real path of a memory file: how many commits have changed the code that it names since it was written. */
  laterCommits: Record<string, number>;
  /** The newest of those commits. Their subjects are masked. */
  latestCommits: Record<string, Pick<CommitHeader, 'id' | 'time' | 'subject'>[]>;
  /** The mentioned paths that are absent, but that git would not track. */
  untracked: string[];
  /** The shallow clones that lack something which is mentioned. */
  shallow: string[];
  limits: PassedLimit[];
  failures: [root: string, Pick<GitFailure, 'kind' | 'message'>][];
}

export const NO_REFERENCES: References = {
  proofs: {},
  values: {},
  statuses: {},
  omissions: {},
  names: [],
  laterCommits: {},
  latestCommits: {},
  untracked: [],
  shallow: [],
  limits: [],
  failures: [],
};

export const mentionKey = ({ kind, within = '', written }: Pick<Mention, 'kind' | 'within' | 'written'>): string =>
  `${kind} ${within}${written}`;

/** When a line was written. `commit` is the one that added it, for a line that git tracks. */
export interface Written {
  time: number;
  commit?: string;
  /** Set where it took the place of a line that differed in the mentioned number, so that its owner keeps that current. */
  isUpdate?: boolean;
}

/** An earlier text of a memory file. */
export interface EarlierText extends Written {
  text: string;
}

/** A memory file whose mentions are to be checked. */
export interface Source {
  /** With every link followed. */
  path: string;
  content: Content;
  /** The folders that its relative paths may start from, the likeliest first. None where projects share the file. */
  bases: string[];
  /** Whether it instructs for `bases[0]` alone, as a package's own CLAUDE.md does. */
  isLocal: boolean;
  /** Whether it is auto memory. */
  isNote: boolean;
  /** Whether a relative path leads to something beside the file, such as another note. */
  hasBeside(path: string): boolean;
  /** What is known of its texts without git, newest first. The first is the present one. */
  texts(): Promise<EarlierText[]>;
}

/** One mention in one file. */
export interface Claim {
  source: Source;
  mention: Mention;
}

/** A claim with the proof that it is outdated. */
export type Proven = [Claim, Proof];

/** A note is mostly written before the work that it describes is committed. */
export const COMMIT_DELAY_MS = 24 * 60 * 60 * 1000;
