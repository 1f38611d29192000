import { remembered } from '../../base/remembered';
import { plainText } from '../../document/edit/text-edits';
import { sourceText } from '../references/vocabulary';
import { type Checkout, MAX_SETTINGS_BYTES, readPresent } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';

/** Makes something of a file's text. Its answer is kept for each version of a file, so make each reader once. */
export type Reader<T> = (text: string, path: string) => T;

/** A repository at one moment. */
export interface Snapshot {
  has(path: string): boolean;
  /** The files below a folder, or all for ''. */
  filesIn(folder: string): string[];
  /** Undefined where the file is not there or cannot be read. A file is followed through its renames. */
  read<T>(path: string, reader: Reader<T>): Promise<T | undefined>;
}

/** The version at `step` of the file that had `path` just before `until`. */
function versionThen(history: RepositoryHistory, path: string, step: number, until = Infinity): Version | undefined {
  const next = history.versions.get(path)?.findLast((each) => each.from && each.step > step && each.step < until);
  return next?.from ? versionThen(history, next.from, step, next.step) : history.versionAt(path, step);
}

const textOf = (bytes: Buffer): string => plainText(sourceText(bytes));

const listing = (paths: () => Iterable<string>) =>
  remembered((folder: string) => {
    const inside = folder && `${folder}/`;
    return [...paths()].filter((path) => path.startsWith(inside));
  });

/** The moments of one checkout. A version of a file that several of them share is read once. */
export class Snapshots {
  readonly now: Snapshot;
  readonly #checkout: Checkout;
  readonly #answersOf = remembered((_: Reader<unknown>) => new Map<string, Promise<unknown>>());
  #everIn?: (folder: string) => string[];

  constructor(checkout: Checkout) {
    this.#checkout = checkout;
    this.now = {
      has: (path) => checkout.files.has(path),
      filesIn: listing(() => checkout.files.keys()),
      read: async (path, reader) => {
        const file = checkout.files.get(path);
        return file && this.#once(reader, path, file.version, (take) => readPresent(checkout, file, take));
      },
    };
  }

  /** As it was at a step of the main line. */
  at(history: RepositoryHistory, step: number): Snapshot {
    this.#everIn ??= listing(() => history.versions.keys());
    const everIn = this.#everIn;
    return {
      has: (path) => history.versionAt(path, step) !== undefined,
      filesIn: (folder) => everIn(folder).filter((path) => history.versionAt(path, step)),
      read: async (path, reader) => {
        const blob = versionThen(history, path, step)?.blob;
        return blob ? this.#once(reader, path, blob, (take) => this.#checkout.blobs.ask(blob, take)) : undefined;
      },
    };
  }

  #once<T>(
    reader: Reader<T>,
    path: string,
    version: string,
    load: (take: (bytes: Buffer) => T | undefined) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const [answers, key] = [this.#answersOf(reader), `${path}\0${version}`];
    const take = (bytes: Buffer) => (bytes.length <= MAX_SETTINGS_BYTES ? reader(textOf(bytes), path) : undefined);
    if (!answers.has(key)) answers.set(key, load(take));
    return answers.get(key) as Promise<T | undefined>;
  }
}
