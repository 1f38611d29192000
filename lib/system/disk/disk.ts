import type { Content } from '../../base/content';
import { Memo } from './memo';
import { type Item, MAX_FILE_BYTES, partsOf, type ReadProblem, type Summarise, type Volume } from './volume';

const MAX_LINK_HOPS = 40;

/** An absolute path with no `.`, `..` or empty name, which can be compared as it is written. */
const CLEAN_PATH = /^(?:\/(?!\.\.?(?:\/|$))[^/]+)+$/;

/** Where a path leads once every link is followed. For a missing file, `real` is where it would be. */
interface Located {
  real: string;
  kind: Exclude<Item['kind'], 'link'> | 'broken-link' | 'link-loop';
  size?: number;
  mtimeMs?: number;
}

const leadsToSame = (a: Located, b: Located): boolean => a.real === b.real && a.kind === b.kind;

/** A read-only view of files: the real ones, a plan's overlay, or a test's. Paths are absolute. */
export class Disk {
  readonly volume: Volume;
  readonly path: Volume['path'];
  readonly #memos = new Map<string, Memo<unknown>>();
  readonly #folders = new Map<string, Memo<Located>>();

  constructor(volume: Volume) {
    this.volume = volume;
    this.path = volume.path;
  }

  /**
   * Works a value out once, and again only after something that it read has changed. `key` must name every input
   * of `compute` that is not read from a disk, cell or memo, since the first `compute` given for a key is kept.
   */
  memo<T>(key: string, compute: () => T, equal?: (a: T, b: T) => boolean): T {
    let memo = this.#memos.get(key) as Memo<T> | undefined;
    if (!memo) {
      memo = new Memo(compute, equal);
      this.#memos.set(key, memo as Memo<unknown>);
    }
    return memo.get();
  }

