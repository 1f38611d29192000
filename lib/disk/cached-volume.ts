import { isDeepStrictEqual } from 'node:util';
import { Cell } from './memo';
import type { Content, Item, ReadProblem, Volume } from './volume';

interface Known {
  item: Cell<Item>;
  content?: Content | ReadProblem;
}

interface Folder {
  names: Map<string, Known>;
  listing?: Cell<readonly string[] | undefined>;
}

/** Remembers every answer of another volume as a cell, until `recheck` finds that it changed. */
export class CachedVolume implements Volume {
  readonly path: Volume['path'];
  /** Called when a folder is first looked into, and when it is gone or replaced. */
  onFolder?: (folder: string, event: 'seen' | 'dropped') => void;
  readonly #inner: Volume;
  readonly #folders = new Map<string, Folder>();

  constructor(inner: Volume) {
    this.#inner = inner;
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
    known.content ??= this.#inner.read(path, maxBytes);
    return known.content;
  }

  folders(): string[] {
    return [...this.#folders.keys()];
  }

  /**
   * Looks at a folder again and returns whether anything known about it changed. `names` limits the look to those
   * entries, with undefined standing for all. A named file's bytes are compared too, because two writes within one
   * clock tick can leave the same stamp.
   */
  recheck(path: string, names?: ReadonlySet<string | undefined>): boolean {
    const folder = this.#folders.get(path);
    if (!folder) return false;
    let changed = false;
    for (const name of !names || names.has(undefined) ? folder.names.keys() : (names as ReadonlySet<string>)) {
      const known = folder.names.get(name);
      if (known && this.#recheckEntry(this.path.join(path, name), known, names?.has(name) ?? false)) changed = true;
    }
    if (folder.listing) {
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
    if (item.stamp === known.item.peek().stamp) {
      if (!compareBytes || typeof known.content !== 'object') return false;
      const now = this.#inner.read(path, known.content.size);
      if (typeof now === 'object' && now.hash === known.content.hash) return false;
    }
    known.content = undefined;
    known.item.set(item);
    this.drop(path);
    return true;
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
    const { names } = this.#folder(this.path.dirname(path));
    const name = this.path.basename(path);
    let known = names.get(name);
    if (!known) {
      known = { item: new Cell(this.#inner.item(path)) };
      names.set(name, known);
    }
    return known;
  }
}
