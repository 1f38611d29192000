import { BUILD } from '../base/build';
import type { Content } from '../base/content';
import { shortHash } from '../base/hash';
import { fieldsOf } from '../document/parse';
import { findRepository } from '../loader/repository';
import { CacheFile } from '../store/cache';
import { Disk } from '../system/disk/disk';
import { Cell } from '../system/disk/memo';
import { nodeVolume } from '../system/disk/node-volume';
import { type CommitDate, readCommitDates } from '../system/git/commit-dates';
import { headsOf } from '../system/git/heads';
import { GitFailure } from '../system/git/run-git';

interface File {
  realPath: string;
  content?: Content;
}

/** What git says of a file's date, or why it said nothing. */
type Answer = CommitDate | { root: string; failure: GitFailure } | undefined;

/** By a file's name: the version that was asked about, and its date if it has one. */
type Kept = [name: string, [version: string, date: CommitDate | null]][];

/** The dates take a walk of the history, so they are kept until the next commit. */
async function keptCommitDates(dataDir: string, root: string, contents: ReadonlyMap<string, Content>) {
  const file = new CacheFile<{ key: string; dates: Kept }>(dataDir, 'cache/dates', root);
  const [key, kept] = [BUILD + headsOf(new Disk(nodeVolume), [root]), file.read()];
  const known = new Map(kept?.key === key ? kept.dates : []);
  const lacking = new Map([...contents].filter(([name, { hash }]) => known.get(name)?.[0] !== shortHash(hash)));
  if (lacking.size > 0) {
    const dates = await readCommitDates(root, lacking);
    for (const [name, { hash }] of lacking) known.set(name, [shortHash(hash), dates.get(name) ?? null]);
    file.write({ key, dates: [...known] });
  }
  return new Map(Array.from(known, ([name, [, date]]) => [name, date ?? undefined]));
}

/** Git's dates for the files that have none of their own. Each version of a file is asked about once. */
export class CommitDates {
  readonly #probe: Disk;
  readonly #dataDir: string;
  readonly #cells = new WeakMap<Content, Cell<Answer>>();
  /** By a file's version, and by a whole list, which is asked about before every answer. */
  readonly #asked = new WeakMap<Content | readonly File[], Promise<void>>();

  constructor(probe: Disk, dataDir: string) {
    this.#dataDir = dataDir;
    this.#probe = probe;
  }

  get(file: File): CommitDate | undefined {
    const answer = this.#answer(file);
    return typeof answer === 'object' ? 'git-failed' : answer;
  }

  /** Why git gave no date for some of `files`, by checkout. */
  failuresFor(files: readonly File[]): Map<string, GitFailure> {
    const failed = files.map((file) => this.#answer(file)).filter((answer) => typeof answer === 'object');
    return new Map(failed.map(({ root, failure }) => [root, failure]));
  }

  load(files: readonly File[]): Promise<void> {
    const loading = this.#asked.get(files) ?? this.#load(files);
    this.#asked.set(files, loading);
    return loading;
  }

  async #load(files: readonly File[]): Promise<void> {
    const probe = this.#probe;
    const waiting = new Set<Promise<void> | undefined>();
    const byRoot = new Map<string, Map<string, Content>>();
    for (const { content, realPath } of files) {
      if (!content?.mtimeMs || fieldsOf(content).modified !== undefined) continue;
      waiting.add(this.#asked.get(content));
      if (this.#asked.has(content)) continue;
      const folder = probe.path.dirname(realPath);
      const root = probe.memo(`repository\0${folder}`, () => findRepository(probe, folder)?.root);
      if (root)
        byRoot.set(root, (byRoot.get(root) ?? new Map<string, Content>()).set(probe.relative(root, realPath), content));
    }
    for (const [root, contents] of byRoot) {
      const asking = this.#ask(root, contents);
      for (const content of contents.values()) this.#asked.set(content, asking);
      waiting.add(asking);
    }
    await Promise.all(waiting);
  }

  /** Makes the next `load` ask about these again, since a commit changes no watched file. */
  forget(files: readonly File[]): void {
    this.#asked.delete(files);
    for (const { content } of files) if (content) this.#asked.delete(content);
  }

  async #ask(root: string, contents: ReadonlyMap<string, Content>): Promise<void> {
    const dates = await keptCommitDates(this.#dataDir, root, contents).catch((failure) => {
      if (failure instanceof GitFailure) return { root, failure };
      throw failure;
    });
    for (const [name, content] of contents) {
      const answer = dates instanceof Map ? dates.get(name) : dates;
      if (this.#cell(content).peek() !== answer) this.#cell(content).set(answer);
    }
  }

  #answer({ content }: File): Answer {
    return content && fieldsOf(content).modified === undefined ? this.#cell(content).get() : undefined;
  }

  #cell(content: Content): Cell<Answer> {
    const cell = this.#cells.get(content) ?? new Cell<Answer>(undefined);
    this.#cells.set(content, cell);
    return cell;
  }
}
