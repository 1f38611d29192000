import { isDeepStrictEqual } from 'node:util';
import type { Content } from '../../base/content';
import { Cell } from './memo';
import { listingMark, type Seen, summaryMark } from './seen';
import { CLOCK_TICK_MS, type Item, partsOf, type ReadProblem, type Summarise, type Volume } from './volume';

interface Known {
  item: Cell<Item>;
  /** The stamp last seen. It runs ahead of `item` where only a summary was read, and that has stayed the same. */
  stamp: string;
  /** When the bytes were last seen. */
  readAt?: number;
  summary?: { value: unknown; take(): unknown; mark?: string };
  content?: Content | ReadProblem;
}

interface Folder {
  names: Map<string, Known>;
  listing?: Cell<readonly string[] | undefined>;
}

/** Once this many names have been asked for in a folder, its listing vouches for any more that are missing. */
const MANY_NAMES = 500;

function wasFresh({ readAt = Number.POSITIVE_INFINITY }: Known, item: Item): boolean {
  return item.kind === 'file' && Math.abs(readAt - (item.changedMs ?? 0)) < CLOCK_TICK_MS;
}

function markOf(known: Known): string {
  const { summary, content, stamp } = known;
  if (summary && content === undefined) {
    summary.mark ??= summaryMark(summary.value);
    return summary.mark;
  }
  return typeof content === 'object' && wasFresh(known, known.item.peek()) ? `${stamp}#${content.hash}` : stamp;
}

/** Remembers every answer of another volume as a cell, until `recheck` finds that it changed. */
export class CachedVolume implements Volume {
  readonly path: Volume['path'];
  /** Called when a folder is first looked into, and when it is gone or replaced. */
  onFolder?: (folder: string, event: 'seen' | 'dropped') => void;
  readonly #inner: Volume;
  readonly #follower?: CachedVolume;
  readonly #folders = new Map<string, Folder>();

  /** `follower` is looked at again wherever this one is, though what changes in it is not reported. */
  constructor(inner: Volume, follower?: CachedVolume) {
    this.#inner = inner;
    this.#follower = follower;
    this.path = inner.path;
  }

  item(path: string): Item {
    return this.#known(path).item.get();
  }

  list(path: string): readonly string[] | undefined {
    const folder = this.#folder(path);
    folder.listing ??= new Cell(this.#inner.list(path));
    return folder.listing.get();
  }

  read(path: string, maxBytes: number): Content | ReadProblem {
    const known = this.#known(path);
    const item = known.item.get();
    if (item.kind === 'file' && item.size > maxBytes) return 'too-large';
    if (known.content === undefined) {
      known.readAt = Date.now();
      known.content = this.#inner.read(path, maxBytes);
    }
    return known.content;
  }

  summary<T>(path: string, maxBytes: number, summarise: Summarise<T>): T {
    const known = this.#known(path);
    known.item.get();
    if (!known.summary) {
      const inner = this.#inner;
      const take = (): T =>
        inner.summary ? inner.summary(path, maxBytes, summarise) : summarise(inner.read(path, maxBytes));
      known.readAt ??= Date.now();
      known.summary = { value: take(), take };
    }
    return known.summary.value as T;
  }

  /** All that has been looked at. */
  seen(): Seen[] {
    return Array.from(this.#folders, ([folder, { names, listing }]) => {
      const listed = names.size > MANY_NAMES && listing?.peek() ? new Set(listing.peek()) : undefined;
      const marked = [...names].filter(
        ([name, { item }], at) => at < MANY_NAMES || !listed || listed.has(name) || item.peek().kind !== 'missing',
      );
      return {
        folder,
        names: marked.map(([name]) => name),
        marks: marked.map(([, known]) => markOf(known)),
        listing: listing && listingMark(listing.peek()),
      };
    });
  }

