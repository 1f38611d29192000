import fs from 'node:fs';
import path from 'node:path';
import type { Content } from '../base/content';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import { bytesAt, flush, writeWholeSync } from '../system/files';
import { dataFolder } from './records';

export const OBJECTS = 'objects';

const pathOf = (dataDir: string, hash: string): string => path.join(dataDir, OBJECTS, hash.slice(0, 2), hash);

/** Stored bytes, or undefined if they were purged or are damaged. */
export function readObject(dataDir: string, hash: string): Buffer | undefined {
  try {
    const bytes = fs.readFileSync(pathOf(dataDir, hash));
    return hashOf(bytes) === hash ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** The same as text. There is none for no hash. */
export const storedText = (dataDir: string, hash: string | null | undefined): string | undefined =>
  hash ? readObject(dataDir, hash)?.toString() : undefined;

export const hasObject = (dataDir: string, hash: string): boolean => fs.existsSync(pathOf(dataDir, hash));

export function requireObject(dataDir: string, hash: string, file: string): Buffer {
  const bytes = readObject(dataDir, hash);
  if (!bytes) throw new Refusal(410, 'history.purgedText', { path: file });
  return bytes;
}

/** Stores bytes under their hash, once. With `durable`, they are checked and on the disk before this returns. */
export function storeObject(dataDir: string, bytes: string | Uint8Array, durable = false): string {
  const hash = hashOf(bytes);
  const file = pathOf(dataDir, hash);
  if (durable ? !readObject(dataDir, hash) : !fs.existsSync(file)) {
    dataFolder(path.dirname(file));
    writeWholeSync(file, bytes);
  }
  if (durable) flush(file);
  return hash;
}

/** Stores a file as it was read. Undefined if its bytes are no longer to be had. */
export function storeContent(dataDir: string, file: string, content: Content): string | undefined {
  if (content.encoding === 'utf-8') return storeObject(dataDir, content.text);
  const bytes = bytesAt(file);
  return bytes && hashOf(bytes) === content.hash ? storeObject(dataDir, bytes) : undefined;
}

export function removeObject(dataDir: string, hash: string): void {
  fs.rmSync(pathOf(dataDir, hash), { force: true });
}
