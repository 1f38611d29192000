import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../base/refusal';
import type { Disk } from '../system/disk/disk';
import type { Pool } from '../system/pool';
import { type Lock, withLock } from './lock';
import { type Inspected, inspectRecord, type RecordType, updateRecord } from './records';

export const JOURNAL_FILE = 'journal.json';

/** How a store tells the cache under its disk about writes, without waiting for the watcher. */
interface CacheUpdates {
  /** With `quietly`, open pages are not asked to fetch again. */
  touched(paths: string[], options?: { quietly?: boolean }): void;
  recheck(folder: string): void;
}

/** The records in Memoscope's data folder. Reads are cached, and a memo that reads a record follows it. */
export class Store {
  readonly dataDir: string;
  /** The cached disk that records are read through. What is worked out from them can be kept in its memos. */
  readonly disk: Disk;
  /** Where stored texts are parsed. Only the dashboard has one. */
  readonly pool?: Pool;
  readonly #cache: CacheUpdates;
  #isInPlan = false;

  constructor(dataDir: string, disk: Disk, cache: CacheUpdates, pool?: Pool) {
    this.pool = pool;
    this.dataDir = dataDir;
    this.disk = disk;
    this.#cache = cache;
  }

  inspect<T>(type: RecordType<T>): Inspected<T> {
    return this.disk.memo(`record\0${this.dataDir}\0${type.file}`, () => inspectRecord(this.dataDir, type, this.disk));
  }

  /** `inspect` without the cache, for what another process may have written a moment ago. */
  inspectAfresh<T>(type: RecordType<T>): Inspected<T> {
    return inspectRecord(this.dataDir, type);
  }

  read<T>(type: RecordType<T>): T {
    return this.inspect(type).value;
  }

  async change<T>(type: RecordType<T>, change: (value: T) => T, options?: { quietly?: boolean }): Promise<void> {
    this.#cache.touched([await updateRecord(this.dataDir, type, change)], options);
  }

  remove(type: Pick<RecordType<unknown>, 'file'>): void {
    const file = path.join(this.dataDir, type.file);
    fs.rmSync(file, { force: true });
    this.#cache.touched([file]);
  }

  /** Tells the cache of files that were just written or removed. */
  touched(paths: string[], options?: { quietly?: boolean }): void {
    this.#cache.touched(paths, options);
  }

  /** The ids of the records in one folder of the data folder, in sorted order. */
  ids(folder: string): string[] {
    return this.disk.list(path.join(this.dataDir, folder)).flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? []);
  }

  /** Takes in what another process has written to a folder of records. */
  reread(folder: string): void {
    const real = this.disk.realPath(path.join(this.dataDir, folder));
    for (const each of this.disk.ancestors(real).slice(-3)) this.#cache.recheck(each);
  }

  /** Whether a plan is under way, or was cut off. */
  hasOpenPlan(): boolean {
    return fs.existsSync(path.join(this.dataDir, JOURNAL_FILE));
  }

  /** Whether it is this process that is applying or ending a plan. */
  get isInPlan(): boolean {
    return this.#isInPlan;
  }

  /**
   * Plans, the history and its stored texts change only under this lock, which the CLI and a dashboard share. Its
   * holder never sees half a plan: while one that was cut off is open, it is refused.
   */
  withWriteLock<T>(work: (lock: Lock) => T | Promise<T>): Promise<T> {
    return withLock(path.join(this.dataDir, 'write'), (lock) => {
      if (this.hasOpenPlan()) throw new Refusal(409, 'plan.open');
      return work(lock);
    });
  }

  /**
   * The same lock, for applying a plan, ending an open one, or copying the files whatever their state. What changes
   * meanwhile is announced afterwards.
   */
  withPlanLock<T>(work: (lock: Lock) => Promise<T>): Promise<T> {
    return withLock(path.join(this.dataDir, 'write'), async (lock) => {
      this.#isInPlan = true;
      try {
        return await work(lock);
      } finally {
        this.#isInPlan = false;
        this.#cache.touched([]);
      }
    });
  }
}