  /** Whether a folder is as some volume has seen it. Only a file that was fresh then is read. */
  isAsSeen({ folder, names, marks, listing }: Seen): boolean {
    const prefix = folder.endsWith(this.path.sep) ? folder : folder + this.path.sep;
    const own = this.#folder(folder);
    const isAsMarked = (name: string, mark = ''): boolean => {
      const known = this.#knownIn(own, name, prefix + name);
      const item = known.item.get();
      if (mark === known.stamp) return true;
      if (mark.startsWith('#')) return mark === markOf(known);
      const content = item.kind === 'file' && mark.startsWith(`${known.stamp}#`) && this.read(prefix + name, item.size);
      return typeof content === 'object' && mark.endsWith(content.hash);
    };
    return (
      names.every((name, at) => isAsMarked(name, marks[at])) &&
      (listing === undefined || listing === listingMark(this.list(folder)))
    );
  }

  folders(): string[] {
    return [...this.#folders.keys()];
  }

  /**
   * Looks at a folder again and returns whether anything known about it changed. `names` limits the look to those
   * entries, with undefined standing for all. A named file's bytes are compared too, because two writes within one
   * clock tick can leave the same stamp.
   */
  recheck(path: string, names?: ReadonlySet<string | undefined>, relist = true): boolean {
    this.#follower?.recheck(path, names, relist);
    const folder = this.#folders.get(path);
    if (!folder) return false;
    let changed = false;
    for (const name of !names || names.has(undefined) ? folder.names.keys() : (names as ReadonlySet<string>)) {
      const known = folder.names.get(name);
      if (known && this.#recheckEntry(this.path.join(path, name), known, names?.has(name) ?? false)) changed = true;
    }
    if (folder.listing && relist) {
      const listing = this.#inner.list(path);
      if (!isDeepStrictEqual(listing, folder.listing.peek())) {
        folder.listing.set(listing);
        changed = true;
      }
    }
    return changed;
  }

  /** Forgets a folder and all below it, so that whatever read there is worked out again. */
  drop(path: string): boolean {
    if (!this.#folders.has(path)) return false;
    for (const [each, folder] of this.#folders) {
      if (each !== path && !each.startsWith(path + this.path.sep)) continue;
      this.#folders.delete(each);
      folder.listing?.set(undefined);
      for (const { item } of folder.names.values()) item.set(item.peek());
      this.onFolder?.(each, 'dropped');
    }
    return true;
  }

  #recheckEntry(path: string, known: Known, compareBytes: boolean): boolean {
    const item = this.#inner.item(path);
    const { content, summary } = known;
    const sameStamp = item.stamp === known.stamp;

    if (sameStamp && !compareBytes && !wasFresh(known, item) && content !== 'unreadable') return false;
    known.stamp = item.stamp;
    known.readAt = Date.now();
    if (summary && content === undefined && item.kind === 'file') {
      const value = summary.take();
      if (isDeepStrictEqual(value, summary.value)) return false;
      known.summary = { value, take: summary.take };
    } else {
      if (sameStamp && (item.kind !== 'file' || !content || this.#holds(path, item.size, content))) return false;
      known.content = undefined;
      known.summary = undefined;
    }
    known.item.set(item);
    this.drop(path);
    return true;
  }

  #holds(path: string, size: number, content: Content | ReadProblem): boolean {
    const now = this.#inner.read(path, size);
    return typeof now === 'object' && typeof content === 'object' ? now.hash === content.hash : now === content;
  }

  #folder(path: string): Folder {
    let folder = this.#folders.get(path);
    if (!folder) {
      folder = { names: new Map() };
      this.#folders.set(path, folder);
      this.onFolder?.(path, 'seen');
    }
    return folder;
  }

  #known(path: string): Known {
    const [folder, name] = partsOf(this.path, path);
    return this.#knownIn(this.#folder(folder), name, path);
  }

  #knownIn(folder: Folder, name: string, path: string): Known {
    const { names } = folder;
    let known = names.get(name);
    if (!known) {
      if (names.size === MANY_NAMES) folder.listing ??= new Cell(this.#inner.list(this.path.dirname(path)));
      const item = this.#inner.item(path);
      known = { item: new Cell(item), stamp: item.stamp };
      names.set(name, known);
    }
    return known;
  }
}
