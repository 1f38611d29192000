import { type FSWatcher, watch } from 'chokidar';
import type { CachedVolume } from './cached-volume';
import { poll } from './polling';

/** Claude Code rewrites this file all the time, through temporary files whose names start alike. */
const BUSY_FILE = '.claude.json';
const BUSY_DELAY_MS = 1000;
/** The system drops events without a word once its queue is full, so after a flood nothing is taken on trust. */
const FLOOD = 8000;
const STARTS_PER_TURN = 16;
const SLICE_MS = 8;

interface WatcherOptions {
  /** Whether a folder is looked at from time to time, in place of a watch. */
  isPolled?(folder: string): boolean;
  /** Starts no watch until `release` is called, since starting one lists its folder. No change is missed meanwhile. */
  isHeld?: boolean;
  start?: typeof watch;
}

/** What to look at again in one folder. A name of undefined stands for all. */
interface Recheck {
  names: Set<string | undefined>;
  relist: boolean;
}

/**
 * Keeps a cached volume true by watching exactly the folders that were looked into, one level each. A lookup of a
 * missing path passes through its nearest existing folder, so a folder that appears later is noticed too.
 */
export class Watcher {
  /** Folders without a watch. They are polled, and looked at again before every answer. */
  readonly unwatched = new Set<string>();
  /** Whether the system has run out of watches. */
  exhausted = false;
  readonly #volume: CachedVolume;
  readonly #onChange: () => void;
  readonly #watch: typeof watch;
  readonly #isPolled: (folder: string) => boolean;
  readonly #stopPolling: () => void;
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #pending = new Map<string, Recheck>();
  readonly #busy = new Map<string, Set<string>>();
  readonly #queued = new Set<string>();
  readonly #starting = new Set<string>();
  #isHeld: boolean;
  #events = 0;
  #changed = false;
  #turn?: NodeJS.Immediate;
  #timer?: NodeJS.Timeout;

  constructor(
    volume: CachedVolume,
    onChange: () => void,
    { isPolled = () => false, isHeld = false, start = watch }: WatcherOptions = {},
  ) {
    this.#volume = volume;
    this.#onChange = onChange;
    this.#watch = start;
    this.#isHeld = isHeld;
    this.#isPolled = isPolled;
    this.#stopPolling = poll(this.unwatched, (folder) => volume.recheck(folder), onChange);
    volume.onFolder = (folder, event) => (event === 'seen' ? this.#add(folder) : this.#remove(folder));
    for (const folder of volume.folders()) this.#add(folder);
  }

  /** Whether every folder has its watch, or has been refused one. */
  get isReady(): boolean {
    return this.#starting.size === 0;
  }

  release(): void {
    this.#isHeld = false;
    this.#schedule();
  }

  /** Applies every change that has happened so far, whether or not it could be watched. */
  catchUp(): void {
    for (const folder of [...this.unwatched, ...this.#starting]) this.#queueRecheck(folder);
    this.#queueBusyFiles();
    this.#flush(Number.POSITIVE_INFINITY);
  }

  async close(): Promise<void> {
    this.#volume.onFolder = undefined;
    this.#stopPolling();
    clearImmediate(this.#turn);
    clearTimeout(this.#timer);
    await Promise.all([...this.#watchers.values()].map((watcher) => watcher.close()));
  }

  #add(folder: string): void {
    if (this.#isPolled(folder)) return void this.unwatched.add(folder);
    this.#queued.add(folder);
    this.#starting.add(folder);
    this.#schedule();
  }

  #remove(folder: string): void {
    this.#watchers
      .get(folder)
      ?.close()
      .catch(() => undefined);
    for (const each of [this.#watchers, this.unwatched, this.#queued, this.#starting]) each.delete(folder);
  }

  #start(folder: string): void {
    this.#queued.delete(folder);
    // The cache knows which entries matter, so chokidar ignores them all and only passes on the folder's events.
    const ignored = (path: string): boolean => this.#volume.path.normalize(path) !== folder;
    const watcher = this.#watch(folder, { depth: 0, ignoreInitial: true, ignored });
    this.#watchers.set(folder, watcher);
    watcher.on('raw', (event, name) => this.#onEvent(folder, name, event !== 'change'));
    watcher.on('ready', () => {
      this.#starting.delete(folder);
      this.#queueRecheck(folder);
    });
    watcher.on('error', (error) => {
      this.#starting.delete(folder);
      this.unwatched.add(folder);
      if (this.exhausted || !['ENOSPC', 'EMFILE'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
      this.exhausted = true;
      this.#changed = true;
      this.#schedule();
    });
  }

  #onEvent(folder: string, name: string | null, isRename: boolean): void {
    this.#events += 1;
    if (name?.startsWith(BUSY_FILE)) {
      this.#busy.set(folder, (this.#busy.get(folder) ?? new Set<string>()).add(name));
      this.#timer ??= setTimeout(() => this.#queueBusyFiles(), BUSY_DELAY_MS).unref();
      return;
    }
    const { path } = this.#volume;
    // A folder that was removed and made again can get its old inode back, but its watch has ended.
    if (name && isRename && this.#volume.drop(path.join(folder, name))) this.#changed = true;
    if (name) this.#queueRecheck(folder, name, isRename);
    // A folder's own removal comes under its own name. Elsewhere than on Linux, the reported name can also differ
    // from the one looked up in case or composition.
    if (!name || name === path.basename(folder) || process.platform !== 'linux')
      this.#queueRecheck(folder, undefined, isRename);
  }

  #queueBusyFiles(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [folder, names] of this.#busy) for (const name of names) this.#queueRecheck(folder, name);
    this.#busy.clear();
  }

  #queueRecheck(folder: string, name?: string, relist = true): void {
    const recheck = this.#pending.get(folder) ?? { names: new Set(), relist };
    recheck.names.add(name);
    recheck.relist ||= relist;
    this.#pending.set(folder, recheck);
    this.#schedule();
  }

  #schedule(): void {
    this.#turn ??= setImmediate(() => {
      this.#turn = undefined;
      const due = this.#isHeld ? [] : [...this.#queued];
      for (const folder of due.slice(0, STARTS_PER_TURN)) this.#start(folder);
      this.#flush(performance.now() + SLICE_MS);
      if (due.length + this.#pending.size > 0) this.#schedule();
    });
  }

  #flush(deadline: number): void {
    if (this.#events >= FLOOD) for (const folder of this.#volume.folders()) this.#queueRecheck(folder);
    this.#events = 0;
    for (const [folder, { names, relist }] of this.#pending) {
      this.#pending.delete(folder);
      if (this.#volume.recheck(folder, names, relist)) this.#changed = true;
      if (performance.now() > deadline) break;
    }
    if (!this.#changed) return;
    this.#changed = false;
    this.#onChange();
  }
}
