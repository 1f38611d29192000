import { remembered } from '../../base/remembered';
import { plainText } from '../../document/edit/text-edits';
import type { Repository } from '../references/repository';
import { sourceText } from '../references/vocabulary';
import { MAX_SETTINGS_BYTES, readPresent } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';

/** Makes something of a file's text. Its answer is kept for each version of a file, so make each reader once. */
export type Reader<T> = (text: string, path: string) => T;

/** A repository at one moment. */
export interface Snapshot {
  has(path: string): boolean;
  /** The files below a folder, or all for ''. */
  filesIn(folder: string): readonly string[];
  /** Undefined where the file is not there or cannot be read. A file is followed through its renames. */
  read<T>(path: string, reader: Reader<T>): Promise<T | undefined>;
}

/** The version at `step` of the file that had `path` just before `until`. */
function versionThen(history: RepositoryHistory, path: string, step: number, until = Infinity): Version | undefined {
  const next = history.versions.get(path)?.findLast((each) => each.from && each.step > step && each.step < until);
  return next?.from ? versionThen(history, next.from, step, next.step) : history.versionAt(path, step);
}

const textOf = (bytes: Buffer): string => plainText(sourceText(bytes));

type Load<T> = (take: (bytes: Buffer) => T | undefined) => Promise<T | undefined>;

/** The moments of one repository. A version of a file that several of them share is read once. */
export function snapshotsOf({ checkout, present }: Repository) {
  const answersOf = remembered((_: Reader<unknown>) => new Map<string, Promise<unknown>>());
  const once = <T>(reader: Reader<T>, path: string, version: string, load: Load<T>): Promise<T | undefined> => {
    const [answers, key] = [answersOf(reader), `${path}\0${version}`];
    const take = (bytes: Buffer) => (bytes.length <= MAX_SETTINGS_BYTES ? reader(textOf(bytes), path) : undefined);
    if (!answers.has(key)) answers.set(key, load(take));
    return answers.get(key) as Promise<T | undefined>;
  };
  const now: Snapshot = {
    has: (path) => checkout.files.has(path),
    filesIn: present.filesIn,
    read: async (path, reader) => {
      const file = checkout.files.get(path);
      return file && once(reader, path, file.version, (take) => readPresent(checkout, file, take));
    },
  };
  const at = (history: RepositoryHistory, step: number): Snapshot => ({
    has: (path) => history.versionAt(path, step) !== undefined,
    filesIn: (folder) => history.filesIn(folder, step),
    read: async (path, reader) => {
      const blob = versionThen(history, path, step)?.blob;
      return blob ? once(reader, path, blob, (take) => checkout.blobs.ask(blob, take)) : undefined;
    },
  });
  return { now, at };
}