  /** What `memo` last gave for `key`, unless something that it read may have changed. Asking computes nothing. */
  settled<T>(key: string): T | undefined {
    return (this.#memos.get(key) as Memo<T> | undefined)?.settled();
  }

  locate(path: string): Located {
    const [parent, name] = partsOf(this.path, path);
    if (parent === path) return { real: path, kind: 'folder' };
    let folder = this.#folders.get(parent);
    if (!folder) {
      folder = new Memo(() => this.#walk(parent, { hops: 0 }), leadsToSame);
      this.#folders.set(parent, folder);
    }
    return this.#step(folder.get(), name, { hops: 0 });
  }

  realPath(path: string): string {
    return this.locate(path).real;
  }

  /** The names that a path goes by: its own, that of each link on the way to the file, and its real one. */
  linkChain(path: string): string[] {
    const names = new Set([path]);
    for (let name = path; names.size <= MAX_LINK_HOPS; names.add(name)) {
      const folder = this.locate(this.path.dirname(name));
      if (folder.kind !== 'folder') break;
      const item = this.volume.item(this.child(folder.real, this.path.basename(name)));
      if (item.kind !== 'link') break;
      name = this.path.resolve(folder.real, item.target);
      if (names.has(name)) break;
    }
    return [...names.add(this.realPath(path))];
  }

  /** Whether a folder's owner is not the user who runs Memoscope. */
  belongsToAnotherUser(folder: string): boolean {
    const { real, kind } = this.locate(folder);
    const item = kind === 'folder' ? this.volume.item(real) : undefined;
    return item?.kind === 'folder' && item.otherOwner === true;
  }

  /** A path with the links among its folders followed, but not the file itself if it is one. */
  ownPath(path: string): string {
    return this.path.join(this.realPath(this.path.dirname(path)), this.path.basename(path));
  }

  isFolder(path: string): boolean {
    return this.locate(path).kind === 'folder';
  }

  isFile(path: string): boolean {
    return this.locate(path).kind === 'file';
  }

  exists(path: string): boolean {
    return this.locate(path).kind !== 'missing';
  }

  /** The sorted names in a folder; none if there is no folder to list. */
  list(path: string): readonly string[] {
    const { real, kind } = this.locate(path);
    return (kind === 'folder' && this.volume.list(real)) || [];
  }

  read(path: string, maxBytes = MAX_FILE_BYTES): Content | ReadProblem {
    return this.readAt(this.locate(path), maxBytes);
  }

  readAt({ real, kind }: Located, maxBytes = MAX_FILE_BYTES): Content | ReadProblem {
    return kind === 'file' ? this.volume.read(real, maxBytes) : kind;
  }

  /**
   * A few facts from a large file that changes often. Its text is not kept, and a change that leaves the facts as they
   * are counts as none. A file has one `summarise`: the first is kept.
   */
  summary<T>(path: string, maxBytes: number, summarise: Summarise<T>): T {
    const { real, kind } = this.locate(path);
    if (kind === 'file' && this.volume.summary) return this.volume.summary(real, maxBytes, summarise);
    return summarise(this.read(path, maxBytes));
  }

  /** `path.join` for a clean folder and a plain name. It is several times quicker, which counts at 10,000 files. */
  child(folder: string, name: string): string {
    return folder.endsWith(this.path.sep) ? folder + name : folder + this.path.sep + name;
  }

  /** The same for a name that may have folders, with forward slashes. */
  below(folder: string, name: string): string {
    return this.child(folder, name.replaceAll('/', this.path.sep));
  }

  /** A file's content, or undefined if it cannot be read. */
  content(path: string): Content | undefined {
    const content = this.read(path);
    return typeof content === 'string' ? undefined : content;
  }

  contentsOf(paths: readonly string[]): Content[] {
    return paths.flatMap((path) => this.content(path) ?? []);
  }

  text(path: string): string | undefined {
    return this.content(path)?.text;
  }

  /** Whether `path` is `folder` or lies below it, going by the names alone. */
  contains(folder: string, path: string): boolean {
    const startsThere = path.startsWith(folder + this.path.sep);
    if (startsThere && !path.includes('..')) return true;
    if (this.path.sep === '/' && CLEAN_PATH.test(folder) && CLEAN_PATH.test(path))
      return startsThere || path === folder;
    const relative = this.path.relative(folder, path);
    return relative !== '..' && !relative.startsWith(`..${this.path.sep}`) && !this.path.isAbsolute(relative);
  }

  /** `path` relative to `folder`, with forward slashes on every platform. */
  relative(folder: string, path: string): string {
    return this.path.relative(folder, path).replaceAll(this.path.sep, '/');
  }

  /** Every folder from the root down to `folder` itself. */
  ancestors(folder: string): string[] {
    const parent = this.path.dirname(folder);
    return parent === folder ? [folder] : [...this.ancestors(parent), folder];
  }

  #walk(path: string, count: { hops: number }): Located {
    const { root } = this.path.parse(path);
    const names = path.slice(root.length).split(this.path.sep === '/' ? '/' : /[\\/]/);
    let place: Located = { real: this.path.normalize(root), kind: 'folder' };
    for (const name of names) if (name) place = this.#step(place, name, count);
    return place;
  }

  #step(parent: Located, name: string, count: { hops: number }): Located {
    const isDots = name === '.' || name === '..';
    const real = isDots ? this.path.join(parent.real, name) : this.child(parent.real, name);
    if (parent.kind !== 'folder') {
      return { real, kind: parent.kind === 'link-loop' || parent.kind === 'unreadable' ? parent.kind : 'missing' };
    }
    if (isDots) return { real, kind: 'folder' };
    const item = this.volume.item(real);
    if (item.kind === 'file') return { real, kind: 'file', size: item.size, mtimeMs: item.mtimeMs };
    if (item.kind !== 'link') return { real, kind: item.kind };
    count.hops += 1;
    if (count.hops > MAX_LINK_HOPS) return { real, kind: 'link-loop' };
    // Not joined: a `..` in the target applies after the links before it.
    const target = this.path.isAbsolute(item.target) ? item.target : parent.real + this.path.sep + item.target;
    const place = this.#walk(target, count);
    return place.kind === 'missing' ? { ...place, kind: 'broken-link' } : place;
  }
}
