/** Something a computation can depend on. Its version moves when its value does. */
export interface Source {
  version(): number;
}

let reading: Map<Source, number> | undefined;
let epoch = 0;

/** Notes that the running computation, if any, read `source`. */
export function track(source: Source): void {
  if (reading && !reading.has(source)) reading.set(source, source.version());
}

/** A value that is set from outside. Memos that read it are worked out again after it is set. */
export class Cell<T> implements Source {
  #version = 0;
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  version(): number {
    return this.#version;
  }

  get(): T {
    track(this);
    return this.#value;
  }

  peek(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    this.#version += 1;
    epoch += 1;
  }
}

/** A synchronous computation that runs again only after a cell or memo that it read has changed. */
export class Memo<T> implements Source {
  #sources: Source[] = [];
  #seen: number[] = [];
  #checkedAt = -1;
  #version = 0;
  #value!: T;
  readonly #compute: () => T;
  readonly #equal: (a: T, b: T) => boolean;

  /** With `equal`, a result that did not really change leaves its readers alone. */
  constructor(compute: () => T, equal: (a: T, b: T) => boolean = Object.is) {
    this.#compute = compute;
    this.#equal = equal;
  }

  /** Whether `get` would answer without computing. */
  isFresh(): boolean {
    if (this.#checkedAt === epoch) return true;
    const fresh = this.#version > 0 && this.#sources.every((source, at) => source.version() === this.#seen[at]);
    if (fresh) this.#checkedAt = epoch;
    return fresh;
  }

  version(): number {
    if (!this.isFresh()) this.#run();
    return this.#version;
  }

  get(): T {
    this.version();
    track(this);
    return this.#value;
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
    this.#sources = [...sources.keys()];
    this.#seen = [...sources.values()];
    this.#checkedAt = epoch;
  }
}
