import { isDeepStrictEqual } from 'node:util';
import { type Content, contentsIn, isLarge } from '../base/content';
import { inSlices, yieldToRequests } from '../base/slices';
import { betweenSecretsOf, repeatedValuesOf, secretsOf, secretValuesOf } from '../document/masked';
import { fingerprintsOf, KnownSecrets, MASK, NO_SECRETS, secretValues } from '../document/secrets';
import type { Survey } from '../projects/survey';
import { rememberSecrets, SECRETS } from '../store/secrets';
import type { Store } from '../store/store';
import { Memo } from '../system/disk/memo';

/** What a project's findings knew of secrets. It is plain data and holds no value, so it can be kept with them. */
export interface SecretsBasis {
  /** Of the remembered secrets. */
  version: string;
  /** The fingerprints of the values that the files hold, and the files' names by folder. */
  held: string[];
  files: Record<string, string[]>;
}

interface News {
  key: string;
  fingerprints: string[];
  secrets: KnownSecrets;
}

/** A secret that was just remembered is among the last few values met. */
const LATEST_VALUES = 4;

/** The `known` secrets that a file repeats. A large one's own are passed over, since each takes a hash to confirm. */
function othersIn(content: Content, known: KnownSecrets): string[] {
  if (known.isEmpty || !isLarge(content.text) || secretsOf(content).length === 0)
    return repeatedValuesOf(content, known);
  const rest = betweenSecretsOf(content)
    .map((place) => content.text.slice(...place))
    .join(MASK);
  return secretValues(rest, known.findIn(rest));
}

/**
 * Every secret that has been found, in any project and at any time. A value stays known once its label is gone, since
 * its repeats in other files and in old versions are as secret as before. Only fingerprints are written to disk.
 */
export class SeenSecrets {
  readonly #store: Store;
  #remembered: Pick<Memo<KnownSecrets>, 'get'>;
  /** The values that this process has met. Unlike a fingerprint, a value is also found where a quote has cut it. */
  readonly #met = new Set<string>();
  /** The last two states of the record, and what came between two versions. */
  #current = NO_SECRETS;
  #previous = NO_SECRETS;
  #news?: News;
  #unsaved: string[] = [];
  #known = { secrets: NO_SECRETS, remembered: NO_SECRETS };
  /** The files that have not been searched yet. */
  readonly #waiting = new Map<string, readonly Content[]>();
  /** For which remembered secrets a file was last searched. */
  readonly #searched = new WeakMap<Content, KnownSecrets>();
  readonly #held = new WeakMap<Survey, Memo<string[]>>();

