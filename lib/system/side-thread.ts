import { on } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';

/** A thread costs memory, so it ends when it has had nothing to do for this long. */
const IDLE_MS = 5000;

/** Work that can be done on another thread. What it takes and gives is plain data. */
export interface Task<Input, Output> {
  name: string;
  run(input: Input): Output;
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

  /** If the thread fails, the task is done on this one. */
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    this.#waiting += 1;
    const result = this.#queue
      .then(() => this.#ask<Output>({ name: task.name, input }))
      .catch((error) => {
        console.error(error);
        this.#stop();
        return task.run(input);
      })
      .finally(() => {
        this.#waiting -= 1;
      });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #ask<Output>(request: { name: string; input: unknown }): Promise<Output> {
    clearTimeout(this.#idle);
    this.#worker ??= new Worker(this.#entry);
    this.#worker.postMessage(request);
    for await (const [output] of on(this.#worker, 'message', { close: ['exit'] })) {
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      return output;
    }
    throw new Error(`The second thread ended during the task "${request.name}".`);
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The other end of a `SideThread`. */
export function answerTasks(tasks: readonly Task<never, unknown>[]): void {
  parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
    const task = tasks.find((each) => each.name === name);
    if (!task) throw new Error(`The second thread has no task "${name}".`);
    parentPort?.postMessage(task.run(input));
  });
}
