// What is kept about a text can quote it. So it is encrypted, with the text itself as the key: only someone who has the
// text anyway can read it, and once a text is edited away or purged, what was kept about it says nothing.
import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { jsonIn } from '../base/json';
import type { Disk } from '../system/disk/disk';

const CIPHER = 'aes-256-ctr';
const NONCE_BYTES = 16;

/** Data as it is kept: as it is where no file's text has to guard it. */
export type Sealed<T> = { open: T } | { keyFiles: string[]; sealed: string };

/** Not a text's plain hash, which the history holds. */
function keyOf(disk: Disk, files: readonly string[]): Buffer {
  const texts = disk.contentsOf(files).map(({ text }) => text);
  return hash('sha256', `seal ${texts.join('\0')}`, 'buffer');
}

export function seal<T>(data: T, disk: Disk, keyFiles: string[]): Sealed<T> {
  if (keyFiles.length === 0) return { open: data };
  const nonce = randomBytes(NONCE_BYTES);
  const bytes = createCipheriv(CIPHER, keyOf(disk, keyFiles), nonce).update(JSON.stringify(data));
  return { keyFiles, sealed: Buffer.concat([nonce, bytes]).toString('base64') };
}

/** Undefined once one of the files has changed, which turns the data into noise. */
export function unseal<T>(kept: Sealed<T> | undefined, disk: Disk): T | undefined {
  if (!kept || !('keyFiles' in kept)) return kept?.open;
  const bytes = Buffer.from(kept.sealed, 'base64');
  const cipher = createDecipheriv(CIPHER, keyOf(disk, kept.keyFiles), bytes.subarray(0, NONCE_BYTES));
  return jsonIn(cipher.update(bytes.subarray(NONCE_BYTES)).toString()) as T | undefined;
}
