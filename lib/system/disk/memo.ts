/** What the running computation has read so far, each with its version. */
let reading: Map<Source, number> | undefined;

/** The list of a source's readers is cleared of collected memos at this length, and then whenever it has doubled. */
const FIRST_PRUNING = 256;
const FEW_READERS = 16;
const NO_READERS: WeakRef<Dependent>[] = [];

/** Something a computation can depend on. Its version moves when its value does. */
abstract class Source {
  /** Weak, since the memos of a plan's overlay read the real disk's cells, and must not live as long as those. */
  #readers = NO_READERS;
  #pruneAt = FIRST_PRUNING;

  abstract version(): number;

  addReader(reader: WeakRef<Dependent>): void {
    // Most sources have a reader or two, and `push` would make room for sixteen.
    if (this.#readers.length < FEW_READERS) this.#readers = this.#readers.concat(reader);
    else if (this.#readers.push(reader) >= this.#pruneAt) {
      this.#readers = [...new Set(this.#readers)].filter((each) => each.deref());
      this.#pruneAt = Math.max(FIRST_PRUNING, this.#readers.length * 2);
    }
  }

  /** Notes that the running computation, if any, read this. */
  protected track(): void {
    if (reading && !reading.has(this)) reading.set(this, this.version());
  }

  protected warnReaders(): void {
    for (const reader of this.#readers) reader.deref()?.doubt();
  }
}

interface Dependent {
  /** Says that something it read may have changed. */
  doubt(): void;
}

/** Reads cells without the running computation coming to depend on them. */
export function untracked<T>(read: () => T): T {
  const outer = reading;
  reading = undefined;
  try {
    return read();
  } finally {
    reading = outer;
  }
}

/** A value that is set from outside. Memos that read it are worked out again after it is set. */
export class Cell<T> extends Source {
  #version = 0;
  #value: T;

  constructor(value: T) {
    super();
    this.#value = value;
  }

  version(): number {
    return this.#version;
  }

  get(): T {
    this.track();
    return this.#value;
  }

  peek(): T {
    return this.#value;
  }

  set(value: T): void {
    // The running memo would count as fresh, though it may have read the old value.
    if (reading) throw new Error('A cell was set during a computation.');
    this.#value = value;
    this.#version += 1;
    this.warnReaders();
  }
}

/**
 * A synchronous computation that runs again only after a cell or memo that it read has changed. Setting a cell puts
 * just the memos that depend on it in doubt, so a change in one project costs the others nothing.
 */
export class Memo<T> extends Source implements Dependent {
  #sources: Source[] = [];
  #seen: number[] = [];
  #isInDoubt = true;
  #version = 0;
  #value!: T;
  readonly #self = new WeakRef<Dependent>(this);
  readonly #compute: () => T;
  readonly #equal: (a: T, b: T) => boolean;

  /** With `equal`, a result that did not really change leaves its readers alone. */
  constructor(compute: () => T, equal: (a: T, b: T) => boolean = Object.is) {
    super();
    this.#compute = compute;
    this.#equal = equal;
  }

  doubt(): void {
    if (this.#isInDoubt) return;
    this.#isInDoubt = true;
    this.warnReaders();
  }

  /** The value, if nothing that it was made from has been touched since. Asking computes nothing. */
  settled(): T | undefined {
    return this.#isInDoubt ? undefined : this.#value;
  }

  version(): number {
    if (this.#isInDoubt && (this.#version === 0 || this.#hasNews())) this.#run();
    this.#isInDoubt = false;
    return this.#version;
  }

  get(): T {
    this.version();
    this.track();
    return this.#value;
  }

  #hasNews(): boolean {
    return this.#sources.some((source, at) => source.version() !== this.#seen[at]);
  }

  #run(): void {
    const outer = reading;
    const sources = new Map<Source, number>();
    reading = sources;
    try {
      const value = this.#compute();
      if (this.#version === 0 || !this.#equal(this.#value, value)) {
        this.#value = value;
        this.#version += 1;
      }
    } finally {
      reading = outer;
    }
    const known = new Set(this.#sources);
    this.#sources = [...sources.keys()];
    this.#seen = [...sources.values()];
    for (const source of this.#sources) if (!known.has(source)) source.addReader(this.#self);
  }
}
