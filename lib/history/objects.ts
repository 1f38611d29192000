import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { type Content, hashOf } from '../disk/volume';
import { Refusal } from '../i18n/refusal';
import { dataFolder } from '../store/records';

export const OBJECTS = 'objects';

export const hashInput = z.string().regex(/^[\da-f]{64}$/);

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
    fs.writeFileSync(`${file}.tmp`, bytes, { mode: 0o600 });
    fs.renameSync(`${file}.tmp`, file);
  }
  if (durable) flush(file);
  return hash;
}

export function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Stores a file as it was read. Undefined if its bytes are no longer to be had. */
export function storeContent(dataDir: string, file: string, content: Content): string | undefined {
  if (content.encoding === 'utf-8') return storeObject(dataDir, content.text);
  const bytes = bytesAt(file);
  return bytes && hashOf(bytes) === content.hash ? storeObject(dataDir, bytes) : undefined;
}

/** A plain file's bytes, or undefined for no file. Anything else there is refused. */
export function bytesAt(file: string): Buffer | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Refusal(409, 'locked.unreadable', { path: file });
  return stats && fs.readFileSync(file);
}

export function removeObject(dataDir: string, hash: string): void {
  fs.rmSync(pathOf(dataDir, hash), { force: true });
}
