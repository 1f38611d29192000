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

/** A name that is not UTF-8 gets its bytes spelled out, as in `\xB8\xDE.md`, so that two such names stay apart. */
function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** Whether a path that leads to nothing ends in a name that `nameOf` spelled out. */
function hasGarbledName(file: string): boolean {
  const name = path.basename(file);
  return name.includes('\\x') && Boolean(list(path.dirname(file))?.includes(name));
}

function item(file: string): Item {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return hasGarbledName(file) ? { kind: 'garbled-name', stamp: 'garbled-name' } : MISSING;
    if (stats.isFile()) {
      const { ino, size, mtimeMs, ctimeMs } = stats;
      return { kind: 'file', stamp: `${ino}:${size}:${mtimeMs}:${ctimeMs}`, size, mtimeMs, changedMs: ctimeMs };
    }
    if (stats.isDirectory()) {
      const { ino, mode, uid } = stats;
      const otherOwner = uid !== (process.geteuid?.() ?? uid);
      return { kind: 'folder', stamp: `folder:${ino}:${mode}:${uid}`, otherOwner };
    }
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
    const names = fs.readdirSync(folder);
    const isGarbled = names.some((name) => name.includes('\uFFFD'));
    return (isGarbled ? fs.readdirSync(folder, 'buffer').map(nameOf) : names).sort();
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
