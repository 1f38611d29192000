import { PassThrough } from 'node:stream';
import { LONG_TIMEOUT_MS } from './commits';
import { runGit } from './run-git';

/** A content over the limit comes without its bytes. */
export type Take = (id: string, bytes?: Buffer) => void;

/** Takes the output of `cat-file --batch`, and hands each content over as it comes. */
export function blobSplitter(take: Take, maxBytes: number, onMissing?: () => void): (chunk: Buffer) => void {
  let header = '';
  /** `left` counts the line end that follows the content. */
  let open: { id: string; left: number; parts?: Buffer[] } | undefined;
  return (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (open) {
        const part = chunk.subarray(at, at + open.left);
        open.parts?.push(part);
        open.left -= part.length;
        at += part.length;
        if (open.left > 0) return;
        take(open.id, open.parts && (open.parts.length > 1 ? Buffer.concat(open.parts) : part).subarray(0, -1));
        open = undefined;
      } else {
        const end = chunk.indexOf('\n', at);
        header += chunk.toString('latin1', at, end < 0 ? undefined : end);
        if (end < 0) return;
        const [id = '', type, size] = header.split(' ');
        const isWanted = type === 'blob' && Number(size) <= maxBytes;
        if (size) open = { id, left: Number(size) + 1, parts: isWanted ? [] : undefined };
        else onMissing?.();
        [header, at] = ['', end + 1];
      }
    }
  };
}

/** Some contents that git has been asked for. It answers them in order. */
interface Pass {
  left: number;
  take: Take;
  done(): void;
}

/** A run of `git cat-file` that starts with the first pass, and takes more until it is told to end. */
export class CatFile {
  readonly root: string;
  readonly maxBytes: number;
  #run?: { input: PassThrough; passes: Pass[]; ended: Promise<unknown> };

  constructor(root: string, maxBytes: number) {
    this.root = root;
    this.maxBytes = maxBytes;
  }

  /** Throws a `GitFailure`. */
  async read(ids: readonly string[], take: Take): Promise<void> {
    if (ids.length === 0) return;
    this.#run ??= this.#start();
    const { input, passes, ended } = this.#run;
    input.write(`${ids.join('\n')}\n`);
    await Promise.race([new Promise<void>((done) => passes.push({ left: ids.length, take, done })), ended]);
  }

  end(): void {
    this.#run?.input.end();
    this.#run = undefined;
  }

  #start() {
    const [input, passes]: [PassThrough, Pass[]] = [new PassThrough(), []];
    const count = (): void => {
      if (passes[0] && --passes[0].left === 0) passes.shift()?.done();
    };
    const take: Take = (id, bytes) => {
      passes[0]?.take(id, bytes);
      count();
    };
    const options = { input, onOutput: blobSplitter(take, this.maxBytes, count), timeoutMs: LONG_TIMEOUT_MS };
    const ended = runGit(this.root, ['cat-file', '--batch'], options).finally(() => {
      if (this.#run?.input === input) this.#run = undefined;
    });
    return { input, passes, ended };
  }
}
