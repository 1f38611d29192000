import { addToGroup } from '../../base/group-by';
import { remembered } from '../../base/remembered';
import { baseNameOf, pathsBelow } from '../../base/slash-paths';

const withoutExtension = (path: string): string => path.replace(/(?<=[^/.])\.\w+$/, '');

/** `.env.example` does not stand for `.env`. */
const COPY_TO_FILL_IN = /\.(?:example|sample|template|dist)$/;

/** Finds files and folders by the end of their paths, as people shorten them. */
export class PathIndex {
  readonly folders = new Set<string>();
  readonly #byName = new Map<string, string[]>();
  readonly #files: readonly string[];
  /** The files below a folder, or all for ''. */
  readonly filesIn = remembered((folder: string) => pathsBelow(folder, this.#files));
  /** Notes name the same few paths again and again. */
  readonly #hasLike = remembered((isFolder: boolean) =>
    remembered((tail: string) => this.endingIn(tail, isFolder).length > 0 || this.resembling(tail).length > 0),
  );

  constructor(files: Iterable<string>) {
    this.#files = [...files];
    for (const file of this.#files) {
      this.#add(file);
      for (let end = file.lastIndexOf('/'); end > 0; end = file.lastIndexOf('/', end - 1)) {
        const folder = file.slice(0, end);
        if (this.folders.has(folder)) break;
        this.folders.add(folder);
        this.#add(folder);
      }
    }
  }

  /** Whether a file or folder has this very path. */
  has(path: string): boolean {
    const wanted = path.normalize('NFC');
    return this.#named(wanted).some((each) => each.normalize('NFC') === wanted);
  }

  /**
   * The paths that end in `tail`. An import leaves the extension out, so a tail with a folder may too, unless it is
   * written as a folder.
   */
  endingIn(tail: string, isFolder = false): string[] {
    const end = `/${tail}`;
    const ends = (path: string): boolean => `/${path}`.normalize('NFC').endsWith(end);
    const mayBeImport = tail.includes('/') && !isFolder;
    return this.#likely(tail).filter(
      (path) => ends(path) || (mayBeImport && !COPY_TO_FILL_IN.test(path) && ends(withoutExtension(path))),
    );
  }

  /** The paths that have all parts of `tail` in order, with any others between them. */
  resembling(tail: string, shorten = (path: string): string => path): string[] {
    const wanted = tail.split('/');
    return this.#likely(tail).filter((path) => {
      const parts = shorten(path).normalize('NFC').split('/');
      return parts.reduce((found, part) => found + Number(part === wanted[found]), 0) === wanted.length;
    });
  }

  /** The files and folders that a name may stand for: a component, a module such as `shop.cart`, or a route's page. */
  standingFor(name: string): string[] {
    if (name.startsWith('/')) return this.resembling(name.slice(1), withoutExtension);
    if (name.startsWith('@')) return [];
    const tail = name.replace(/\.|::/g, '/');
    return tail === name ? this.#named(name) : [...this.endingIn(tail), ...this.endingIn(name)];
  }

  /** Whether any path ends in `tail` or resembles it. */
  hasLike(tail: string, isFolder: boolean): boolean {
    return this.#hasLike(isFolder)(tail);
  }

  /** Thousands of files can share a name. A folder in plain letters, which have one Unicode form, rules most out. */
  #likely(tail: string): string[] {
    const parts = tail.split('/').slice(0, -1);
    const folders = parts.flatMap((part) => (/^[ -~]+$/.test(part) ? `${part}/` : []));
    return this.#named(tail).filter((path) => folders.every((folder) => path.includes(folder)));
  }

  #named(tail: string): string[] {
    const name = baseNameOf(tail);
    const [own, bare] = [this.#byName.get(name) ?? [], withoutExtension(name)];
    return bare === name ? own : own.concat(this.#byName.get(bare) ?? []);
  }

  #add(path: string): void {
    addToGroup(this.#byName, withoutExtension(baseNameOf(path).normalize('NFC')), path);
  }
}
