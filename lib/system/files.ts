import fs from 'node:fs';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';

export function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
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

export function hashAt(file: string): string | null {
  const bytes = bytesAt(file);
  return bytes ? hashOf(bytes) : null;
}
