import { parentPort, Worker } from 'node:worker_threads';

/** A thread costs memory, so only one stays once it has had nothing to do for this long. */
const IDLE_MS = 5000;
/** An idle thread never collects its garbage, so a fresh one takes the place of one that has grown past this. */
const MAX_IDLE_BYTES = 64 * 2 ** 20;
/** A task on more characters than this can keep its thread from all others for seconds. */
const LONG_LENGTH = 500_000;

/** Work that can be done on another thread. What it takes and gives is plain data. */
interface Task<Input, Output> {
  name: string;
  run(input: Input): Output | Promise<Output>;
}

interface PoolOptions {
  /** The most threads. None is started before it is needed. */
  size: number;
  /** Another thread is started once every present one has been silent over its work for this long. */
  patienceMs: number;
  /** Each thread gets this as its `workerData`. */
  setting?: unknown;
  /** Called when a thread has loaded its code. */
  onReady?(): void;
}

interface Question {
  id: number;
  name: string;
  input: unknown;
}

type Answer = { id: number; output: unknown; heapBytes?: number } | { id: number; error: unknown };

type ThreadEvents = Record<'onIdle' | 'onEnd', () => void> & Pick<PoolOptions, 'onReady'>;

class Thread {
  /** When it last took up work or answered. */
  heardAt = 0;
  heapBytes = 0;
  readonly waiting = new Map<number, { done(answer: Answer): void; isLong: boolean }>();
  readonly #worker: Worker;
  readonly #events: ThreadEvents;
  #count = 0;
  #idle?: NodeJS.Timeout;