  constructor(store: Store) {
    this.#store = store;
    this.#remembered = new Memo(
      () => new KnownSecrets([], store.read(SECRETS).found),
      (a, b) => a.version === b.version,
    );
  }

  /** Those of the record alone. It reads no memory file, and a memo that asks follows the record. */
  remembered(): KnownSecrets {
    const remembered = this.#remembered.get();
    if (remembered !== this.#current) [this.#previous, this.#current] = [this.#current, remembered];
    return remembered;
  }

  /** Takes these in place of the record, for a workspace whose results must not depend on that file's stamp. */
  adopt(secrets: KnownSecrets): void {
    this.#remembered = { get: () => secrets };
  }

  /** Has some files searched before anything is next masked, in place of any that still wait under the same key. */
  add(key: string, contents: readonly Content[]): void {
    this.#waiting.set(key, contents);
  }

  /** The secrets that a survey's files hold, labelled or not. A memo that asks runs again only if those change. */
  heldIn(survey: Survey): string[] {
    const find = (): string[] => {
      const remembered = this.remembered();
      const valuesOf = (content: Content) => [...secretValuesOf(content), ...repeatedValuesOf(content, remembered)];
      return [...new Set(contentsIn(survey.files).flatMap(valuesOf))].sort();
    };
    if (!this.#held.has(survey)) this.#held.set(survey, new Memo(find, isDeepStrictEqual));
    return this.#held.get(survey)?.get() ?? [];
  }

  /** The files of a survey that hold a secret, labelled or not. */
  holdersIn({ files }: Survey): string[] {
    const remembered = this.remembered();
    return files.flatMap(({ path, content }) =>
      content && secretsOf(content).length + repeatedValuesOf(content, remembered).length > 0 ? path : [],
    );
  }

  basisOf(survey: Survey): SecretsBasis {
    const files: SecretsBasis['files'] = {};
    const { path } = this.#store.disk;
    for (const file of survey.files.filter(({ content }) => content)) {
      const folder = path.dirname(file.path);
      files[folder] ??= [];
      files[folder].push(path.basename(file.path));
    }
    return { version: this.remembered().version, held: fingerprintsOf(this.heldIn(survey)), files };
  }

  /** Whether findings miss a secret that was found since. It reads their files only if one has been, and `survey` lacks them. */
  async isMissedBy({ version, held, files }: SecretsBasis, survey?: Survey): Promise<boolean> {
    const remembered = this.remembered();
    if (version === remembered.version) return false;
    const [news, own] = [this.#newSince(version), new Set(held)];
    const others = held.length > 0 ? this.#secretsOf(news.fingerprints.filter((each) => !own.has(each))) : news.secrets;
    const { disk } = this.#store;
    if (others.isEmpty) return false;
    const places =
      survey?.files ??
      Object.entries(files).flatMap(([folder, names]) => names.map((name) => disk.child(folder, name)));
    let isMissed = false;
    await inSlices<{ content?: Content } | string>(places, (each) => {
      isMissed ||= others.findIn((typeof each === 'string' ? disk.text(each) : each.content?.text) ?? '').length > 0;
    });
    return isMissed;
  }

  /** What has been remembered since a version. For one that this process has not had, that is everything. */
  #newSince(version: string): News {
    const remembered = this.remembered();
    const key = `${version} ${remembered.version}`;
    if (this.#news?.key !== key) {
      const before = new Set(this.#previous.version === version ? this.#previous.allFingerprints : []);
      const fingerprints = remembered.allFingerprints.filter((each) => !before.has(each));
      this.#news = { key, fingerprints, secrets: this.#secretsOf(fingerprints) };
    }
    return this.#news;
  }

  /** A value at hand is looked for much sooner than its fingerprints are. */
  #secretsOf(fingerprints: readonly string[]): KnownSecrets {
    const wanted = new Set(fingerprints);
    const latest = [...this.#met].slice(-LATEST_VALUES);
    const atHand = latest.filter((value) => fingerprintsOf([value]).every((each) => wanted.has(each)));
    return new KnownSecrets(atHand, fingerprints);
  }

  #search(content: Content, remembered: KnownSecrets): void {
    if (this.#searched.get(content) === remembered) return;
    this.#searched.set(content, remembered);
    for (const value of secretValuesOf(content)) if (!this.#met.has(value)) this.#unsaved.push(value);
    for (const value of [...secretValuesOf(content), ...othersIn(content, remembered)]) this.#met.add(value);
  }

  /** The remembered secrets, and those of every survey so far. Whatever leaves Memoscope is masked with these. */
  get(): KnownSecrets {
    const remembered = this.remembered();
    for (const content of [...this.#waiting.values()].flat()) this.#search(content, remembered);
    this.#waiting.clear();
    if (this.#known.remembered !== remembered || this.#known.secrets.values.length !== this.#met.size)
      this.#known = { remembered, secrets: remembered.with([...this.#met]) };
    return this.#known.secrets;
  }

  /** The same as `get`, but it lets requests in while it searches, and remembers what it finds. */
  async load(): Promise<KnownSecrets> {
    const remembered = this.remembered();
    await inSlices([...this.#waiting.values()].flat(), (content) => this.#search(content, remembered));
    this.get();
    await yieldToRequests();
    await this.save();
    await yieldToRequests();
    return this.get();
  }

  /** Remembers what has been found so far. It searches no survey. */
  save(): Promise<void> {
    return rememberSecrets(this.#store, fingerprintsOf(this.#unsaved.splice(0)));
  }
}
