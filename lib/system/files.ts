import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';

/** The waits between tries at a rename on Windows, in milliseconds. */
const RENAME_WAITS = [10, 20, 40, 80, 160, 320, 640];

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

export function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Renames a file. On Windows a virus scanner or the search index often holds one for a moment, so it tries again.
 * `beforeRetry` may throw, since whoever held the file may have written to it.
 */
export function renameFile(from: string, to: string, platform = process.platform, beforeRetry?: () => void): void {
  for (const wait of platform === 'win32' ? RENAME_WAITS : []) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
      beforeRetry?.();
    }
  }
  fs.renameSync(from, to);
}

const temporaryName = (file: string): string => `${file}.${randomBytes(4).toString('hex')}.tmp`;

/**
 * Replaces one of Memoscope's own files wholly or not at all, closed to other users. `beforeReplacing` runs once the
 * bytes are on the disk, and may throw to leave the old file.
 */
export async function writeWhole(file: string, bytes: string | Uint8Array, beforeReplacing?: () => void) {
  const temporary = temporaryName(file);
  try {
    await fs.promises.writeFile(temporary, bytes, { mode: 0o600, flush: true });
    beforeReplacing?.();
    renameFile(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** `writeWhole` for many small files. It does not wait for the bytes to reach the disk. */
export function writeWholeSync(file: string, bytes: string | Uint8Array): void {
  const temporary = temporaryName(file);
  try {
    fs.writeFileSync(temporary, bytes, { mode: 0o600 });
    renameFile(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** A failed write as a refusal that names its cause. Any other error is returned as it is. */
export function explainWriteError(error: unknown): unknown {
  const code = errorCode(error);
  if (!/^E[A-Z]+$/.test(code)) return error;
  const { path: file = '' } = error as NodeJS.ErrnoException;
  const values = { code, path: /\.memoscope-|\.(tmp|lock|owner)$/.test(file) ? path.dirname(file) : file };
  if (['ENOSPC', 'EDQUOT'].includes(code)) return new Refusal(507, 'plan.failed.full', values);
  const isDenied = ['EACCES', 'EPERM', 'EROFS'].includes(code);
  return new Refusal(409, isDenied ? 'plan.failed.denied' : 'plan.failed.other', values);
}

/** A plain file's bytes, or undefined for no file. Anything else there is refused. */
export function bytesAt(file: string): Buffer | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Refusal(409, 'locked.unreadable', { path: file });
  return stats && fs.readFileSync(file);
}

export function modeOf(file: string): number | undefined {
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  return mode && mode & 0o7777;
}

export const mtimeOf = (file: string): number | undefined => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;

export function hashAt(file: string): string | null {
  const bytes = bytesAt(file);
  return bytes ? hashOf(bytes) : null;
}
