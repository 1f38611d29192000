import { BUILD } from '../../base/build';
import { isSource } from '../../base/file-roles';
import { shortHash } from '../../base/hash';
import { remembered } from '../../base/remembered';
import { CacheFile } from '../../store/cache';
import { MAX_SOURCE_BYTES } from '../../system/git/blobs';
import { type Checkout, MAX_SETTINGS_BYTES } from '../repository/checkout';
import type { RepositoryHistory } from '../repository/history';
import { historyUpTo } from '../repository/load-history';
import type { GoneName } from './gone-names';
import { gonePathsIn } from './gone-paths';
import { mountsIn, withMounted } from './mounts';
import { type AbsentName, type Answers, type DeclaringVersion, dataSetsIn, proveNamesGone } from './past-names';
import { PathIndex } from './path-index';
import { type NameSearch, searchNames } from './present-names';
import { type PathReadings, readingsIn } from './readings';
import type { Claim, PassedLimit, Source } from './types';
import type { Vocabulary } from './vocabulary';

const REFERENCES_CACHE = 'cache/references';

interface Stored {
  build: string;
  searches: Record<string, NameSearch>;
  declarations: [key: string, DeclaringVersion | null][];
}

const renamed = ({ searched, found, absent }: NameSearch, rename: (name: string) => string): NameSearch => ({
  searched,
  found: found.map(([name, version]) => [rename(name), version]),
  absent: absent.map(rename),
});

/** What all of a check's repositories share. */
export interface Surroundings {
  dataDir: string;
  home: string;
  /** The project's path, under which what was read is kept. */
  project: string;
}

/** One checkout during one check. Its history is read only if something is absent, and what was read is kept. */
export class Repository {
  readonly checkout: Checkout;
  readonly present: PathIndex;
  /** The first file that passed each limit during the check. */
  readonly limits = new Map<PassedLimit['cause'], PassedLimit>();
  readonly #surroundings: Surroundings;
  readonly #cache: CacheFile<Stored>;
  readonly #last?: Stored;
  readonly #searches: Stored['searches'] = {};
  readonly #declarations: Answers;
  readonly #mountsIn = remembered((source: Source) => mountsIn(source, this.checkout.root, this.present));
  #history?: Promise<RepositoryHistory>;
  #gonePaths?: Promise<ReturnType<typeof gonePathsIn>>;

  constructor(checkout: Checkout, surroundings: Surroundings) {
    const { dataDir, project } = surroundings;
    this.checkout = checkout;
    this.present = new PathIndex(checkout.files.keys());
    this.#surroundings = surroundings;
    this.#cache = new CacheFile(dataDir, REFERENCES_CACHE, `${project}\0${checkout.root}\0${checkout.isLive}`);
    const last = this.#cache.read();
    this.#last = last?.build === BUILD ? last : undefined;
    this.#declarations = { known: new Map(this.#last?.declarations), kept: new Map() };
  }

  /** The ways to read a claim's path here. */
  readingsOf(claim: Claim): PathReadings {
    const readings = readingsIn(this.checkout.root, claim, this.#surroundings.home);
    return withMounted(readings, claim, this.#mountsIn(claim.source));
  }

  /** The one present file or folder that a claim names. Of namesakes, that below `base` counts. */
  pathNamed(claim: Claim, base = ''): string | undefined {
    const { exact, tail, isFolder } = this.readingsOf(claim);
    const whole = exact.find((path) => this.present.has(path));
    const all = whole === undefined && tail ? this.present.endingIn(tail, isFolder) : [];
    const fitting = all.length > 1 ? all.filter((path) => path.startsWith(`${base}/`)) : all;
    return whole ?? (fitting.length === 1 ? fitting[0] : undefined);
  }

  history(): Promise<RepositoryHistory> {
    this.#history ??= historyUpTo(this.#surroundings.dataDir, this.checkout.root, this.checkout.tip);
    return this.#history;
  }

  gonePaths() {
    this.#gonePaths ??= this.history().then((history) => gonePathsIn(this.checkout, history, this.present));
    return this.#gonePaths;
  }

  notePassed(cause: PassedLimit['cause'], limit: number, name: string): void {
    if (!this.limits.has(cause)) this.limits.set(cause, { root: this.checkout.root, cause, limit, name });
  }

  /** Those of the names that the present files have. */
  async having(vocabulary: Vocabulary, names: ReadonlySet<string>): Promise<Set<string>> {
    if (names.size === 0) return new Set();
    const byHash = new Map([...names].map((name) => [shortHash(name), name]));
    const kept = this.#last?.searches[vocabulary.id];
    const last = kept && renamed(kept, (hash) => byHash.get(hash) ?? '');
    const search = await searchNames(this.checkout, vocabulary, names, last);
    // A name can be a secret, in any spelling, so only its hash is kept.
    this.#searches[vocabulary.id] = renamed(search, shortHash);
    const files = search.absent.length > 0 ? [...this.checkout.files.values()] : [];
    const unread = files.find(({ path, isTooLarge }) => isTooLarge && isSource(path) && vocabulary.reads(path));
    if (unread) this.notePassed('size', MAX_SOURCE_BYTES / 2 ** 20, unread.path);
    return new Set(search.found.map(([name]) => name));
  }

  async goneNames(vocabulary: Vocabulary, absent: readonly AbsentName[]): Promise<(GoneName | undefined)[]> {
    const unread = dataSetsIn(this.checkout.files).find(vocabulary.reads);
    if (unread) this.notePassed('data', MAX_SETTINGS_BYTES / 1000, unread);
    const past = { checkout: this.checkout, history: await this.history(), vocabulary };
    return proveNamesGone(past, absent, this.#declarations);
  }

  save(): void {
    // A shallow clone's steps get other numbers when it is deepened, and a partial clone may yet fetch what it lacks.
    const { tip, blobs } = this.checkout;
    const declarations = tip.shallow || blobs.hasLacked ? [] : [...this.#declarations.kept];
    this.#cache.write({ build: BUILD, searches: this.#searches, declarations });
  }
}
