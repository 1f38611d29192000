import { parentPort, Worker } from 'node:worker_threads';
import { isLarge } from '../base/content';

/** A thread costs memory, so it ends when it has had nothing to do for this long. */
const IDLE_MS = 5000;

/** Work that can be done on another thread. What it takes and gives is plain data. */
export interface Task<Input, Output> {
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

type Answer = { id: number; output: unknown } | { id: number; error: unknown };

class Thread {
  /** When it last took up work or answered. */
  heardAt = 0;
  readonly waiting = new Map<number, (answer: Answer) => void>();
  readonly #worker: Worker;
  readonly #onEnd: () => void;
  #count = 0;
  #idle?: NodeJS.Timeout;

  constructor(worker: Worker, onEnd: () => void, onReady?: () => void) {
    this.#worker = worker;
    this.#onEnd = onEnd;
    worker.on('message', (answer: Answer | 'ready') => (answer === 'ready' ? onReady?.() : this.#take(answer)));
    worker.on('error', (error) => this.end(error));
    worker.on('exit', () => this.end(new Error('A thread ended during a task.')));
    worker.unref();
  }

  ask(name: string, input: unknown): Promise<Answer> {
    const id = this.#count++;
    this.#worker.postMessage({ id, name, input } satisfies Question);
    clearTimeout(this.#idle);
    this.#worker.ref();
    if (this.waiting.size === 0) this.heardAt = performance.now();
    return new Promise((done) => this.waiting.set(id, done));
  }

  #take(answer: Answer): void {
    this.waiting.get(answer.id)?.(answer);
    this.waiting.delete(answer.id);
    this.heardAt = performance.now();
    if (this.waiting.size > 0) return;
    this.#worker.unref();
    this.#idle = setTimeout(() => this.end(), IDLE_MS).unref();
  }

  end(error?: unknown): void {
    this.#onEnd();
    void this.#worker.terminate();
    for (const [id, done] of this.waiting) done({ id, error });
    this.waiting.clear();
  }
}

/** Threads for slow work, which keep requests from waiting and let a command use every core. */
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

  /** If the thread fails, the task is done on this one. So an error of the task's own keeps its class. */
  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    const answer = await this.#choose().ask(task.name, input);
    if ('output' in answer) return answer.output as Output;
    // Here, that would end the whole process.
    if ((answer.error as NodeJS.ErrnoException)?.code === 'ERR_WORKER_OUT_OF_MEMORY') throw answer.error;
    const output = await task.run(input);
    console.error(answer.error);
    return output;
  }

  #choose(): Thread {
    const { size, patienceMs } = this.#options;
    const isLively = ({ waiting, heardAt }: Thread): boolean =>
      waiting.size === 0 || performance.now() - heardAt < patienceMs;
    const [best] = [...this.#threads].sort(
      (a, b) => Number(isLively(b)) - Number(isLively(a)) || a.waiting.size - b.waiting.size,
    );
    if (best && (isLively(best) || this.#threads.size >= size)) return best;
    return this.#start();
  }

  #start(): Thread {
    const worker = new Worker(this.#entry, { workerData: this.#options.setting });
    const thread: Thread = new Thread(worker, () => this.#threads.delete(thread), this.#options.onReady);
    this.#threads.add(thread);
    return thread;
  }
}

/** Runs a task on `pool` if one of the texts that it reads is large. Otherwise handing it over would take longer. */
export async function runOnTexts<Input, Output>(
  pool: Pool | undefined,
  task: Task<Input, Output>,
  input: Input,
  texts: readonly string[],
): Promise<Output> {
  return pool && texts.some(isLarge) ? pool.run(task, input) : task.run(input);
}

/** The other end of a `Pool`. */
export function answerTasks(tasks: readonly Task<never, unknown>[]): void {
  parentPort?.postMessage('ready');
  parentPort?.on('message', async ({ id, name, input }: Question) => {
    try {
      const task = tasks.find((each) => each.name === name);
      if (!task) throw new Error(`The pool has no task "${name}".`);
      parentPort?.postMessage({ id, output: await task.run(input as never) });
    } catch (error) {
      parentPort?.postMessage({ id, error });
    }
  });
}
