import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { addToGroup } from '../../base/group-by';
import { MAX_FILE_BYTES } from '../disk/volume';
import { CatFile, type Take } from './cat-file';
import { LONG_TIMEOUT_MS } from './commits';
import { GitFailure, runGit } from './run-git';

/** A larger file is data or generated code. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

/** Reads stored contents in one pass, and returns the ids of those that the clone lacks. */
async function readBlobs(git: CatFile, ids: Iterable<string>, take: Take): Promise<Set<string>> {
  const left = new Set(ids);
  const takeOnce: Take = (id, bytes) => left.delete(id) && take(id, bytes);
  try {
    await git.read([...left], takeOnce);
  } catch (error) {
    if (!(error instanceof GitFailure) || error.kind !== 'partial') throw error;
    // Some releases of git give up on the first content that a partial clone lacks, and so on every later pass.
    const args = ['rev-list', '--objects', '--no-walk', '--ignore-missing', '--missing=allow-any', '--stdin'];
    const present = await runGit(git.root, args, { input: `${[...left].join('\n')}\n`, timeoutMs: LONG_TIMEOUT_MS });
    const own = new CatFile(git.root, git.maxBytes);
    await own.read(String(present).match(/^\w+/gm) ?? [], takeOnce).finally(() => own.end());
  }
  return left;
}

/** The stored contents that the clone has, by id. One that is too large for a memory file has no bytes. */
export async function readStored(root: string, ids: Iterable<string>): Promise<Map<string, Buffer | undefined>> {
  const found = new Map<string, Buffer | undefined>();
  const git = new CatFile(root, MAX_FILE_BYTES);
  await readBlobs(git, ids, (id, bytes) => found.set(id, bytes)).finally(() => git.end());
  return found;
}

/** The id that git gives a content, in a repository whose ids are as long as `like`. */
export const blobIdOf = (bytes: Buffer, like: string): string =>
  hash(like.length === 64 ? 'sha256' : 'sha1', Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]));

type Waiting = Map<string, ((bytes: Buffer) => void)[]>;

/** Gathers the requests that are made together into one pass, so that many searches cost as many passes as one. */
export class BlobReader {
  /** Whether the clone has lacked a content that was asked for. What was not found may then be there all the same. */
  hasLacked = false;
  readonly #git: CatFile;
  #staysRunning = false;
  #next?: { waiting: Waiting; done: Promise<void> };

  constructor(root: string) {
    this.#git = new CatFile(root, MAX_SOURCE_BYTES);
  }

  /** Until the function that it returns is called, git stays running between passes, since starting it is slow. */
  keepRunning(): () => void {
    this.#staysRunning = true;
    return () => {
      this.#staysRunning = false;
      this.#git.end();
    };
  }

  /** What `read` makes of a content, which is not kept. Undefined where the clone lacks it, or it is very large. */
  async ask<T>(id: string, read: (bytes: Buffer) => T): Promise<T | undefined> {
    this.#next ??= this.#start();
    const { waiting, done } = this.#next;
    let result: T | undefined;
    addToGroup(waiting, id, (bytes) => {
      result = read(bytes);
    });
    await done;
    return result;
  }

  #start(): { waiting: Waiting; done: Promise<void> } {
    const waiting: Waiting = new Map();
    const done = setImmediate().then(async () => {
      this.#next = undefined;
      const lacking = await readBlobs(this.#git, waiting.keys(), (id, bytes) => {
        if (bytes) for (const take of waiting.get(id) ?? []) take(bytes);
      }).finally(() => this.#staysRunning || this.#git.end());
      lacking.delete('');
      this.hasLacked ||= lacking.size > 0;
    });
    return { waiting, done };
  }
}
