import path from 'node:path';
import { perObject } from '../base/per-object';
import { findConfigHome } from '../loader/settings';
import { errorCode } from '../system/files';
import type { Catalogue } from '../workspace/catalogue';
import { factsCache } from './cache';
import { TranscriptFolder } from './folder';
import { Ledger } from './ledger';
import { LineReader } from './lines';
import { listTranscripts } from './listing';
import { readFacts, type TranscriptFile } from './read-facts';

const REPORT_EVERY_MS = 1000;

export interface ScanProgress {
  /** Whether every transcript has been read once. Until then, counts may be too low. */
  complete: boolean;
  doneBytes: number;
  totalBytes: number;
  /** Transcripts that could not be opened. */
  unreadable: number;
}

/** Reads what is new in the transcripts, one pass at a time, and puts it into the ledger. */
class Scanner {
  readonly ledger = new Ledger();
  readonly progress: ScanProgress = { complete: false, doneBytes: 0, totalBytes: 0, unreadable: 0 };
  readonly #catalogue: Catalogue;
  readonly #reader = new LineReader();
  readonly #stores = new Map<string, TranscriptFolder>();
  readonly #unreadable = new Set<string>();
  #running: Promise<unknown> = Promise.resolve();
  #next?: Promise<void>;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  /** Resolves after a pass that began after this call. */
  scan(): Promise<void> {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      return this.#pass();
    });
    this.#running = this.#next.catch(() => {});
    return this.#next;
  }

  async #pass(): Promise<void> {
    const { disk, machine } = this.#catalogue;
    const storesDir = disk.memo('stores', () => path.join(findConfigHome(disk, machine).configDir, 'projects'));
    const folders = disk.list(storesDir).map((name) => path.join(storesDir, name));
    const cache = factsCache(this.#catalogue.store.dataDir, storesDir);
    const present = new Set(folders);
    const gone = [...this.#stores.keys()].filter((folder) => !present.has(folder));
    for (const folder of gone) this.#stores.delete(folder);
    if (gone.length > 0 || !this.progress.complete) await cache.keepOnly(folders);

    const work: { store: TranscriptFolder; unread: TranscriptFile[]; forgot: boolean }[] = [];
    for (const folder of folders) {
      const listing = await listTranscripts(disk, folder);
      const store = this.#stores.get(folder) ?? new TranscriptFolder(folder, await cache.load(folder));
      this.#stores.set(folder, store);
      if (listing !== store.listing) work.push({ store, ...(await store.update(listing)) });
    }
    if (work.length === 0 && gone.length === 0 && this.progress.complete) return;

    const files = work.flatMap(({ unread }) => unread);
    Object.assign(this.progress, { doneBytes: 0, totalBytes: files.reduce((sum, { size }) => sum + size, 0) });
    let reportedAt = performance.now();
    work.sort((a, b) => (b.unread[0]?.mtimeMs ?? 0) - (a.unread[0]?.mtimeMs ?? 0));
    for (const { store, unread, forgot } of work) {
      for (const file of unread) {
        await this.#read(store, file);
        if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
        await this.#publish();
        await cache.save(store.folder, store.facts);
        reportedAt = performance.now();
      }
      if (forgot || unread.length > 0) await cache.save(store.folder, store.facts);
    }
    await this.#publish(true);
  }

  async #read(store: TranscriptFolder, file: TranscriptFile): Promise<void> {
    const before = this.progress.doneBytes;
    const onProgress = (offset: number): void => {
      this.progress.doneBytes = before + offset;
    };
    try {
      const known = store.facts.get(file.path);
      store.facts.set(file.path, await readFacts(this.#catalogue.machine.home, this.#reader, file, known, onProgress));
      this.#unreadable.delete(file.path);
    } catch (error) {
      store.facts.delete(file.path);
      if (errorCode(error) !== 'ENOENT') this.#unreadable.add(file.path);
    }
    onProgress(file.size);
    this.progress.unreadable = this.#unreadable.size;
  }

  async #publish(isLast = false): Promise<void> {
    await this.ledger.replace([...this.#stores.values()].flatMap((store) => store.conversations()));
    this.progress.complete ||= isLast;
    this.#catalogue.events.emit('change');
  }
}

export const scannerOf = perObject((catalogue: Catalogue) => new Scanner(catalogue));
