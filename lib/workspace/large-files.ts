// The dashboard reads a large file on its second thread, and puts the results where the readers of text would keep
// their own. All other code then finds the slow work done. Without that thread, as in a command, nothing here acts.

import { type Content, type FactReader, isLarge } from '../base/content';
import { finishInSlices } from '../base/slices';
import { wishesOf } from '../document/claims/directives';
import { passingStatesOf } from '../document/claims/passing-state';
import { CLAIM_READERS } from '../document/claims/readers';
import { figuresOf } from '../document/figures';
import { datesAndFiguresOf } from '../document/marks';
import { secretsOf, withOwnSecretsMasked } from '../document/masked';
import { documentOf } from '../document/model';
import { cleanLinesOf, importsOf, indexReferencesOf, referencesOf, verbatimBlocksOf } from '../document/parse';
import { tokensOf } from '../document/tokens';
import { INDEX_NAME } from '../loader/index-cut';
import type { Disk } from '../system/disk/disk';
import type { SideThread, Task } from '../system/side-thread';

/** What a survey needs of each kind of file, and what the audit and the inventory need besides. */
const READINGS = {
  note: [referencesOf, secretsOf],
  index: [cleanLinesOf, indexReferencesOf, secretsOf],
  other: [cleanLinesOf, importsOf, referencesOf, verbatimBlocksOf, secretsOf],
  claims: [
    verbatimBlocksOf,
    referencesOf,
    withOwnSecretsMasked,
    figuresOf,
    ...CLAIM_READERS,
    wishesOf,
    passingStatesOf,
    tokensOf,
    datesAndFiguresOf,
  ],
} satisfies Record<string, FactReader<unknown>[]>;

type Reading = keyof typeof READINGS;

/** On the second thread: the file that was read last, since its model serves the next reading too. */
let last: Content | undefined;

export const READING_TASK: Task<{ content: Content; reading: Reading }, unknown[]> = {
  name: 'reading',
  run({ content, reading }) {
    const file = last?.hash === content.hash && last.mtimeMs === content.mtimeMs ? last : content;
    last = file;
    return READINGS[reading].map((read) => read(file));
  },
};

/** A file that changes faster than it can be read is, after this many tries, read on this thread. */
export const MAX_READING_ROUNDS = 10;

/** Breaks off a computation that has come to a large file which is not ready. */
class Unread {
  constructor(
    readonly content: Content,
    readonly reading: Reading,
  ) {}
}

export class LargeFiles {
  readonly #thread?: SideThread;
  readonly #started = new WeakMap<Content, Map<Reading, Promise<void>>>();
  readonly #ready = new WeakSet<Content>();

  constructor(thread?: SideThread) {
    this.#thread = thread;
  }

  /** Whether `read` has anything to do for a file. */
  concerns(content: Content | undefined): content is Content {
    return this.#thread !== undefined && content !== undefined && isLarge(content.text);
  }

  /** Each reading of a file's version is made once. */
  read(content: Content, reading: Reading): Promise<void> {
    const started = this.#started.get(content) ?? new Map<Reading, Promise<void>>();
    const done = started.get(reading) ?? this.#read(content, reading);
    this.#started.set(content, started.set(reading, done));
    return done;
  }

  /**
   * Runs a computation that finds its files as it goes, such as the loader, which follows imports. Whenever it comes to
   * a large one, it is broken off, and run again once that has been read.
   */
  async around<T>(disk: Disk, compute: () => T): Promise<T> {
    const rounds = new Map<string, number>();
    const onRead = (content: Content, path: string): void => {
      if (!this.concerns(content) || this.#ready.has(content) || path.endsWith('.json')) return;
      rounds.set(path, (rounds.get(path) ?? 0) + 1);
      if ((rounds.get(path) ?? 0) > MAX_READING_ROUNDS) return;
      throw new Unread(content, disk.path.basename(path) === INDEX_NAME ? 'index' : 'other');
    };
    for (;;) {
      try {
        return disk.withReadsChecked(onRead, compute);
      } catch (thrown) {
        if (!(thrown instanceof Unread)) throw thrown;
        await this.read(thrown.content, thrown.reading);
      }
    }
  }

  async #read(content: Content, reading: Reading): Promise<void> {
    const readers: FactReader<unknown>[] = READINGS[reading];
    const results = (await this.#thread?.run(READING_TASK, { content, reading })) ?? [];
    for (const [at, result] of results.entries()) readers[at]?.set(content, result);
    if (reading === 'claims') await finishInSlices(documentOf(content).keepLines());
    this.#ready.add(content);
  }
}
