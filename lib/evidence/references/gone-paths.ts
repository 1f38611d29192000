import { ignoredAmong } from '../../system/git/files';
import { type Checkout, isOnDisk } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';
import { Moves } from './moves';
import { PathIndex } from './path-index';
import type { PathReadings } from './readings';
import { COMMIT_DELAY_MS, dateOf, type Evidence, type Written } from './types';

/** Many tools and projects have a file of such a name, so by itself it need not mean this repository's. */
const COMMON_NAME =
  /^(?:\.env.*|(?:index|main|app|config|settings|utils?|types|test|setup|data|readme|claude|agents|memory|skill|todo|changelog|package|manifest|requirements)\.[\w.]+|.*[.-]lock(?:\.\w+)?|[^.]+)$/i;

/** Proves that paths were in a repository when a line was written, and are no longer. */
export class GonePaths {
  readonly #checkout: Checkout;
  readonly #history: RepositoryHistory;
  readonly #present: PathIndex;
  readonly #past: PathIndex;
  readonly #moves: Moves;
  readonly #contents = new Map<string, string[]>();

  constructor(checkout: Checkout, history: RepositoryHistory, present: PathIndex) {
    this.#checkout = checkout;
    this.#history = history;
    this.#present = present;
    this.#past = new PathIndex(history.versions.keys());
    this.#moves = new Moves(checkout, history);
  }

  /** The paths of the history that a mention may have meant, whenever it was written. */
  candidates({ exact, tail }: PathReadings): string[] {
    const whole = exact.flatMap((path) =>
      this.#past.endingIn(path).filter((each) => each.normalize('NFC').startsWith(path)),
    );
    return [...new Set([...whole, ...(tail ? this.#past.endingIn(tail) : [])])];
  }

  async prove(readings: PathReadings, written: Written): Promise<Evidence | undefined> {
    const { exact, tail = '', isLocal } = readings;
    const held = this.candidates(readings).filter((path) =>
      this.#filesOf(path).some((file) => this.#held(file, written)),
    );
    const [was] = held;
    if (was === undefined || this.#mayBeThere(was)) return undefined;
    const isExact = exact.some((path) => was.normalize('NFC').startsWith(path));
    if (!isExact && (held.length > 1 || COMMON_NAME.test(tail.includes('/') ? '' : tail))) return undefined;
    // A short path that had its gaps from the start still leads to the file.
    if (!isExact && this.#present.resembling(tail).length > 0) return undefined;
    const namesakes = tail ? this.#present.endingIn(tail) : [];
    if (namesakes.length > 0 && !(isLocal && was === exact[0])) return undefined;
    const evidence = await this.#removalOf(was);
    return evidence.now && namesakes.includes(evidence.now) ? undefined : evidence;
  }

  /** Those of the paths that were only taken out of git, and may well be on their owner's disk. */
  async ignored(paths: readonly string[]): Promise<Set<string>> {
    const asked = paths.map((path) => (this.#history.versions.has(path) ? path : `${path}/`));
    const ignored = await ignoredAmong(this.#checkout.root, asked);
    return new Set(paths.filter((_, at) => ignored.has(asked[at] ?? '')));
  }

  /** A file itself, or all that was ever in a folder. */
  #filesOf(path: string): string[] {
    const { versions } = this.#history;
    const inside = `${path}/`;
    const files =
      this.#contents.get(path) ?? [...versions.keys()].filter((file) => file === path || file.startsWith(inside));
    this.#contents.set(path, files);
    return files;
  }

  #held(file: string, { time, commit }: Written): boolean {
    const history = this.#history;
    const step = commit === undefined ? undefined : history.stepOf(commit);
    if (step !== undefined) return history.versionAt(file, step) !== undefined;
    const turns = (history.versions.get(file) ?? []).filter(({ isNew, blob }) => isNew || !blob);
    return turns.some((added, at) => {
      const removal = turns[at + 1];
      if (!added.isNew || history.madeBy(added).time > time + COMMIT_DELAY_MS) return false;
      return !removal || history.madeBy(removal).time > time;
    });
  }

  /** A link or a submodule may have taken the place of the path or of a folder above it. */
  #mayBeThere(path: string): boolean {
    const { files } = this.#checkout;
    const parts = path.split('/');
    return (
      parts.some((_, at) => files.has(parts.slice(0, at + 1).join('/'))) ||
      this.#present.has(path) ||
      isOnDisk(this.#checkout, path)
    );
  }

  async #removalOf(was: string): Promise<Evidence> {
    const history = this.#history;
    const lasts = this.#filesOf(was).flatMap((file): Version | [] => history.versions.get(file)?.at(-1) ?? []);
    const isCommitted = lasts.every(({ blob }) => !blob);
    const last = lasts.reduce((a, b) => (b.step > a.step ? b : a));
    const step = isCommitted ? last.step - 1 : history.lastStep;
    const files = lasts.map(({ path }) => path).filter((file) => history.versionAt(file, step));
    const now = await (files.includes(was) ? this.#moves.fileNow(was, step) : this.#moves.folderNow(was, files, step));
    const commit = isCommitted ? history.madeBy(last) : undefined;
    return { commit: commit?.id, date: dateOf(commit?.time ?? history.mainLine[step]?.time ?? 0), was, now };
  }
}
