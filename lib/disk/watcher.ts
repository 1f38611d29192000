import { type FSWatcher, watch } from 'chokidar';
import type { CachedVolume } from './cached-volume';

/**
 * Keeps a cached volume true by watching exactly the folders that were looked into, one level each. A lookup of a
 * missing path passes through its nearest existing folder, so a folder that appears later is noticed too.
 */
export class Watcher {
  /** Folders that the system would not watch. They are looked at again before every answer. */
  readonly unwatched = new Set<string>();
  /** Whether the system has run out of watches. */
  exhausted = false;
  readonly #volume: CachedVolume;
  readonly #onChange: () => void;
  readonly #watch: typeof watch;
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #events = new Map<string, Set<string | undefined>>();
  readonly #starting = new Set<string>();
  #scheduled = false;

  constructor(volume: CachedVolume, onChange: () => void, start: typeof watch = watch) {
    this.#volume = volume;
    this.#onChange = onChange;
    this.#watch = start;
    volume.onFolder = (folder, event) => (event === 'seen' ? this.#add(folder) : this.#remove(folder));
    for (const folder of volume.folders()) this.#add(folder);
  }

  /** Applies every change that has happened so far, whether or not it could be watched. */
  catchUp(): void {
    for (const folder of [...this.unwatched, ...this.#starting]) this.#note(folder, undefined);
    this.#flush();
  }

  async close(): Promise<void> {
    this.#volume.onFolder = undefined;
    await Promise.all([...this.#watchers.values()].map((watcher) => watcher.close()));
  }

  #add(folder: string): void {
    // The cache knows which entries matter, so chokidar ignores them all and only passes on the folder's events.
    const watcher = this.#watch(folder, {
      depth: 0,
      ignoreInitial: true,
      ignored: (path) => !this.#same(path, folder),
    });
    this.#watchers.set(folder, watcher);
    this.#starting.add(folder);
    watcher.on('raw', (event, name) => {
      // A folder that was removed and made again can get its old inode back, but its watch has ended.
      if (event === 'rename' && name && this.#volume.drop(this.#volume.path.join(folder, name))) this.#onChange();
      // Elsewhere than on Linux, the reported name can differ from the one looked up in case or composition.
      if (name) this.#note(folder, name);
      if (!name || process.platform !== 'linux') this.#note(folder, undefined);
    });
    watcher.on('ready', () => {
      this.#starting.delete(folder);
      this.#note(folder, undefined);
    });
    watcher.on('error', (error) => {
      this.unwatched.add(folder);
      if (this.exhausted || !['ENOSPC', 'EMFILE'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
      this.exhausted = true;
      this.#onChange();
    });
  }

  #same(a: string, b: string): boolean {
    return this.#volume.path.normalize(a) === b;
  }

  #remove(folder: string): void {
    void this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
    this.unwatched.delete(folder);
    this.#starting.delete(folder);
  }

  #note(folder: string, name: string | undefined): void {
    this.#events.set(folder, (this.#events.get(folder) ?? new Set<string | undefined>()).add(name));
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => this.#flush());
  }

  #flush(): void {
    this.#scheduled = false;
    const events = [...this.#events];
    this.#events.clear();
    let changed = false;
    for (const [folder, names] of events) if (this.#volume.recheck(folder, names)) changed = true;
    if (changed) this.#onChange();
  }
}
