import { type Checkout, isBehindLink, isOnDisk } from '../repository/checkout';
import type { RepositoryHistory, Version } from '../repository/history';
import { Moves } from './moves';
import { PathIndex } from './path-index';
import type { PathReadings } from './readings';
import { COMMIT_DELAY_MS, dateOf, type Evidence, type Written } from './types';

/** Many tools and projects have a file of such a name, so by itself it need not mean this repository's. */
const COMMON_NAME =
  /^(?:\.env.*|(?:index|main|app|config|settings|utils?|types|test|setup|data|readme|claude|agents|memory|skill|todo|changelog|package|manifest|requirements)\.[\w.]+|.*[.-]lock(?:\.\w+)?|[^.]+)$/i;

/** How many files a short path may have stood for. */
const MAX_MEANINGS = 3;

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
  candidates({ exact, tail, isFolder }: PathReadings): string[] {
    const whole = exact.flatMap((path) =>
      this.#past.endingIn(path, isFolder).filter((each) => each.normalize('NFC').startsWith(path)),
    );
    return [...new Set([...whole, ...(tail ? this.#past.endingIn(tail, isFolder) : [])])];
  }

  async prove(readings: PathReadings, written: Written): Promise<Evidence | undefined> {
    const { exact, tail = '', isLocal, isFolder } = readings;
    const held = this.candidates(readings).filter((path) =>
      this.#filesOf(path).some((file) => this.#held(file, written)),
    );
    const whole = held.find((path) => exact.some((each) => path.normalize('NFC').startsWith(each)));
    const meant = whole === undefined ? held : [whole];
    if (meant.length === 0 || meant.length > MAX_MEANINGS || meant.some((path) => this.#mayBeThere(path)))
      return undefined;
    // A short path that had its gaps from the start still leads to the file.
    const isVague = (!tail.includes('/') && COMMON_NAME.test(tail)) || this.#present.resembling(tail).length > 0;
    if (whole === undefined && isVague) return undefined;
    const namesakes = tail ? this.#present.endingIn(tail, isFolder) : [];
    if (namesakes.length > 0 && !(isLocal && whole === exact[0])) return undefined;
    const removals = await Promise.all(meant.map((path) => this.#removalOf(path)));
    if (removals.some((each) => !each || namesakes.includes(each.now ?? ''))) return undefined;
    // Whichever of several files was meant, it is gone since the last of them went.
    const last = (removals as Evidence[]).reduce((a, b) => (b.date > a.date ? b : a));
    return removals.every((each) => each?.now === last.now) ? last : { ...last, now: undefined };
  }

  isFolder(path: string): boolean {
    return !this.#history.versions.has(path);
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

  #mayBeThere(path: string): boolean {
    return isBehindLink(this.#checkout, path) || this.#present.has(path) || isOnDisk(this.#checkout, path);
  }

  async #removalOf(was: string): Promise<Evidence | undefined> {
    const history = this.#history;
    const lasts = this.#filesOf(was).flatMap((file): Version | [] => history.versions.get(file)?.at(-1) ?? []);
    const isCommitted = lasts.every(({ blob }) => !blob);
    const last = lasts.reduce((a, b) => (b.step > a.step ? b : a));
    const step = isCommitted ? last.step - 1 : history.lastStep;
    const files = lasts.map(({ path }) => path).filter((file) => history.versionAt(file, step));
    const now = await (files.includes(was) ? this.#moves.fileNow(was, step) : this.#moves.folderNow(was, files, step));
    if (isCommitted && !now && this.#moves.mayBeInSubmodule(last.step)) return undefined;
    const commit = isCommitted ? history.madeBy(last) : undefined;
    return { commit: commit?.id, date: dateOf(commit?.time ?? history.mainLine[step]?.time ?? 0), was, now };
  }
}
