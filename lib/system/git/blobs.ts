import { setImmediate } from 'node:timers/promises';
import { MAX_FILE_BYTES } from '../disk/volume';
import { LONG_TIMEOUT_MS } from './commits';
import { GitFailure, runGit } from './run-git';

/** A larger file is data or generated code. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

/** A content over the limit comes without its bytes. */
type Take = (id: string, bytes?: Buffer) => void;

/** Takes the output of `cat-file --batch`, and hands each content over as it comes. */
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
        take(open.id, open.parts && (open.parts.length > 1 ? Buffer.concat(open.parts) : part).subarray(0, -1));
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

/** Reads stored contents in one pass, and returns the ids of those that the clone lacks. */
async function readBlobs(root: string, ids: Iterable<string>, maxBytes: number, take: Take): Promise<Set<string>> {
  const left = new Set(ids);
  const options = (some: readonly string[]) => ({ input: `${some.join('\n')}\n`, timeoutMs: LONG_TIMEOUT_MS });
  const read = async (some: readonly string[]): Promise<void> => {
    const onOutput = blobSplitter((id, bytes) => left.delete(id) && take(id, bytes), maxBytes);
    if (some.length > 0) await runGit(root, ['cat-file', '--batch', '--buffer'], { ...options(some), onOutput });
  };
  try {
    await read([...left]);
  } catch (error) {
    if (!(error instanceof GitFailure) || error.kind !== 'partial') throw error;
    // Some releases of git give up on the first content that a partial clone lacks.
    const args = ['rev-list', '--objects', '--no-walk', '--ignore-missing', '--missing=allow-any', '--stdin'];
    await read(String(await runGit(root, args, options([...left]))).match(/^\w+/gm) ?? []);
  }
  return left;
}

/** The stored contents that the clone has, by id. One that is too large for a memory file has no bytes. */
export async function readStored(root: string, ids: Iterable<string>): Promise<Map<string, Buffer | undefined>> {
  const found = new Map<string, Buffer | undefined>();
  await readBlobs(root, ids, MAX_FILE_BYTES, (id, bytes) => found.set(id, bytes));
  return found;
}

type Waiting = Map<string, ((bytes: Buffer) => void)[]>;

/** Gathers the requests that are made together into one pass, so that many searches cost as many passes as one. */
export class BlobReader {
  /** Whether the clone has lacked a content that was asked for. What was not found may then be there all the same. */
  hasLacked = false;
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
    const done = setImmediate().then(async () => {
      this.#next = undefined;
      const lacking = await readBlobs(this.#root, waiting.keys(), MAX_SOURCE_BYTES, (id, bytes) => {
        if (bytes) for (const take of waiting.get(id) ?? []) take(bytes);
      });
      lacking.delete('');
      this.hasLacked ||= lacking.size > 0;
    });
    return { waiting, done };
  }
}
