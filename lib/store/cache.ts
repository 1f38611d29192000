import fs from 'node:fs';
import path from 'node:path';
import { hashOf, shortHash } from '../base/hash';
import { dataFolder } from './records';

const HASH_LINE_LENGTH = 65;

export function readCacheFile<T>(file: string): T | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const json = bytes.subarray(HASH_LINE_LENGTH);
    return `${hashOf(json)}\n` === bytes.toString('latin1', 0, HASH_LINE_LENGTH) ? JSON.parse(String(json)) : undefined;
  } catch {
    return undefined;
  }
}

/** A file of results that can be worked out again. It needs no lock: a damaged or half-written one reads as none. */
export class CacheFile<T> {
  readonly #path: string;

  /** `folder` is relative to the data folder, and `subject` is what the results are about, such as a project's path. */
  constructor(dataDir: string, folder: string, subject: string) {
    this.#path = path.join(dataDir, folder, shortHash(subject));
  }

  exists(): boolean {
    return fs.existsSync(this.#path);
  }

  read(): T | undefined {
    return readCacheFile(this.#path);
  }

  write(value: T): void {
    const json = JSON.stringify(value);
    try {
      dataFolder(path.dirname(this.#path));
      fs.writeFileSync(this.#path, `${hashOf(json)}\n${json}`, { mode: 0o600 });
    } catch {
      // A full or read-only data folder costs time on the next run, and nothing else.
    }
  }
}
