// Writes that a hook saw and that the history has yet to take in. A hook must start quickly and never wait, so this
// takes no lock and imports no library: each write is one new file.

import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../base/hash';
import type { Disk } from '../system/disk/disk';
import { writeWholeSync } from '../system/files';

export const SPOOL = 'spool';
const COUNT_FILE = 'cache/waiting';

export interface SpooledWrite {
  /** Absolute, with every link followed. */
  path: string;
  /** `before`: the file as a write is about to find it, so that nobody else's edit is taken for Claude's. */
  phase: 'before' | 'after';
  /** The file's text on disk, or null for no file. */
  text: string | null;
  at: number;
  /** The hook's `session_id`, `transcript_path`, `tool_use_id` and `cwd`. */
  conversation: string;
  transcript?: string;
  toolUse?: string;
  cwd?: string;
}

/** A file's `text` for the spool. Undefined for one that cannot be read, or whose bytes are no UTF-8. */
export function textToSpool(disk: Disk, file: string): SpooledWrite['text'] | undefined {
  const content = disk.read(file);
  if (content === 'missing') return null;
  return typeof content !== 'string' && content.encoding === 'utf-8' ? content.text : undefined;
}

/** The name sorts by time, and tells enough for `waitingCount` to read no file. */
function nameOf({ path: file, at, conversation, phase }: SpooledWrite): string {
  const group = hashOf(`${conversation}\0${path.dirname(file)}`).slice(0, 12);
  const kind = phase === 'before' ? phase : path.basename(file) === 'MEMORY.md' ? 'index' : 'file';
  return `${String(Math.round(at)).padStart(15, '0')}-${group}-${kind}-${randomBytes(4).toString('hex')}.json`;
}

export function spoolWrite(dataDir: string, write: SpooledWrite): void {
  const folder = path.join(dataDir, SPOOL);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeWholeSync(path.join(folder, nameOf(write)), JSON.stringify({ format: 1, ...write }));
}

/** Oldest first. */
export function spooledNames(dataDir: string): string[] {
  const folder = path.join(dataDir, SPOOL);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.json')).sort();
}

function lastCount(dataDir: string): number {
  const file = path.join(dataDir, COUNT_FILE);
  return (fs.existsSync(file) && Number(fs.readFileSync(file, 'utf8'))) || 0;
}

/** Leaves the inbox's size where a hook finds it. */
export function noteWaitingCount(dataDir: string, count: number): void {
  if (count === lastCount(dataDir)) return;
  const file = path.join(dataDir, COUNT_FILE);
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeWholeSync(file, String(count));
}

/**
 * How many changes wait in all projects: those that the inbox last counted, and the writes since. A conversation's
 * writes to an index count only where it wrote no note beside it.
 */
export function waitingCount(dataDir: string): number {
  const writes = spooledNames(dataDir).map((name) => name.split('-'));
  const withNotes = new Set(writes.flatMap(([, group, kind]) => (kind === 'file' ? group : [])));
  const counted = writes.filter(([, group, kind]) => kind === 'file' || (kind === 'index' && !withNotes.has(group)));
  return lastCount(dataDir) + counted.length;
}
