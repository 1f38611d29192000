import { isAside } from '../../base/file-roles';
import type { FileChange } from '../../system/git/commits';
import { type Checkout, isBehindLink, readPresent } from '../repository/checkout';
import type { Commit, RepositoryHistory, Version } from '../repository/history';
import { Moves } from './moves';
import { areAlike } from './new-name';
import { shownCode } from './shown-code';
import type { Evidence } from './types';
import { type Firmness, sourceText, type Vocabulary } from './vocabulary';

/** How many versions of a file one pass looks at. Four passes find the one among 65,000. */
const SAMPLES = 16;
/** How often a declaration is followed to another file or name. */
const MAX_HOPS = 5;
const MAX_FILES_A_COMMIT = 500;
const MAX_USERS_READ = 60;

export interface GoneName {
  evidence: Evidence;
  firmness: Firmness;
  /** Whether it was first declared some time after its line was written. */
  isLate?: boolean;
  /** How many files had it then. */
  spread?: number;
}

/** Follows a declaration through the history to the commit that took it away, and to its new name. */
export class GoneNames {
  readonly #checkout: Checkout;
  readonly #history: RepositoryHistory;
  readonly #vocabulary: Vocabulary;
  readonly #moves: Moves;

  constructor(checkout: Checkout, history: RepositoryHistory, vocabulary: Vocabulary) {
    this.#checkout = checkout;
    this.#history = history;
    this.#vocabulary = vocabulary;
    this.#moves = new Moves(checkout, history);
  }

