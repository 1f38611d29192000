import { type FSWatcher, watch } from 'node:fs';
import type { CachedVolume } from './cached-volume';
import { poll } from './polling';

/** Claude Code rewrites this file all the time, through temporary files whose names start alike. */
const BUSY_FILE = '.claude.json';
const LATER_MS = 1000;
/** The system drops events without a word once its queue is full, so after a flood nothing is taken on trust. */
const FLOOD = 8000;
const SLICE_MS = 8;

interface WatcherOptions {
  /** Whether a folder is looked at from time to time, in place of a watch. */
  isPolled?(folder: string): boolean;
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
  readonly #options: WatcherOptions;
  readonly #stopPolling: () => void;
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #pending = new Map<string, Recheck>();
  readonly #later = new Map<string, Set<string | undefined>>();
  #events = 0;
  #changed = false;
  #turn?: NodeJS.Immediate;
  #timer?: NodeJS.Timeout;

  constructor(volume: CachedVolume, onChange: () => void, options: WatcherOptions = {}) {
    this.#volume = volume;
    this.#onChange = onChange;
    this.#options = options;
    this.#stopPolling = poll(this.unwatched, (folder) => volume.recheck(folder), onChange);
    volume.onFolder = (folder, event) => (event === 'seen' ? this.#add(folder) : this.#remove(folder));
    for (const folder of volume.folders()) {
      this.#add(folder);
      this.#queueRecheck(folder);
    }
  }

  /** Applies every change that has happened so far, whether or not it could be watched. */
  catchUp(): void {
    for (const folder of this.unwatched) this.#queueRecheck(folder);
    this.#queueLaterOnes();
    this.#flush(Number.POSITIVE_INFINITY);
  }

  close(): void {
    this.#volume.onFolder = undefined;
    this.#stopPolling();
    clearImmediate(this.#turn);
    clearTimeout(this.#timer);
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  /** It is called before anything in the folder is looked at, so no change falls between that and the watch. */
  #add(folder: string): void {
    const { isPolled, start = watch } = this.#options;
    if (isPolled?.(folder)) return void this.unwatched.add(folder);
    try {
      const watcher = start(folder, (event, name) => this.#onEvent(folder, name, event !== 'change'));
      watcher.on('error', (error) => this.#giveUp(folder, error));
      this.#watchers.set(folder, watcher);
      // On macOS a watch takes a moment to begin.
      if (process.platform === 'darwin') this.#recheckLater(folder);
    } catch (error) {
      this.#giveUp(folder, error as Error);
    }
  }

  #giveUp(folder: string, { code = '' }: NodeJS.ErrnoException): void {
    this.unwatched.add(folder);
    if (this.exhausted || !['ENOSPC', 'EMFILE'].includes(code)) return;
    this.exhausted = true;
    this.#changed = true;
    this.#schedule();
  }

  #remove(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
    this.unwatched.delete(folder);
  }

  #onEvent(folder: string, name: string | null, isRename: boolean): void {
    this.#events += 1;
    if (name?.startsWith(BUSY_FILE)) return void this.#recheckLater(folder, name);
    const { path } = this.#volume;
    // A folder that was removed and made again can get its old inode back, but its watch has ended.
    if (name && isRename && this.#volume.drop(path.join(folder, name))) this.#changed = true;
    if (name) this.#queueRecheck(folder, name, isRename);
    // A folder's own removal comes under its own name. Elsewhere than on Linux, the reported name can also differ
    // from the one looked up in case or composition.
    if (!name || name === path.basename(folder) || process.platform !== 'linux')
      this.#queueRecheck(folder, undefined, isRename);
  }

  #recheckLater(folder: string, name?: string): void {
    this.#later.set(folder, (this.#later.get(folder) ?? new Set<string | undefined>()).add(name));
    this.#timer ??= setTimeout(() => this.#queueLaterOnes(), LATER_MS).unref();
  }

  #queueLaterOnes(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [folder, names] of this.#later) for (const name of names) this.#queueRecheck(folder, name);
    this.#later.clear();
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
      this.#flush(performance.now() + SLICE_MS);
      if (this.#pending.size > 0) this.#schedule();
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
