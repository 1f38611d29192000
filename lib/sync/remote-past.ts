// The remote's own history. Unlike a record in the data folder, it cannot be lost or be out of date.

import { addToGroup } from '../base/group-by';
import type { Commit } from './repository';
import { MAX_MACHINE_NAME } from './settings';

interface PastText {
  /** Null where the file was removed. */
  blob: string | null;
  author: string;
  /** How many commits came after. */
  age: number;
}

export class RemotePast {
  /** By path in composed Unicode, newest first. */
  readonly #texts = new Map<string, PastText[]>();
  readonly #commits: readonly Commit[];

  /** `commits` are newest first. */
  constructor(commits: readonly Commit[]) {
    this.#commits = commits;
    for (const [age, { author, changes }] of commits.entries())
      for (const [path, blob] of changes) addToGroup(this.#texts, path.normalize('NFC'), { blob, author, age });
  }

  /** The machine that last changed a file. */
  machineOf(path: string): string {
    const [last] = this.#texts.get(path.normalize('NFC')) ?? [];
    return last?.author.replace(/\p{Cc}/gu, '').slice(0, MAX_MACHINE_NAME) || '?';
  }

  /** How many commits came after one. None are counted after a commit that is not among them. */
  countAfter(commit: string | undefined): number {
    const at = this.#commits.findIndex(({ id }) => id === commit);
    return Math.max(0, at);
  }

  /** Every text that a file had which has been removed since, with its path. */
  deleted(): [string, string][] {
    return [...this.#texts].flatMap(([path, texts]) =>
      texts[0]?.blob ? [] : texts.flatMap(({ blob }): [string, string][] => (blob ? [[path, blob]] : [])),
    );
  }

  /** The last time that a file was given a text, or with null removed, in the newest `count` commits. */
  find(path: string, blob: string | null, count = Number.POSITIVE_INFINITY): PastText | undefined {
    return this.#texts.get(path)?.find((text) => text.blob === blob && text.age < count);
  }
}