  /** `declared` is a version that declares `name`, which the present files lack. */
  async follow(name: string, declared: Version): Promise<GoneName | undefined> {
    let gone: GoneName | undefined;
    let [current, version] = [name, declared];
    const vocabulary = this.#vocabulary;
    const renamedTo = (now: string, text: string, path: string): GoneName | undefined => {
      const line = vocabulary.declares(text, now, path)?.line;
      const code = { was: gone?.evidence.code?.was, now: line && shownCode(line) };
      return gone && { ...gone, evidence: { ...gone.evidence, now, code } };
    };
    for (let hops = 0; hops < MAX_HOPS; hops++) {
      const [last, next] = await this.#lastDeclaring(current, version);
      const { path } = last;
      const isNowLink = isBehindLink(this.#checkout, path) && !this.#checkout.files.get(path)?.contentIn;
      if (isNowLink || (next && this.#moves.mayBeInSubmodule(next.step))) return gone;
      const moved = next && (await this.#declaringAt(current, next.step));
      if (moved) {
        version = moved;
        continue;
      }
      const [before, after] = await Promise.all([this.#text(last), next ? this.#text(next) : this.#presentText(last)]);
      if (before === undefined || after === undefined) return gone;
      if (vocabulary.declares(after, current, path)) return renamedTo(current, after, path);
      if (!gone) {
        const commit = next && (await this.#madeBy(name, next));
        const { line, firmness = 'use' } = vocabulary.declares(before, name, path) ?? {};
        const code = { was: line && shownCode(line) };
        gone = { evidence: { ...this.#history.dated(commit), was: name, path, code }, firmness };
      }
      const renamed = vocabulary.renamed(before, after, current, path);
      if (!next) return renamed ? renamedTo(renamed, after, path) : gone;
      const successor = renamed ? ([renamed, next] as const) : await this.#renamedByUsers(current, next.step);
      if (!successor) return gone;
      [current, version] = successor;
    }
    return gone;
  }

  #text({ blob }: Pick<Version, 'blob'>): Promise<string | undefined> {
    return blob ? this.#checkout.blobs.ask(blob, sourceText) : Promise.resolve('');
  }

  async #presentText({ path, step }: Version): Promise<string | undefined> {
    const file = this.#checkout.files.get((await this.#moves.fileNow(path, step)) ?? '');
    return file ? readPresent(this.#checkout, file, sourceText) : '';
  }

  #whichDeclare(name: string, versions: readonly Pick<Version, 'path' | 'blob'>[]): Promise<(boolean | undefined)[]> {
    const declares = (path: string) => (bytes: Buffer) =>
      bytes.includes(name) && Boolean(this.#vocabulary.declares(sourceText(bytes), name, path));
    return Promise.all(
      versions.map(({ path, blob }) => (blob ? this.#checkout.blobs.ask(blob, declares(path)) : false)),
    );
  }

  /** A version and all later ones of its file, through renames, up to its removal. */
  #lineageOf(first: Version): Version[] {
    const lineage = [first];
    for (let [path, step] = [first.path, first.step + 1], isRenamed = true; isRenamed; ) {
      isRenamed = false;
      for (const version of this.#history.versions.get(path) ?? []) {
        if (version.step < step) continue;
        if (version.to) [path, step, isRenamed] = [version.to, version.step, true];
        else lineage.push(version);
        if (!version.blob) break;
      }
    }
    return lineage;
  }

  /** The file's last version that declares the name, and the one after it if that is committed. */
  async #lastDeclaring(name: string, first: Version): Promise<[last: Version, next?: Version]> {
    const lineage = this.#lineageOf(first);
    let [low, high] = [0, lineage.length];
    while (high - low > 1) {
      const stride = Math.ceil((high - low - 1) / SAMPLES);
      const places = Array.from({ length: Math.floor((high - low - 1) / stride) }, (_, at) => low + (at + 1) * stride);
      const answers = await this.#whichDeclare(
        name,
        places.map((at) => lineage[at] as Version),
      );
      const last = answers.lastIndexOf(true);
      [low, high] = [places[last] ?? low, places[last + 1] ?? high];
    }
    return [lineage[low] as Version, lineage[high]];
  }

  /** Another file to which a step's commit moved the declaration. */
  async #declaringAt(name: string, step: number): Promise<Version | undefined> {
    const changed = this.#changedAt(step).slice(0, MAX_FILES_A_COMMIT);
    const change = changed[(await this.#whichDeclare(name, changed)).indexOf(true)];
    return change && { ...change, step };
  }

  /** The name that a step's commit put in the old one's place where it was used, and the version that declares it. */
  async #renamedByUsers(name: string, step: number): Promise<readonly [string, Version] | undefined> {
    const [history, vocabulary, { blobs }] = [this.#history, this.#vocabulary, this.#checkout];
    const changed = this.#changedAt(step).slice(0, MAX_USERS_READ);
    const candidates = changed.map(async ({ path, from = path, blob }) => {
      const old = history.versionAt(from, step - 1)?.blob;
      const before = old && (await blobs.ask(old, (bytes) => (bytes.includes(name) ? sourceText(bytes) : '')));
      return (before && vocabulary.renamed(before, (await this.#text({ blob })) ?? '', name, path)) || [];
    });
    const [renamed, another] = new Set((await Promise.all(candidates)).flat());
    const version = renamed && !another && areAlike(renamed, name, 1 / 3) && (await this.#declaringAt(renamed, step));
    return version ? [renamed, version] : undefined;
  }

  #changedAt(step: number): FileChange[] {
    const changes = this.#history.mainLine[step]?.changes ?? [];
    return changes.filter(({ path, blob }) => blob && this.#vocabulary.reads(path) && !isAside(path));
  }

  /** For a merge, the commit on its branch that took the declaration out of the file. */
  async #madeBy(name: string, { step, path }: Version): Promise<Commit | undefined> {
    const edits = this.#history
      .mergedAt(step)
      .flatMap((commit) =>
        commit.changes.filter((each) => each.path === path).map(({ blob }) => ({ commit, path, blob })),
      );
    const last = (await this.#whichDeclare(name, edits)).lastIndexOf(true);
    return edits[last + 1]?.commit ?? this.#history.mainLine[step];
  }
}
