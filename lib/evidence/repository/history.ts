import { addToGroup } from '../../base/group-by';
import { remembered } from '../../base/remembered';
import { pathsBelow } from '../../base/slash-paths';
import type { CommitHeader, FileChange } from '../../system/git/commits';

export interface Commit extends CommitHeader {
  /** Against its first parent. Empty for a merge outside the main line. */
  changes: FileChange[];
  /** Set where it stands for a long past that was left unread. */
  hidesPast?: true;
}

/** A change on the main line. `step` is the position of its commit there, from 0 for the oldest. */
export interface Version extends FileChange {
  step: number;
}

/** The commits from the oldest to `tip`, always by the first parent. */
export function mainLineOf<T extends CommitHeader>(commits: readonly T[], tip: string): T[] {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const line: T[] = [];
  for (let commit = byId.get(tip); commit; commit = byId.get(commit.parents[0] ?? '')) line.push(commit);
  return line.reverse();
}

/** A repository's commits up to one of them. Paths are relative to the repository. It answers without running git. */
export class RepositoryHistory {
  /** Newest first. */
  readonly commits: readonly Commit[];
  readonly mainLine: readonly Commit[];
  #versions?: Map<string, Version[]>;
  #steps?: Map<string, number>;
  #merged?: Commit[][];

  constructor(commits: readonly Commit[], tip: string) {
    this.commits = commits;
    this.mainLine = mainLineOf(commits, tip);
  }

  /** The commits after `time`, newest first. Merges are left out, since they repeat their branches' changes. */
  commitsSince(time: number): Commit[] {
    return this.commits.filter((commit) => commit.time > time && commit.parents.length < 2);
  }

  /** Every file that the main line ever held, with its versions, oldest first. */
  get versions(): ReadonlyMap<string, readonly Version[]> {
    if (this.#versions) return this.#versions;
    const versions = new Map<string, Version[]>();
    for (const [step, { changes }] of this.mainLine.entries()) {
      for (const { path, blob, isNew, from, to } of changes)
        addToGroup(versions, path, { step, path, blob, isNew, from, to });
    }
    this.#versions = versions;
    return versions;
  }

  get lastStep(): number {
    return this.mainLine.length - 1;
  }

  /** The step of a commit on the main line. */
  stepOf(id = ''): number | undefined {
    this.#steps ??= new Map(this.mainLine.map((commit, step) => [commit.id, step]));
    return this.#steps.get(id);
  }

  /** The step that was the newest at `time`, or -1. A rebase can leave dates out of order, so this does not bisect. */
  readonly stepAt = remembered((time: number) => this.mainLine.findLastIndex((commit) => commit.time <= time));

  /** The commit and date of a change, as evidence gives them. One that is not committed gets the last commit's date. */
  dated(commit: Commit | undefined): { commit?: string; date: string } {
    return { commit: commit?.id, date: new Date((commit ?? this.mainLine.at(-1))?.time ?? 0).toISOString() };
  }

  /** A file as it was at a step. Undefined where it was not there. */
  versionAt(path: string, step: number): Version | undefined {
    const version = this.versions.get(path)?.findLast((each) => each.step <= step);
    return version?.blob ? version : undefined;
  }

  /** Every file that the main line ever held below a folder, or all for ''. */
  readonly everIn = remembered((folder: string) => pathsBelow(folder, [...this.versions.keys()]));

  /** Those of them that were there at a step. */
  filesIn(folder: string, step: number): string[] {
    return this.everIn(folder).filter((path) => this.versionAt(path, step));
  }

  /** The first commit after a step that added any of some files. */
  firstToAdd(files: readonly string[], step: number): Commit | undefined {
    const added = files.flatMap(
      (file) => this.versions.get(file)?.find((each) => each.isNew && each.step > step) ?? [],
    );
    const [first] = added.sort((a, b) => a.step - b.step);
    return first && this.madeBy(first);
  }

  /** The commits that a step's merge brought in, oldest first. */
  mergedAt(step: number): readonly Commit[] {
    if (!this.#merged) {
      const unplaced = new Map(this.commits.map((commit) => [commit.id, commit]));
      for (const { id } of this.mainLine) unplaced.delete(id);
      this.#merged = this.mainLine.map(({ parents }) => {
        const merged: Commit[] = [];
        const waiting = parents.slice(1);
        for (const id of waiting) {
          const commit = unplaced.get(id);
          if (commit && unplaced.delete(id)) waiting.push(...commit.parents);
          if (commit) merged.push(commit);
        }
        return merged.reverse().sort((a, b) => a.time - b.time);
      });
    }
    return this.#merged[step] ?? [];
  }

  /** The commit that really added or removed a file: for a merge, the one on its branch. */
  madeBy({ step, path, blob }: Version): Commit {
    const didSo = ({ changes }: Commit): boolean =>
      changes.some((each) => each.path === path && (blob ? each.isNew : !each.blob));
    const merged = this.mergedAt(step);
    return (blob ? merged.find(didSo) : merged.findLast(didSo)) ?? (this.mainLine[step] as Commit);
  }
}
