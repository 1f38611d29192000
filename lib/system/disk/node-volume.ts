import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import type { Content } from '../../base/content';
import { hashOf } from '../../base/hash';
import { type Item, MISSING, type ReadProblem, type Volume } from './volume';

export function contentOf(bytes: Buffer, mtimeMs: number): Content {
  const hasUtf16Mark = bytes.length > 1 && [0xfffe, 0xfeff].includes(bytes.readUInt16BE());
  const isBinary = bytes.includes(0) && !hasUtf16Mark;
  return {
    text: bytes.toString(),
    hash: hashOf(bytes),
    size: bytes.length,
    mtimeMs,
    encoding: isBinary ? 'binary' : isUtf8(bytes) ? 'utf-8' : 'garbled',
  };
}

function problemOf(error: unknown): 'missing' | 'unreadable' {
  const { code = '' } = error as NodeJS.ErrnoException;
  return ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'].includes(code) ? 'missing' : 'unreadable';
}

function item(file: string): Item {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return MISSING;
    if (stats.isFile()) {
      const { ino, size, mtimeMs, ctimeMs } = stats;
      return { kind: 'file', stamp: `${ino}:${size}:${mtimeMs}:${ctimeMs}`, size, mtimeMs, changedMs: ctimeMs };
    }
    if (stats.isDirectory()) return { kind: 'folder', stamp: `folder:${stats.ino}:${stats.mode}` };
    if (!stats.isSymbolicLink()) return { kind: 'special', stamp: 'special' };
    const target = fs.readlinkSync(file);
    return { kind: 'link', stamp: `link:${target}`, target };
  } catch (error) {
    const kind = problemOf(error);
    return { kind, stamp: kind };
  }
}

function list(folder: string): string[] | undefined {
  try {
    return fs.readdirSync(folder).sort();
  } catch {
    return undefined;
  }
}

function read(file: string, maxBytes: number): Content | ReadProblem {
  let descriptor: number | undefined;
  try {
    // A file can turn into a named pipe after it was looked at, and a blocking open of one never returns.
    descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) return stats.isDirectory() ? 'folder' : 'special';
    if (stats.size > maxBytes) return 'too-large';
    return contentOf(fs.readFileSync(descriptor), stats.mtimeMs);
  } catch (error) {
    return problemOf(error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** The machine's own file system. It never throws: a failure is one of the answers. */
export const nodeVolume: Volume = { path, item, list, read };
