import { setImmediate } from 'node:timers/promises';
import { LONG_TIMEOUT_MS } from './commits';
import { runGit } from './run-git';

/** A larger file is data or generated code. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

type Take = (id: string, bytes: Buffer) => void;

/** Takes the output of `cat-file --batch`, and hands each content over as it comes. Larger ones are left out. */
export function blobSplitter(take: Take, maxBytes: number): (chunk: Buffer) => void {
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
        if (open.parts) take(open.id, Buffer.concat(open.parts).subarray(0, -1));
        open = undefined;
      } else {
        const end = chunk.indexOf('\n', at);
        header += chunk.toString('latin1', at, end < 0 ? undefined : end);
        if (end < 0) return;
        const [id = '', type, size] = header.split(' ');
        const isWanted = type === 'blob' && Number(size) <= maxBytes;
        if (size) open = { id, left: Number(size) + 1, parts: isWanted ? [] : undefined };
        [header, at] = ['', end + 1];
      }
    }
  };
}

/** Reads stored contents in one pass. Missing and very large ones are left out. */
async function readBlobs(root: string, ids: Iterable<string>, take: Take): Promise<void> {
  const input = [...ids].join('\n');
  if (!input) return;
  await runGit(root, ['cat-file', '--batch', '--buffer'], {
    input: `${input}\n`,
    onOutput: blobSplitter(take, MAX_SOURCE_BYTES),
    timeoutMs: LONG_TIMEOUT_MS,
  });
}

type Waiting = Map<string, ((bytes: Buffer) => void)[]>;

/** Gathers the requests that are made together into one pass, so that many searches cost as many passes as one. */
export class BlobReader {
  readonly #root: string;
  #next?: { waiting: Waiting; done: Promise<void> };

  constructor(root: string) {
    this.#root = root;
  }

  /** What `read` makes of a content, which is not kept. Undefined where the clone lacks it, or it is very large. */
  async ask<T>(id: string, read: (bytes: Buffer) => T): Promise<T | undefined> {
    this.#next ??= this.#start();
    const { waiting, done } = this.#next;
    let result: T | undefined;
    const take = (bytes: Buffer): void => {
      result = read(bytes);
    };
    if (!waiting.get(id)?.push(take)) waiting.set(id, [take]);
    await done;
    return result;
  }

  #start(): { waiting: Waiting; done: Promise<void> } {
    const waiting: Waiting = new Map();
    const done = setImmediate().then(() => {
      this.#next = undefined;
      return readBlobs(this.#root, waiting.keys(), (id, bytes) => {
        for (const take of waiting.get(id) ?? []) take(bytes);
      });
    });
    return { waiting, done };
  }
}
