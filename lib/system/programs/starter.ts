// To start a program, Node on Linux copies its own map of memory, and every thread waits. That adds up in an
// audit of many repositories. A small process of our own, the starter, has little to copy.
import { type ChildProcess, fork } from 'node:child_process';
import path from 'node:path';
import { Readable } from 'node:stream';
import { type ProgramResult, type ProgramRun, runProgram } from './run-program';

export class Starter {
  readonly #entry: string;
  /** Each takes its result, or nothing if the process has ended. */
  readonly #waiting = new Map<number, (result?: ProgramResult) => void>();
  #child?: ChildProcess;
  #hasFailed = false;
  #count = 0;

  /** `entry` is a module that calls `answerRuns`. It is started on first use. */
  constructor(entry: string) {
    this.#entry = entry;
  }

  /** For a program that only reads, since it is run again from here if the starter fails. So are all later ones. */
  async run(run: ProgramRun): Promise<ProgramResult> {
    if (this.#hasFailed || run.signal || run.onOutput || run.input instanceof Readable) return runProgram(run);
    this.#child ??= this.#start();
    const [child, id] = [this.#child, this.#count++];
    child.channel?.ref();
    const result = await new Promise<ProgramResult | undefined>((done) => {
      this.#waiting.set(id, done);
      // A process that could not be started has no `send`, and reports an error.
      child.send?.([id, run]);
    });
    this.#waiting.delete(id);
    if (this.#waiting.size === 0) child.channel?.unref();
    return result ?? runProgram(run);
  }

  #start(): ChildProcess {
    const child = fork(this.#entry, {
      cwd: path.dirname(this.#entry),
      env: { ...process.env, NODE_OPTIONS: '' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      // Ctrl-C must not end it before it has ended its programs.
      detached: process.platform !== 'win32',
    });
    const fail = (): void => {
      this.#hasFailed = true;
      for (const done of this.#waiting.values()) done();
    };
    child.on('message', ([id, result]: [number, ProgramResult]) => this.#waiting.get(id)?.(result));
    child.on('error', fail).on('disconnect', fail).unref();
    return child;
  }
}

/** The other end of a `Starter`. It ends with whoever started it. */
export function answerRuns(): void {
  process.on('message', async ([id, run]: [number, ProgramRun]) => process.send?.([id, await runProgram(run)]));
  process.on('disconnect', () => process.exit());
}
