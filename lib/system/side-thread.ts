import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';

/** A thread costs memory, so it ends when it has had nothing to do for this long. */
const IDLE_MS = 5000;

/** Work that can be done on another thread. What it takes and gives is plain data. */
export interface Task<Input, Output> {
  name: string;
  run(input: Input): Output | Promise<Output>;
}

/** A second thread, for work that would keep requests waiting. It does one task at a time. */
export class SideThread {
  readonly #entry: URL;
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idle?: NodeJS.Timeout;

  /** `entry` is a module that calls `answerTasks`. */
  constructor(entry: URL) {
    this.#entry = entry;
  }

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  run<Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> {
    this.#waiting += 1;
    const result = this.#queue.then(() => this.#ask<Output>({ name, input }));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #ask<Output>(request: { name: string; input: unknown }): Promise<Output> {
    clearTimeout(this.#idle);
    this.#worker ??= new Worker(this.#entry);
    try {
      this.#worker.postMessage(request);
      const [output] = await once(this.#worker, 'message');
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      return output;
    } catch (error) {
      this.#stop();
      throw error;
    } finally {
      this.#waiting -= 1;
    }
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The other end of a `SideThread`. */
export function answerTasks(tasks: readonly Task<never, unknown>[]): void {
  parentPort?.on('message', async ({ name, input }: { name: string; input: never }) => {
    const task = tasks.find((each) => each.name === name);
    if (!task) throw new Error(`The side thread has no task "${name}".`);
    parentPort?.postMessage(await task.run(input));
  });
}