  constructor(worker: Worker, events: ThreadEvents) {
    this.#worker = worker;
    this.#events = events;
    worker.on('message', (answer: Answer | 'ready') => (answer === 'ready' ? events.onReady?.() : this.#take(answer)));
    worker.on('error', (error) => this.end(error));
    worker.on('exit', () => this.end(new Error('A thread ended during a task.')));
    worker.unref();
  }

  get hasLongTask(): boolean {
    return [...this.waiting.values()].some(({ isLong }) => isLong);
  }

  ask(name: string, input: unknown, isLong: boolean): Promise<Answer> {
    const id = this.#count++;
    this.#worker.postMessage({ id, name, input } satisfies Question);
    clearTimeout(this.#idle);
    this.#worker.ref();
    if (this.waiting.size === 0) this.heardAt = performance.now();
    return new Promise((done) => this.waiting.set(id, { done, isLong }));
  }

  #take(answer: Answer): void {
    this.waiting.get(answer.id)?.done(answer);
    this.waiting.delete(answer.id);
    this.heardAt = performance.now();
    if ('output' in answer) this.heapBytes = answer.heapBytes ?? 0;
    if (this.waiting.size > 0) return;
    this.#worker.unref();
    this.#idle = setTimeout(this.#events.onIdle, IDLE_MS).unref();
  }

  end(error?: unknown): void {
    clearTimeout(this.#idle);
    this.#events.onEnd();
    void this.#worker.terminate();
    for (const [id, { done }] of this.waiting) done({ id, error });
    this.waiting.clear();
  }
}

/** Threads that keep work from the one that answers requests, and let a command use every core. */
export class Pool {
  readonly size: number;
  readonly #entry: string | URL;
  readonly #options: PoolOptions;
  readonly #threads = new Set<Thread>();

  /** `entry` is a module that calls `answerTasks`. */
  constructor(entry: string | URL, options: PoolOptions) {
    this.size = options.size;
    this.#entry = entry;
    this.#options = options;
  }

  get isBusy(): boolean {
    return [...this.#threads].some(({ waiting }) => waiting.size > 0);
  }

  /** Has `count` threads load their code, for work that is sure to come. */
  prepare(count: number): void {
    while (this.#threads.size < Math.min(count, this.size)) this.#start();
  }

  /** Ends the threads that have nothing to do, for a caller who knows that no more is coming. */
  endIdle(): void {
    for (const thread of this.#threads) if (thread.waiting.size === 0) thread.end();
  }

  /**
   * `length` is that of the texts which the task reads. If the thread fails, the task is done on this one. So an error
   * of the task's own keeps its class.
   */
  async run<Input, Output>(task: Task<Input, Output>, input: Input, length = 0): Promise<Output> {
    const isLong = length > LONG_LENGTH;
    const answer = await this.#choose(isLong).ask(task.name, input, isLong);
    if ('output' in answer) return answer.output as Output;
    // Here, that would end the whole process.
    if ((answer.error as NodeJS.ErrnoException)?.code === 'ERR_WORKER_OUT_OF_MEMORY') throw answer.error;
    const output = await task.run(input);
    console.error(answer.error);
    return output;
  }

  /** Long tasks share no thread with short ones, and leave one for those. */
  #choose(isLong: boolean): Thread {
    const { size, patienceMs } = this.#options;
    const threads = [...this.#threads].sort((a, b) => a.waiting.size - b.waiting.size);
    const [long, others] = [threads.filter((each) => each.hasLongTask), threads.filter((each) => !each.hasLongTask)];
    if (isLong && long[0] && long.length >= size - 1) return long[0];
    const isFree = ({ waiting, heardAt }: Thread): boolean =>
      waiting.size === 0 || (!isLong && performance.now() - heardAt < patienceMs);
    return others.find(isFree) ?? (threads.length < size ? undefined : (others[0] ?? long[0])) ?? this.#start();
  }

  #start(): Thread {
    const { setting, onReady } = this.#options;
    const worker = new Worker(this.#entry, { workerData: setting });
    const onIdle = (): void => {
      if (this.#threads.size > 1 || thread.heapBytes > MAX_IDLE_BYTES) thread.end();
      this.prepare(1);
    };
    const thread: Thread = new Thread(worker, { onIdle, onReady, onEnd: () => this.#threads.delete(thread) });
    this.#threads.add(thread);
    return thread;
  }
}

export const lengthOf = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + length, 0);

/** About this much text goes to the pool at a time, since taking in its answer holds up requests. */
const BATCH_LENGTH = 300_000;
/** An item costs as much as this many characters, however short its text. */
const ITEM_LENGTH = 1000;

export function* inBatches<Item>(items: Iterable<Item>, textOf: (item: Item) => string): Generator<Item[]> {
  let [batch, room] = [[] as Item[], BATCH_LENGTH];
  for (const item of items) {
    const length = Math.max(ITEM_LENGTH, textOf(item).length);
    if (length > room && batch.length > 0) {
      yield batch;
      [batch, room] = [[], BATCH_LENGTH];
    }
    room -= length;
    batch.push(item);
  }
  if (batch.length > 0) yield batch;
}

/** The texts among some arguments, or in a list or record that is one. */
const textsAmong = (args: unknown[]): string[] =>
  args
    .flatMap((each) => (each instanceof Object ? Object.values(each) : each))
    .filter((each) => typeof each === 'string');

/** Each task that has been defined on this thread, by its name. */
const tasks = new Map<string, Task<never, unknown>>();

/**
 * Makes a function that runs `work` on a pool, or in place where there is none. `lengthIn` gives the length of the
 * texts that it reads. Call it at the top of a module that `lib/cli/thread.ts` comes to.
 */
export function task<Args extends unknown[], Output>(
  name: string,
  work: (...args: Args) => Output | Promise<Output>,
  lengthIn = (...args: Args): number => lengthOf(textsAmong(args)),
) {
  const made: Task<Args, Output> = { name, run: (args) => work(...args) };
  tasks.set(name, made);
  return async (pool: Pool | undefined, ...args: Args): Promise<Output> =>
    pool ? pool.run(made, args, lengthIn(...args)) : work(...args);
}

/** The other end of a `Pool`. Each of `modules` is loaded only for a task that no earlier one has defined. */
export function answerTasks(modules: readonly (() => Promise<unknown>)[]): void {
  const { getHeapStatistics } = process.getBuiltinModule('node:v8');
  parentPort?.postMessage('ready');
  parentPort?.on('message', async ({ id, name, input }: Question) => {
    try {
      for (const load of modules) if (!tasks.has(name)) await load();
      const found = tasks.get(name);
      if (!found) throw new Error(`The pool has no task "${name}".`);
      const output = await found.run(input as never);
      parentPort?.postMessage({ id, output, heapBytes: getHeapStatistics().total_heap_size });
    } catch (error) {
      parentPort?.postMessage({ id, error });
    }
  });
}
